package view

import "eaglesnake/internal/store"

// Style is how a frame is to be drawn.
type Style struct {
	Look store.Look
	store.Aids
	store.Wardrobe
	Radio bool
	Plain bool    // without what is only decoration, for a slow machine
	Hasty bool    // it is among the program's first frames, which need not wait for scenery
	Lead  float64 // the share of the next tick that has passed, which moving things are drawn ahead by
}
