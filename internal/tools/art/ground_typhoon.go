package main

import (
	"slices"

	"eaglesnake/internal/tools/art/typhoon"
)

// typhoonGround lists the tiles and holds of the fifth stage.
func typhoonGround() []picture {
	const tileBudget = 220_000
	pictures := slices.Concat(
		series("typhoon_%d.jpg", typhoon.Tiles, typhoon.PaintTile),
		series("typhoon_hold_%d.jpg", typhoon.Holds, typhoon.PaintHold),
	)
	for n := range pictures {
		pictures[n].budget = tileBudget
	}
	return pictures
}
