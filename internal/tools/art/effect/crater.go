package effect

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Crater paints a pit with a broken lip, in a star of soot.
func Crater() *image.NRGBA {
	const size, radius = 220, 54
	noise, middle := paint.NewNoise("crater"), paint.V(size/2, size/2)
	out := func(p paint.Vec) float64 { return noise.Warp(p, 30, 3, 15).Sub(middle).Len() / radius }
	rubble := make([]sphere, 70)
	for n := range rubble {
		thrown := paint.Heading(360 * noise.Roll(n, 0)).Mul(radius * paint.Lerp(.8, 1.7, math.Pow(noise.Roll(n, 1), 2)))
		rubble[n] = sphere{centre: middle.Add(thrown), radius: 1.5 + 4*math.Pow(noise.Roll(n, 2), 3)}
	}
	stones := warpGrid(heightMap(size, size, rubble), noise, 6, 4)
	height := paint.GridOf(size, size, func(x, y int) float64 {
		r := out(pixelCentre(x, y))
		return 26*paint.Smoothstep(.1, 1.1, min(r, 1)) - 9*paint.Smoothstep(1, 1.5, r) + 4*noise.Ridged(pixelCentre(x, y), 15, 3) + stones.At(x, y)
	})
	shadow := height.Shadows(.5, 3)
	return paint.Image(size, size, func(x, y int) (paint.Colour, float64) {
		p := pixelCentre(x, y)
		r, stone := out(p), paint.Clamp(stones.At(x, y))
		rays := noise.Fractal(p.Sub(middle).Unit().Mul(40), 9, 3)
		c := paint.Ramp(r/1.6+.3*noise.Fractal(p, 12, 3), 0x14110f, 0x282420, 0x484238, 0x24201c, 0x0e0d0c).Mix(paint.Hex(0x5e5c56), stone*.8)
		light := .4 + 1.05*paint.Sunlight(height.Slope(x, y))*(1-.7*shadow.At(x, y))
		return c.Mul(light), max(stone, paint.Smoothstep(1.85+.7*rays, 1.05, r)) * borderFade(x, y, size, size, 12)
	})
}
