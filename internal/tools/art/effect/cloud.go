package effect

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Clouds is the number of different clouds.
const Clouds = 3

const cloudW, cloudH = 900, 600

// Cloud paints the n-th cumulus, seen from above.
func Cloud(n int) *image.NRGBA {
	noise := paint.NewNoise("cloud").Variant(n)
	top := warpGrid(heightMap(cloudW, cloudH, withBuds(towers(noise), 3, 8, 0, noise)), noise, 22, 11)
	body := paint.GridOf(cloudW, cloudH, func(x, y int) float64 { return paint.Clamp(top.At(x, y) / 34) })
	rim, halo := body.Blur(3), body.Blur(24)
	fine, lobes, mass := top.Blur(1), top.Blur(5), top.Blur(20)
	shadow := lobes.Shadows(1.1, 40).Blur(5)
	wisps := noise.Variant(1)
	return paint.Image(cloudW, cloudH, func(x, y int) (paint.Colour, float64) {
		light := .22*paint.Sunlight(fine.Slope(x, y)) + .36*paint.Sunlight(lobes.Slope(x, y)) + .42*paint.Sunlight(mass.Slope(x, y))
		light = .18 + .85*light*(1-.45*shadow.At(x, y)) + .003*(fine.At(x, y)-mass.At(x, y))
		p := wisps.Warp(pixelCentre(x, y), 110, 2, 44)
		streak := wisps.Fractal(paint.V(p.X*.55, p.Y+p.X*.2), 44, 5)
		solid := paint.Smoothstep(0, 1, rim.At(x, y)*(.6+.7*halo.At(x, y)+.9*streak*(1-halo.At(x, y))))
		veil := .8 * paint.Smoothstep(0, 1, math.Sqrt(max(0, halo.At(x, y)))*(.95+1.7*streak))
		c := paint.Ramp(paint.Lerp(.66, light, solid), 0x5c7ba0, 0x829fbf, 0xb2c6db, 0xe4ebf1, 0xfffcf4)
		return c, paint.Lerp(veil, 1, solid) * borderFade(x, y, cloudW, cloudH, 36)
	})
}

// towers lays out a cloud's main masses: tall in the middle, small at the edge.
func towers(dice paint.Noise) []sphere {
	const count = 48
	spheres := make([]sphere, count)
	for i := range spheres {
		far := math.Sqrt(float64(i) / count)
		out := paint.Heading(137.5*float64(i) + 70*dice.Roll(i, 0))
		out = out.Mul(far * (.85 + .4*dice.At(out, 1.1)))
		radius := paint.Lerp(86, 22, far) * paint.Lerp(.7, 1.2, dice.Roll(i, 1))
		spheres[i] = sphere{paint.V(cloudW/2+out.X*310, cloudH/2+out.Y*180), 60 * (1 - far) * dice.Roll(i, 2), radius}
	}
	return spheres
}
