// Package assets embeds the game's pictures, fonts, words and music. `make assets` rebuilds the pictures from assets/src.
package assets

import "io/fs"

// Files returns the embedded files. What they are called, and what is in them, may change in any release.
func Files() fs.FS { return files }
