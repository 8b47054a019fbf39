package main

import (
	"slices"

	"eaglesnake/internal/tools/art/harbour"
)

// harbourGround lists the tiles and holds of Night Harbour.
func harbourGround() []picture {
	const tileBudget = 220_000
	pictures := slices.Concat(
		series("harbour_%d.jpg", harbour.Tiles, harbour.PaintTile),
		series("harbour_hold_%d.jpg", harbour.Holds, harbour.PaintHold),
	)
	for n := range pictures {
		pictures[n].budget = tileBudget
	}
	return pictures
}
