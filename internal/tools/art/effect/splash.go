package effect

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// SplashFrames is the length of the splash flipbook.
const SplashFrames = 8

const splashSize = 256

// Splash paints frame n of a burst of white water that falls back as a ring.
func Splash(n int) *image.NRGBA {
	noise, middle := paint.NewNoise("splash"), paint.V(splashSize/2, splashSize/2)
	age := float64(n) / (SplashFrames - 1)
	reach := paint.Lerp(42, 108, age*(2-age))
	drops := heightMap(splashSize, splashSize, spray(middle, reach, age, noise))
	return paint.Image(splashSize, splashSize, func(x, y int) (paint.Colour, float64) {
		q := pixelCentre(x, y).Sub(middle)
		out := q.Len() / reach
		jets := noise.Ridged(q.Unit().Mul(40+6*out), 13, 3)
		plume := paint.Smoothstep(.5+.62*jets, .15+.3*jets, out) * paint.Smoothstep(.85, .2, age)
		ring := paint.Smoothstep(1.02, .9, out+.14*noise.Fractal(q, 30, 3)) * paint.Smoothstep(.75*age-.2, .95, out) * paint.Smoothstep(.05, .45, age) * (1 - .55*age)
		grown := q.Mul(85 / reach)
		white := max(foamCoverage(noise, grown, max(1.25*plume, ring)), paint.Clamp(drops.At(x, y))*(1-.7*age))
		lumps := noise.Billow(grown.Add(paint.V(3, 3)), 30, 3) - noise.Billow(grown, 30, 3)
		foam := paint.Ramp(.76+plume*(4*lumps-.5*(q.X+q.Y)/reach), 0x86b4c8, 0xcfe6ec, 0xffffff)
		alpha := max(white, .35*paint.Smoothstep(1.05, .6, out)*(1-age)) * paint.Smoothstep(1.25, .6, age)
		return paint.Hex(0x62bcc4).Mix(foam, white), alpha * borderFade(x, y, splashSize, splashSize, 8)
	})
}

// spray is the drops thrown clear of a splash, which shrink as they fall.
func spray(middle paint.Vec, reach, age float64, dice paint.Noise) []sphere {
	drops := make([]sphere, 220)
	for n := range drops {
		out := paint.Heading(360 * dice.Roll(n, 0)).Mul(reach * paint.Lerp(.6, 1.15, dice.Roll(n, 1)))
		drops[n] = sphere{centre: middle.Add(out), radius: paint.Lerp(.7, 2, math.Pow(dice.Roll(n, 2), 2)) * (1 - .7*age)}
	}
	return drops
}
