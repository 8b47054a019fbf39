package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Flats is mud left bare by the tide, drained by branching creeks.
type Flats struct {
	Oval
	Creeks []Creek
}

// Creek is where a channel leaves the flats, and its heading from there inland.
type Creek struct{ X, Y, Heading float64 }

func (f Flats) build(cv *canvas) {
	const slope = 80
	banks := paint.GridOf(cv.W, cv.H, func(int, int) float64 { return creekValley })
	for n, c := range f.Creeks {
		cv.carveCreek(banks, paint.V(c.X, c.Y), c.Heading, 7.5, cv.noise("creek").Variant(n))
	}
	sheen := cv.noise("sheen")
	for i, at := range cv.withinRagged(f.Oval, slope) {
		cv.limitDepth(i, .13, paint.Smoothstep(-slope, 10, at.Inside))
		cv.reef.Cells[i] *= paint.Smoothstep(0, -slope, at.Inside)
		bank, offshore := banks.Cells[i], paint.Smoothstep(6, -4, cv.shore.Cells[i])
		ripple := math.Sin(at.X*1.25 + at.Y*.4 + 16*sheen.Fractal(at.Vec, 38, 2))
		dry := .75*paint.Smoothstep(-20, 150, at.Inside) + .75*sheen.Fractal(paint.V(at.X, at.Y*.55), 44, 4) + .045*ripple
		mud := paint.Ramp(dry, 0x426660, 0x546c60, 0x6c7864, 0x84866a).Mul(paint.Lerp(.8, 1, paint.Smoothstep(0, creekValley, bank)))
		amount := paint.Smoothstep(-6, 16, at.Inside) * offshore
		cv.blendAlbedo(i, mud, amount*ground.Coverage(bank)*paint.Lerp(.3, 1, paint.Smoothstep(.1, .2, dry)))
		cv.blendHeight(i, 1.3*paint.Smoothstep(-1, 4, bank), amount)
		cv.depth.Cells[i] = paint.Lerp(cv.depth.Cells[i], .17+.04*max(0, -bank), amount*ground.Coverage(-bank))
	}
}

// creekValley is how far from a creek the mud still slopes toward it.
const creekValley = 12

// carveCreek records in banks the distance to a creek that winds inland from p,
// narrowing and shedding side branches as it goes.
func (cv *canvas) carveCreek(banks paint.Grid, p paint.Vec, heading, width float64, dice paint.Noise) {
	side := 1.0
	for step := 0; width > .1; step++ {
		bend := 105 * dice.At(paint.V(float64(step), 0), 20)
		p = p.Add(paint.Heading(heading + bend))
		for i, q := range cv.Around(p, width+creekValley) {
			banks.Cells[i] = min(banks.Cells[i], q.Sub(p).Len()-width)
		}
		if step%21 == 20 {
			cv.carveCreek(banks, p, heading+side*paint.Lerp(45, 80, dice.Roll(step, 0)), width*.34, dice.Variant(step))
			side = -side
		}
		width = width*.994 - .009
	}
}
