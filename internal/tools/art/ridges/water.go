package ridges

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// fillValley fills the valley's bed: with a stream between boulders, or with ice.
func (cv *canvas) fillValley() {
	ripple, boulders := cv.noise.Variant(6), jitteredGrid{cv.noise.Variant(7), 110}
	for i, bank := range cv.toWater.Cells {
		if bank > 24 {
			continue
		}
		p := cv.PointOf(i)
		bank += 12 * ripple.Fractal(p, 24, 3)
		if cv.cold.Cells[i] > .7 {
			cv.pave(i, cv.ice(p, -bank), 0, paint.Smoothstep(6, -6, bank))
			continue
		}
		bed, stone := cv.height.Cells[i], boulders.block(p)
		cv.pave(i, paint.Hex(0x74726a).Mul(.6+.4*stone), bed+2.6*stone, paint.Smoothstep(14, 7, bank))
		c := paint.Ramp(-bank/26, 0x446864, 0x265a62, 0x1a4858, 0x163a50)
		rapids := paint.Smoothstep(0, .5, ripple.At(p, 90)) * paint.Smoothstep(.05, .4, ripple.Fractal(paint.V(2.5*p.X, p.Y), 13, 3))
		cv.pave(i, c.Mix(paint.Hex(0xb4ccd4), .7*rapids), bed, ground.Coverage(-bank-5*stone+2))
	}
}

// ice is the colour of the tarn at p, which lies so far from its shore.
func (cv *canvas) ice(p paint.Vec, offshore float64) paint.Colour {
	n := cv.noise.Variant(8)
	c := paint.Ramp(offshore/120+.6*n.Fractal(p, 60, 4), 0xb0d8e8, 0x70b4d0, 0x4c94b8, 0x3c7ca8)
	crack := paint.Smoothstep(.035, 0, math.Abs(jitteredGrid{n, 15}.block(n.Warp(p, 20, 2, 7))))
	blown := paint.Smoothstep(.05, .45, n.Fractal(paint.V(p.X*.25, p.Y+.45*p.X), 24, 4))
	return c.Mix(snow(), max(.4*crack, .6*blown))
}

// falls is the white water where the stream leaves its ledge, and the spray below.
type falls struct{}

func (falls) build(cv *canvas) {
	lip, n, foam := place{395, fallsY + 12}.vec(), cv.noise.Variant(9), paint.Hex(0xe8f4dc)
	for i, d := range cv.offsets(lip, 110) {
		wet := paint.Smoothstep(2, -4, cv.toWater.Cells[i])
		strands := paint.Clamp(.7 + 1.5*n.Fractal(paint.V(7*d.X, d.Y), 26, 3))
		curtain := wet * strands * paint.Smoothstep(-24, 4, d.Y) * paint.Smoothstep(56, 36, d.Y)
		spray := paint.Smoothstep(56, -6, d.Sub(paint.V(0, 42)).Len()+46*n.Fractal(d, 9, 3))
		cv.albedo[i] = cv.albedo[i].Mix(foam.Mul(1.35), max(curtain, .7*spray))
	}
}
