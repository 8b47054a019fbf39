package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

func slate() paint.Colour { return paint.Hex(0x6c7880) }

// tiledRoof builds a hipped and gabled roof, whose eaves sweep out to the
// corners and whose ridges are capped with white mortar.
func (cv *canvas) tiledRoof(plan paint.Box, eaves float64, tiles paint.Colour) {
	plan = plan.Lengthwise()
	half := plan.Half
	sweep, gable := .16*half.Y, half.X-.58*half.Y
	if half.X < 1.15*half.Y {
		gable = 0 // a square roof comes to a point
	}
	for i, at := range cv.Within(plan, 1) {
		q := plan.Local(at.Vec)
		x, y := math.Abs(q.X), math.Abs(q.Y)
		fromEnd, fromSide := half.X-x, half.Y-y
		inside := min(fromEnd-sweep*(1-y*y/(half.Y*half.Y)), fromSide-sweep*(1-x*x/(half.X*half.X)))

		uphill, rise, across := plan.Axis.Perp().Mul(-math.Copysign(1, q.Y)), fromSide, q.X
		ridge := math.Abs(fromEnd-fromSide) * .7
		switch {
		case x < gable+1:
			ridge = min(y*.7, math.Abs(gable-x)+max(0, fromEnd-fromSide))
		case fromEnd < fromSide:
			uphill, rise, across = plan.Axis.Mul(-math.Copysign(1, q.X)), fromEnd, q.Y
		}
		c := sunlit(tiles.Mul(1+.07*math.Cos(across*1.35)), uphill.Mul(.3+.6*rise/half.Y))
		c = c.Mul(1+.22*paint.Smoothstep(2, .5, inside)).Mix(paint.Hex(0xd8dcd8), .7*ground.Coverage(.55+.012*half.Y-ridge))
		cv.lay(i, c, eaves+.4*rise, ground.Coverage(inside), noCrown)
	}
}

// hall builds two storeys of roofs, with green painted rafters under their eaves.
func (cv *canvas) hall(plan paint.Box, floor float64) {
	step := .3 * min(plan.Half.X, plan.Half.Y)
	for storey := range 2 {
		roof := plan.Inset(step * float64(storey))
		for i, at := range cv.Within(roof, 1) {
			q := roof.Local(at.Vec)
			rafter := paint.Smoothstep(0, .8, math.Cos(1.2*q.X)*math.Cos(1.2*q.Y))
			cv.stain(i, paint.Hex(0x388c7c).Mix(paint.Hex(0xa8c8a8), .6*rafter), ground.Coverage(at.Inside-1))
		}
		cv.tiledRoof(roof, floor+9+11*float64(storey), slate().Mul(1+.1*float64(storey)))
	}
}

// thatch builds a plump roof of rice straw, roped down.
func (cv *canvas) thatch(plan paint.Box) {
	plan = plan.Lengthwise().Rounded(.75 * min(plan.Half.X, plan.Half.Y))
	spine := plan.Half.X - plan.Half.Y
	for i, at := range cv.Within(plan, 1) {
		q := plan.Local(at.Vec)
		uphill := plan.At(max(-spine, min(spine, q.X)), 0).Sub(at.Vec).Mul(1.1 / plan.Half.Y)
		rope := paint.Smoothstep(1, 0, paint.DistanceToGrid(q, 7, 7))
		cv.lay(i, sunlit(paint.Hex(0xc0ac84).Mul(1-.06*rope), uphill), 11+.4*at.Inside, ground.Coverage(at.Inside), noCrown)
	}
}
