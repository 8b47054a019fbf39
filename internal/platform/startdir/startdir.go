// Package startdir keeps the folder that the program was started in. In a macOS app, the engine leaves it before main runs.
//
// Of the packages that are ready, Go initialises the first by path. So this one must import only what the engine does too.
package startdir

import "os"

var dir, _ = os.Getwd() // if it is unknown, there is nowhere to go back to

// Restore goes back there, so that relative paths mean what the player meant.
func Restore() { _ = os.Chdir(dir) }
