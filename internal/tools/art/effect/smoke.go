package effect

import (
	"image"

	"eaglesnake/internal/tools/art/paint"
)

// Puffs is the number of different smoke puffs.
const Puffs = 3

const puffSize = 96

// Puff paints the n-th puff of smoke, in light grey so that it can be tinted.
func Puff(n int) *image.NRGBA {
	noise := paint.NewNoise("puff").Variant(n)
	middle := paint.V(puffSize/2, puffSize/2)
	spheres := []sphere{{middle, 6, 20}}
	for i := range 6 {
		out := paint.Heading(60 * (float64(i) + .7*noise.Roll(i, 0))).Mul(paint.Lerp(14, 22, noise.Roll(i, 1)))
		spheres = append(spheres, sphere{middle.Add(out), 0, paint.Lerp(13, 18, noise.Roll(i, 2))})
	}
	top := warpGrid(heightMap(puffSize, puffSize, withBuds(spheres, 1, 6, 0, noise)), noise, 18, 4)
	form, depth := top.Blur(1), top.Blur(4)
	return paint.Image(puffSize, puffSize, func(x, y int) (paint.Colour, float64) {
		light := (paint.Sunlight(form.Slope(x, y)) + paint.Sunlight(depth.Slope(x, y))) / 2
		thickness := depth.At(x, y) * (1 + noise.Fractal(pixelCentre(x, y), 14, 3))
		return paint.Ramp(light, 0x989898, 0xcacaca, 0xfcfcfc), .95 * paint.Smoothstep(0, 17, thickness) * borderFade(x, y, puffSize, puffSize, 6)
	})
}
