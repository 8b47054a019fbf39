package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// The farmland's ends on the strip.
const (
	farmFoot = 7600
	farmHead = 8960
)

// wallFields divides the farmland among crops, inside dry-stone walls.
func (cv *canvas) wallFields() {
	stones := mosaic{paint.NewNoise("stones"), 4, 6400, .8}
	t, half := newTerrain(), float64(farmHead-farmFoot)/2
	for i, p := range cv.InRect(paint.V(ground.FieldWidth/2, farmFoot+half), paint.V(ground.FieldWidth, half+160)) {
		plot := t.plotAt(p)
		free := min(-insideAny(cv.cinderCones, p, 1), -insideAny(cv.commons, t.turf.Warp(p, 60, 1, 24), 30))
		if plot.centre.Y < farmFoot || plot.centre.Y > farmHead || free < 0 || cv.room.Cells[i] < 1 {
			continue
		}
		edge := min(plot.inside, math.Abs(free-2.5))
		cv.woods.Cells[i] = 0
		cv.tint(i, t.crop(plot, p), paint.Smoothstep(1.5, 7, min(edge, cv.room.Cells[i])+2.5*t.grain.At(p, 9)))
		if edge < 4 {
			stone := stones.at(p)
			c := paint.Ramp(stone.dice.Roll(0, 0), 0x383c40, 0x484c50, 0x686c6c)
			cv.build(i, c, cv.height.Cells[i]+2.6, ground.Coverage(1.6+.6*stone.inside-edge))
		}
		if edge < 9 {
			cv.woods.Cells[i] = paint.Smoothstep(.25, .55, t.turf.At(p, 70))
		}
	}
}

// plotAt returns the field that holds p. Fields lie in wavering rows.
func (t terrain) plotAt(p paint.Vec) piece {
	const depth = 80
	axis := paint.Heading(14)
	q := t.turf.Warp(t.hills.Warp(p, 330, 1, 150), 75, 2, 20).InFrame(axis)
	row, v := paint.FloorFract(q.Y / depth)
	width := 84 + 60*t.hills.Roll(row, 0)
	lean := .5*(t.hills.Roll(row, 1)-.5)*(v-.5) + t.hills.Roll(row, 2)
	col, u := paint.FloorFract(q.X/width + lean)
	plot := paint.NewBox(paint.Vec{}, paint.V(1, 0), paint.V(width, depth).Mul(.5)).Rounded(7)
	centre := axis.Mul((float64(col) + .5 - t.hills.Roll(row, 2)) * width).Add(axis.Perp().Mul((float64(row) + .5) * depth))
	return piece{centre, t.turf.Variant(row).Variant(col), plot.Inside(paint.V((u-.5)*width, (v-.5)*depth))}
}

// crop is the colour at p of what grows in a plot. Rapeseed is scarcer in the
// middle of the field, where it would hide the hero's shots.
func (t terrain) crop(plot piece, p paint.Vec) paint.Colour {
	across := p.Dot(paint.Heading(90*math.Round(plot.dice.Roll(0, 1)) + 28*plot.dice.Roll(0, 5)))
	rows, mottle := math.Sin(across*.8), t.turf.Fractal(p, 26, 3)
	rapeseed := paint.Lerp(.26, .62, paint.Smoothstep(80, 220, math.Abs(plot.centre.X-ground.FieldWidth/2)))
	if plot.dice.Roll(0, 2) < rapeseed {
		bloom := .56 + .55*mottle + .15*t.grain.At(p, 5) + .05*rows + .3*plot.dice.Roll(0, 3)
		return paint.Ramp(bloom, 0x68943c, 0xa4ac40, 0xd4c848, 0xe8dc60)
	}
	switch kind := plot.dice.Roll(0, 3); {
	case kind < .14: // seedlings in volcanic soil
		return paint.Hex(0x806c54).Mix(paint.Hex(0x749454), .4+.35*rows+.5*mottle)
	case kind < .4:
		return paint.Hex(0x4c9058).Mul(1 + .06*rows + .2*mottle)
	default:
		return paint.Ramp(plot.dice.Roll(0, 4)+.5*mottle, 0x589850, 0x78ac58, 0x9cbc70).Mul(1 + .02*rows)
	}
}
