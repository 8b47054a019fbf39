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
	f := newFireball(float64(n) / BlastFrames)
	return paint.Image(blastSize, blastSize, func(x, y int) (paint.Colour, float64) {
		p := pixelCentre(x-blastSize/2, y-blastSize/2)
		body, solid := f.body(x, y, p)
		glare, bright := f.glare(p)
		alpha := paint.Lerp(bright, 1, solid)
		if alpha == 0 {
			return body, 0
		}
		return glare.Mix(body, solid/alpha), alpha * borderFade(x, y, blastSize, blastSize, 8)
	})
}

// A fireball is the explosion at one moment.
type fireball struct {
	age, scale float64    // both run up to 1
	top, mass  paint.Grid // heights, and the same smoothed
	noise      paint.Noise
}

func newFireball(age float64) fireball {
	f := fireball{age: age, scale: 1 - .66*math.Exp(-5.2*age), noise: paint.NewNoise("blast")}
	lumps := heightMap(blastSize, blastSize, withBuds(f.lobes(), 2, 8, .9*age-.3, f.noise))
	f.top = paint.GridOf(blastSize, blastSize, func(x, y int) float64 {
		p := f.drift(pixelCentre(x-blastSize/2, y-blastSize/2))
		q := pixelCentre(x, y).Add(f.noise.Warp(p, 20, 3, 3+9*age*age).Sub(p))
		return lumps.At(int(q.X), int(q.Y)) / f.scale
	}).Blur(1)
	f.mass = f.top.Blur(5)
	return f
}

// lobes roll outward from the middle, and shrink apart as the smoke thins.
func (f fireball) lobes() []sphere {
	const count = 26
	spheres := make([]sphere, count)
	for i := range spheres {
		far := math.Sqrt(float64(i) / count)
		out := paint.Heading(137.5*float64(i) + 30*f.noise.Roll(i, 0))
		reach := (far*paint.Lerp(62, 78, f.noise.Roll(i, 1)) + 30*f.age*(1.3-far)) * f.scale
		radius := paint.Lerp(38, 21, far) * paint.Lerp(.85, 1.15, f.noise.Roll(i, 2)) * f.scale
		spheres[i] = sphere{
			centre: paint.V(blastSize/2, blastSize/2).Add(out.Mul(reach)),
			lift:   34 * (1 - far) * f.scale * (1 - f.age),
			radius: radius * (1 - .3*paint.Smoothstep(.45, 1.1, f.age)*(1.3-far)),
		}
	}
	return spheres
}

// drift maps p to where its gas began, so that patterns ride on the swelling
// surface and do not boil from frame to frame.
func (f fireball) drift(p paint.Vec) paint.Vec { return p.Mul(1 / (f.scale + .3*f.age)) }

// body is the fire and smoke at pixel (x, y), which lies at p from the middle.
func (f fireball) body(x, y int, p paint.Vec) (paint.Colour, float64) {
	q, top := f.drift(p), f.top.At(x, y)
	bulge, swirl := top-f.mass.At(x, y), f.noise.Variant(1).Fractal(q, 34, 4)
	// The fire cools from the rim inward, and in the folds before the bulges.
	core := 1.02 + .5*math.Exp(-12*f.age) - 1.42*f.age - q.Dot(q)/(120*120)
	heat := core + top/260 + (.03+.02*f.age)*bulge + (.4+.5*f.age)*swirl + .14*(.3-f.noise.Billow(q, 13, 2))
	light := .6*paint.Sunlight(f.top.Slope(x, y)) + .4*paint.Sunlight(f.mass.Slope(x, y))
	smoke := paint.Ramp(light, 0x141214, 0x322d2e, 0x6e6560)
	fire := paint.Ramp(heat, 0x4a1810, 0xa82c0c, 0xee6a14, 0xffab2a, 0xffe17e, 0xfffdf0)

	thinning := paint.Smoothstep(.45, 1.05, f.age)
	thickness := paint.Lerp(top, f.mass.At(x, y), thinning)*(1+2.2*thinning*swirl) - 11*thinning
	opacity := paint.Smoothstep(0, 15+12*thinning, thickness) * paint.Smoothstep(1.1, .62, f.age)
	return smoke.Mix(fire, paint.Smoothstep(-.08, .2, heat)), opacity
}

// glare is the light around the fire: a spiked flash that fades to a glow.
func (f fireball) glare(p paint.Vec) (paint.Colour, float64) {
	spike := math.Pow(paint.Clamp(.42+.75*f.noise.At(p.Unit(), .21)), 2.5)
	flash := paint.Smoothstep(.24, .03, f.age) * paint.Smoothstep(62+75*spike+90*f.age, 26, p.Len())
	glow := .6 * paint.Smoothstep(.55, .05, f.age) * paint.Smoothstep(60+70*f.scale, 20, p.Len())
	strength := paint.Lerp(glow, 1, flash)
	return paint.Ramp(strength, 0xff4a10, 0xff7a1c, 0xffc860, 0xfffdf0), strength
}
