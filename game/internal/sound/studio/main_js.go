// Command studio makes the game's sound in a browser, on a thread of its own.
package main

import "eaglesnake/game/internal/sound"

func main() { sound.Studio() }
