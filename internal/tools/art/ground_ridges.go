package main

import (
	"slices"

	"eaglesnake/internal/tools/art/ridges"
)

// ridgesGround lists the tiles and holds of High Ridges.
func ridgesGround() []picture {
	const tileBudget = 220_000
	pictures := slices.Concat(
		series("ridges_%d.jpg", ridges.Tiles, ridges.PaintTile),
		series("ridges_hold_%d.jpg", ridges.Holds, ridges.PaintHold),
	)
	for n := range pictures {
		pictures[n].budget = tileBudget
	}
	return pictures
}
