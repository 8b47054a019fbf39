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
	top := roughen(heap(cloudW, cloudH, bud(towers(noise), 3, 8, noise)), noise, 34, 16)
	body := paint.GridOf(cloudW, cloudH, func(x, y int) float64 { return paint.Clamp(top.At(x, y) / 14) })
	rim, halo := body.Blur(3), body.Blur(26)
	fine, lobes, mass := top.Blur(1), top.Blur(5), top.Blur(20)
	shadow := lobes.Shadows(1.1, 40).Blur(5)
	wisps := noise.Variant(1)
	return paint.Image(cloudW, cloudH, func(x, y int) (paint.Colour, float64) {
		light := .22*paint.Sunlight(fine.Slope(x, y)) + .36*paint.Sunlight(lobes.Slope(x, y)) + .42*paint.Sunlight(mass.Slope(x, y))
		light = .24 + light*(1-.4*shadow.At(x, y)) + .004*(fine.At(x, y)-mass.At(x, y))
		p := wisps.Warp(pixel(x, y), 90, 3, 70)
		streak := wisps.Fractal(paint.V(p.X*.45, p.Y+p.X*.2), 36, 5)
		solid := paint.Smooth(.15, .95, rim.At(x, y)+.5*streak*(1-rim.At(x, y)))
		veil := .6 * paint.Smooth(0, .9, halo.At(x, y)*(1+2.6*streak)+.3*streak-.04) * paint.Smooth(0, .1, halo.At(x, y))
		c := paint.Ramp(paint.Lerp(.62, light, solid), 0x5c7ba0, 0x829fbf, 0xb2c6db, 0xe4ebf1, 0xfffcf4)
		return c, paint.Lerp(veil, 1, solid) * frame(x, y, cloudW, cloudH, 36)
	})
}

// towers lays out a cloud's main masses: tall in the middle, small at the edge.
func towers(dice paint.Noise) []ball {
	const count = 34
	balls := make([]ball, count)
	for i := range balls {
		far := math.Sqrt(float64(i) / count)
		out := paint.Heading(137.5*float64(i) + 70*dice.Roll(i, 0))
		out = out.Mul(far * (.85 + .4*dice.At(out, 1.1)))
		radius := paint.Lerp(92, 22, far) * paint.Lerp(.7, 1.2, dice.Roll(i, 1))
		balls[i] = ball{paint.V(cloudW/2+out.X*320, cloudH/2+out.Y*190), 40 * (1 - far) * dice.Roll(i, 2), radius}
	}
	return balls
}
