package main

import (
	"slices"

	"eaglesnake/internal/tools/art/sunrise"
)

// sunriseGround lists the tiles and holds of the stage above the clouds.
func sunriseGround() []picture {
	const tileBudget = 220_000
	pictures := slices.Concat(
		series("sunrise_%d.jpg", sunrise.Tiles, sunrise.PaintTile),
		series("sunrise_hold_%d.jpg", sunrise.Holds, sunrise.PaintHold),
	)
	for n := range pictures {
		pictures[n].budget = tileBudget
	}
	return pictures
}
