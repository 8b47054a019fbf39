// Package paint holds what the procedural pictures share: colours, noise,
// grids of numbers, shapes and one sun.
package paint

import (
	"image"
	"image/color"
	"math"
)

// Image builds a picture from a function that gives each pixel's colour and
// opacity.
func Image(w, h int, pixel func(x, y int) (Colour, float64)) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	level := func(v float64) uint8 { return uint8(Clamp(v)*255 + .5) }
	for y := range h {
		for x := range w {
			if c, alpha := pixel(x, y); level(alpha) > 0 {
				img.SetNRGBA(x, y, color.NRGBA{R: level(c.R), G: level(c.G), B: level(c.B), A: level(alpha)})
			}
		}
	}
	return img
}

// Clamp limits v to 0..1.
func Clamp(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// Floor rounds v down.
func Floor(v float64) int { return int(math.Floor(v)) }

// FloorFract returns v rounded down, and the rest.
func FloorFract(v float64) (int, float64) {
	whole := math.Floor(v)
	return int(whole), v - whole
}

// Wrap returns n modulo period, which is never negative.
func Wrap(n, period int) int { return (n%period + period) % period }

// Lerp goes in a straight line from a, when t is 0, to b, when t is 1.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Smoothstep eases from 0, when v is at from, to 1, when v is at to. Either end
// may be the larger.
func Smoothstep(from, to, v float64) float64 {
	t := Clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Sunlight is the Lambert shading of a slope, from 0 to 1. The sun stands in
// the upper left, 45 degrees up, as it does for the sprites.
func Sunlight(slope Vec) float64 {
	return max(0, (.5*slope.X+.5*slope.Y+math.Sqrt2/2)/math.Sqrt(slope.Dot(slope)+1))
}
