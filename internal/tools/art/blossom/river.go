package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A river holds the patterns of the water.
type river struct{ bed, weed, ripples, eddies, breeze paint.Noise }

// fillRiver colours the water: clear over its bed, rippled, and strewn with petals.
func (cv *canvas) fillRiver() {
	r := river{noise("bed"), noise("weed"), noise("ripples"), noise("eddies"), noise("breeze")}
	for i, p := range cv.All() {
		if offshore := -cv.shore.Cells[i]; offshore > -2 {
			c := r.addRipples(r.stillColour(p, offshore), p, offshore)
			lap := paint.Smoothstep(3.5+2*r.eddies.At(p, 20), 0, offshore)
			cv.colour[i] = c.Mix(paint.Hex(0xeef8f0), .55*lap)
		}
	}
	cv.floatPetals()
}

func (r river) stillColour(p paint.Vec, offshore float64) paint.Colour {
	channels := r.bed.Fractal(paint.V(p.X*1.9, p.Y), 260, 4)
	depth := 1 - math.Exp(-max(0, offshore)/95*(1+1.2*channels))
	c := paint.Ramp(depth, 0xaccca4, 0x6cbca4, 0x44aca4, 0x30a0a8, 0x288ca8, 0x247ca0)
	clarity := paint.Smoothstep(.8, .2, depth)
	if clarity == 0 {
		return c
	}
	weed := paint.Smoothstep(.1, .32, r.weed.Fractal(paint.V(p.X*2.4, p.Y), 80, 4)) * paint.Smoothstep(.1, .3, depth)
	caustic := paint.Smoothstep(.25, 0, math.Abs(r.bed.At(r.eddies.Warp(p, 16, 1, 12), 12)))
	return c.Mix(paint.Hex(0x287c78), .5*weed*clarity).Mul(1 + .06*caustic*clarity)
}

// addRipples lights the ripples, which a breeze raises in patches, and mirrors the sun and the clouds in them.
func (r river) addRipples(c paint.Colour, p paint.Vec, offshore float64) paint.Colour {
	q := r.eddies.Warp(p, 90, 2, 22)
	q = paint.V(q.X*.4, q.Y+q.X*.22)
	surface := func(q paint.Vec) float64 { return 2*r.ripples.Ridged(q, 15, 2) + 2.6*r.ripples.At(q, 34) }
	tilt := surface(q.Add(paint.V(.2, .6))) - surface(q)
	gust := paint.Clamp(.68+1.2*r.breeze.Fractal(unrepeated(p), 300, 2)) * paint.Smoothstep(-10, 90, offshore)
	glint := paint.Smoothstep(.13, .3, tilt*gust)
	cloud := paint.Smoothstep(0, .4, r.weed.Fractal(unrepeated(q), 210, 4)) * paint.Smoothstep(40, 220, offshore)
	sparkle := paint.Smoothstep(.45, .75, r.bed.At(paint.V(p.X*.45, p.Y), 3)) * paint.Smoothstep(.02, .16, tilt) * paint.Smoothstep(.68, 1, gust)
	return c.Mix(paint.Hex(0x9cd4e0), .26*cloud).Mul(1+.5*tilt*gust).Mix(paint.Hex(0xf0fcfc), max(.5*glint, .8*sparkle))
}
