package effect

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Slick paints the oil and flotsam that a sunken ship leaves.
func Slick() *image.NRGBA {
	const size = 320
	noise, middle := paint.NewNoise("slick"), paint.V(size/2, size/2)
	return paint.Image(size, size, func(x, y int) (paint.Colour, float64) {
		p := pixelCentre(x, y)
		swirl := noise.Warp(p, 75, 3, 80)
		oil := 1 - swirl.Sub(middle).Len()/114 + .35*noise.Fractal(swirl, 34, 3)
		film := .5 + .5*math.Sin(oil*24+6*noise.At(swirl, 50))
		sheen := paint.Smoothstep(.95, .08, oil) * paint.Smoothstep(-.5, .5, noise.At(p, 60))
		c := paint.Hex(0x05090d).Mix(paint.Ramp(film, 0x142c48, 0x2c6064, 0x54623e), .75*sheen)
		alpha := (.35*paint.Smoothstep(-.06, .02, oil) + .45*paint.Smoothstep(.05, .6, oil)) * borderFade(x, y, size, size, 14)
		wood, cover := flotsam(p.Sub(middle), noise)
		return c.Mix(wood, cover), max(alpha, cover)
	})
}

// flotsam returns the colour and cover of the planks that drift round the origin.
func flotsam(p paint.Vec, dice paint.Noise) (paint.Colour, float64) {
	for n := range 26 {
		centre := paint.Heading(360 * dice.Roll(n, 0)).Mul(100 * math.Sqrt(dice.Roll(n, 1)))
		q := p.Sub(centre).InFrame(paint.Heading(180 * dice.Roll(n, 2)))
		length, width := 2.5+10*math.Pow(dice.Roll(n, 3), 2), 1+2*math.Pow(dice.Roll(n, 4), 2)
		if inside := min(length-math.Abs(q.X+q.Y*.5), width-math.Abs(q.Y)); inside > -.5 {
			return paint.Ramp(dice.Roll(n, 5), 0x3a4248, 0x4c483c, 0x666458).Mul(1 - .2*q.Y/width), paint.Clamp(inside + .5)
		}
	}
	return paint.Colour{}, 0
}
