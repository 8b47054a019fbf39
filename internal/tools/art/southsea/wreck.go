package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Wreck is a rusted freighter with a broken back and her stern under water.
type Wreck struct{ Stern, Bow XY }

func (w Wreck) build(cv *canvas) {
	hull, rust := w.Stern.boxTo(w.Bow, 46), cv.noise("rust")
	for i, p := range cv.Around(hull.Centre, hull.Half.Len()+12) {
		q := hull.Local(p)
		tear := q.X + hull.Half.X*.2 + 9*rust.Fractal(p, 9, 2)
		if tear < 0 {
			q.Y += 9 - .42*tear // the after half has slewed
		}
		along := q.X / hull.Half.X
		beam := hull.Half.Y * (1 - math.Pow(max(0, along), 4) - math.Pow(max(0, -along), 12))
		inside := min(beam-math.Abs(q.Y), math.Abs(tear)-6, 9+34*rust.Fractal(p, 16, 3))
		if inside < -1 {
			continue
		}
		c, tall := wreckDeck(q, inside, paint.Ramp(.5+1.5*rust.Fractal(p, 11, 4), 0x2c2a28, 0x4e3e34, 0x5e5242, 0x445a4c))
		dry := paint.Smoothstep(-.6, -.25, along+.25*rust.At(p, 14)-.9*max(0, q.Y/hull.Half.Y)) // she lists
		cv.blendColour(i, paint.Hex(0x123c42).Mix(c, .3+.7*dry), 1, ground.Coverage(inside)*paint.Lerp(.78, 1, dry))
		cv.blendHeight(i, tall*dry, ground.Coverage(inside))
		cv.surf.Cells[i] = .6 * dry * ground.Coverage(inside)
	}
}

// wreckDeck returns the colour and height at q, given along and across the hull.
func wreckDeck(q paint.Vec, inside float64, plate paint.Colour) (paint.Colour, float64) {
	hatch := min(9-paint.DistanceToMultiple(q.X-8, 26), inside-7, q.X+4)
	bridge := min(11-math.Abs(q.X+40), inside-4)
	switch {
	case math.Hypot(q.X+43, q.Y) < 3.2: // funnel
		return plate.Mul(.35), 20
	case bridge > 0:
		return plate.Mix(paint.Hex(0x8c9088), .5).Mul(1 - .4*ground.Coverage(1-math.Abs(bridge-3))), 15
	case hatch > 1.2: // flooded hold, with its ribs showing
		return paint.Hex(0x10282e).Mix(plate, .7*ground.Coverage(.6-paint.DistanceToMultiple(q.X, 5.2))), 3
	case hatch > 0 || inside < 1.8: // coaming and rail
		return plate.Mul(1.4), 9
	}
	return plate.Mul(1 - .2*ground.Coverage(.3-paint.DistanceToMultiple(q.Y, 5))), 8
}
