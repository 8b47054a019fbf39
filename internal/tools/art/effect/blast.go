package effect

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// BlastFrames is the length of the explosion's flipbook.
const BlastFrames = 16

const blastSize = 256

// Blast paints one frame of the explosion: a flash, then a fireball that
// swells, cools to smoke and breaks up.
func Blast(n int) *image.NRGBA {
	const w = blastSize
	t := float64(n+1) / (BlastFrames + 1)
	noise, grow := paint.NewNoise("blast"), .35+.65*math.Sqrt(t)
	var balls []ball
	for i := range 20 {
		far := math.Sqrt(float64(i) / 20)
		balls = append(balls, ball{paint.V(w/2, w/2).Add(paint.Heading(137.5 * float64(i)).Mul(85 * far * grow)), 0, (44 - 22*far) * grow})
	}
	top := roughen(heap(w, w, bud(balls, 2, 6, noise)), noise, 24, 10).Blur(1)
	return paint.Image(w, w, func(x, y int) (paint.Colour, float64) {
		heat := 1.12 - t*1.4 - pixel(x-w/2, y-w/2).Len()/grow/170 + top.At(x, y)/grow/90
		smoke := paint.Hex(0x57504f).Mul(.35 + .75*paint.Sunlight(top.Slope(x, y)))
		fire := paint.Ramp(heat, 0x3a1410, 0x9a2a0e, 0xee6a14, 0xffb030, 0xffe58a, 0xfffdf0)
		return smoke.Mix(fire, paint.Smooth(-.05, .25, heat)), paint.Smooth(1, 12, top.At(x, y)) * paint.Smooth(1.05, .6, t)
	})
}
