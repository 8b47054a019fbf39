package southsea

import (
	"math"
	"slices"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// plantTrees raises a small dome for each tree, so that it is lit and casts a
// shadow like any hill. Dark pines and paler broadleaves grow in stands.
func (cv *canvas) plantTrees() {
	world, elevation := cv.world(), slices.Clone(cv.height.Cells)
	stands, leaves := cv.noise("stands"), cv.noise("leaves")
	for trunk, dice := range cv.scatter("trees", 4) {
		if dice.Roll(0, 0) >= world.Read(cv.treeDensity, trunk)*.85 {
			continue
		}
		kind := .42 + 1.15*stands.Fractal(trunk, 75, 3) + .5*(dice.Roll(1, 0)-.5)
		c, size := cv.foliage[world.Index(trunk)].tree(kind)
		radius := size * (2.3 + math.Pow(dice.Roll(2, 0), 2)*(1.4+2.2*paint.Clamp(kind)))
		for i, p := range world.Around(trunk, radius+1) {
			leaf := leaves.At(p, 2.2)
			inside := radius + .6*leaf - p.Sub(trunk).Len()
			crown := elevation[i] + 1 + .75*math.Sqrt(max(0, inside*(2*radius-inside))) + .25*leaf
			if crown > cv.height.Cells[i] {
				sunward := -p.Sub(trunk).Dot(paint.V(.7, .7)) / radius // keeps the crown round in shade too
				cv.blendAlbedo(i, c.Mul(1+.2*sunward+.1*leaf), ground.Coverage(inside))
				cv.blendHeight(i, crown, ground.Coverage(inside))
			}
		}
	}
}
