package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A seabed is white sand with reefs on it.
type seabed struct {
	depth  paint.Grid // from 0 at the shore to 1 in a blue hole
	reef   paint.Grid // 0..1: how much of the sand is overgrown
	relief paint.Grid // the height of the coral
	shade  paint.Grid // the coral's shadows
	coral  []paint.Colour
}

func newSeabed(cv *canvas) seabed {
	banks, patches := paint.NewNoise("banks"), paint.NewNoise("patches")
	b := seabed{relief: cv.NewGrid(), coral: cv.NewColours()}
	b.depth = cv.sampleCoarsely(func(p paint.Vec) float64 {
		depth := acrossLagoon(p, func(p paint.Vec) float64 { return openDepth(banks, p) })
		q := banks.Warp(p, 70, 3, 40)
		depth = paint.Lerp(depth, .26, .75*paint.Smoothstep(-90, 30, insideAny(cv.reefs, q, 40)))
		hole := insideAny(cv.holes, p.Add(q).Mul(.5), 1)
		depth = paint.Lerp(depth, .3, .7*paint.Smoothstep(-90, -14, hole))
		depth = paint.Lerp(depth, 1, .55*paint.Smoothstep(-6, 8, hole)+.4*paint.Smoothstep(0, 80, hole))
		return depth * math.Pow(paint.Smoothstep(25, -135, cv.Read(cv.shore, p)), .75)
	})
	b.reef = cv.sampleCoarsely(func(p paint.Vec) float64 {
		shore := cv.Read(cv.shore, p)
		planned := max(insideAny(cv.reefs, p, 40), 40-3*math.Abs(insideAny(cv.holes, p, 1)+22), cv.Read(cv.rocky, p)*70+shore-25)
		wild := acrossLagoon(p, func(p paint.Vec) float64 { return patches.Fractal(p, 95, 5) })
		return paint.Smoothstep(-.02, .05, wild+.62*paint.Smoothstep(-110, 60, planned)-.48)
	})
	for p, dice := range cv.scatter("coral", 5, ground.TileLength) {
		if reef := cv.Read(b.reef, p); reef > .5 && dice.Roll(0, 0) < .4 {
			b.growCoral(cv, spot{p.X, p.Y, 2.2 + 6*math.Pow(dice.Roll(0, 1), 5)}, dice)
		}
	}
	b.shade = paint.GridOf(cv.W, cv.H, func(x, y int) float64 { return 7*b.reef.At(x, y) + b.relief.At(x, y) }).Shadows(.9/cv.Scale, 2).Blur(2)
	return b
}

// openDepth is the depth away from land: a winding channel between banks of
// sand, which the tide has combed into bars.
func openDepth(banks paint.Noise, p paint.Vec) float64 {
	q := banks.Warp(p, 330, 2, 260)
	channel := paint.Smoothstep(360, 40, math.Abs(paint.Lerp(p.X, q.X, .8)-ground.FieldWidth/2))
	_, wave := paint.FloorFract((q.Y+.7*q.X)/88 + .9*banks.Variant(2).Fractal(p, 110, 2))
	bar := min(paint.Smoothstep(0, .88, wave), paint.Smoothstep(1, .86, wave)) * paint.Smoothstep(-.5, .4, banks.Variant(3).At(p, 260))
	return .42 + .3*channel + .32*banks.Variant(1).Fractal(p, 260, 3) - .25*bar*(1-.55*channel)
}

func (b seabed) growCoral(cv *canvas, head spot, dice paint.Noise) {
	c := paint.Ramp(dice.Roll(0, 2), 0x106078, 0x187080, 0x208484, 0x349488, 0x58a484, 0xb8b48c)
	for i, p := range cv.Around(head.centre(), head.radius+2) {
		lobes := dice.At(p.Sub(head.centre()), 4.5)
		inside := head.inside(p) + 1.6*lobes
		if top := math.Sqrt(max(0, inside*head.radius)) + .5*lobes; inside > 0 && top > b.relief.Cells[i] {
			b.relief.Cells[i], b.coral[i] = top, c
		}
	}
}
