package main

import (
	"slices"

	"eaglesnake/internal/tools/art/farmland"
)

// terracesGround lists the tiles and holds of the Rice Terraces.
func terracesGround() []picture {
	const tileBudget = 220_000
	pictures := slices.Concat(
		series("terraces_%d.jpg", farmland.Tiles, farmland.Tile),
		series("terraces_hold_%d.jpg", farmland.Holds, farmland.Hold),
	)
	for n := range pictures {
		pictures[n].budget = tileBudget
	}
	return pictures
}
