package main

import (
	"slices"

	"eaglesnake/internal/tools/art/terraces"
)

// terracesGround lists the tiles and holds of the Rice Terraces.
func terracesGround() []picture {
	const tileBudget = 220_000
	pictures := slices.Concat(
		series("terraces_%d.jpg", terraces.Tiles, terraces.PaintTile),
		series("terraces_hold_%d.jpg", terraces.Holds, terraces.PaintHold),
	)
	for n := range pictures {
		pictures[n].budget = tileBudget
	}
	return pictures
}
