package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// water colours the sea from a finished canvas.
type water struct {
	*canvas
	breakers                        paint.Grid // nearness to rock that waves break on
	deeps, weed, waves, wind, froth paint.Noise
}

func newWater(cv *canvas) water {
	return water{
		canvas: cv, breakers: cv.surf.Blur(9),
		deeps: cv.noise("deeps"), weed: cv.noise("weed"), waves: cv.noise("waves"), wind: cv.noise("wind"), froth: cv.noise("froth"),
	}
}

// at returns the colour of cell i, which lies at p in the world.
func (w water) at(i int, p paint.Vec) paint.Colour {
	return w.addSwell(w.addRipples(w.stillColour(i, p), i, p), i, p).Mix(paint.Hex(0xd3e6e2), .78*w.foam(i, p))
}

// stillColour is the colour of still water over the seabed.
func (w water) stillColour(i int, p paint.Vec) paint.Colour {
	depth := w.depth.Cells[i]
	c := w.chart.Air.seaColour(math.Pow(depth, .7))
	c = c.Mul(1 + .22*depth*w.deeps.Fractal(p, 300, 3)).Mul(1 - .6*max(0, depth-1))
	clarity := paint.Smoothstep(.85, .25, depth)
	if clarity == 0 {
		return c
	}
	reef := func(p paint.Vec) float64 {
		heads := w.weed.Fractal(p, 52, 3) + .5*w.weed.Billow(p, 11, 2) + .55*(w.reef.Cells[i]-.8)
		return paint.Smoothstep(0, .13, heads) * paint.Smoothstep(0, .2, w.reef.Cells[i]) * clarity
	}
	here, sunward := reef(p), reef(p.Sub(paint.V(1.2, 1.2)))
	c = c.Mix(paint.Hex(0x14484c), .58*here).Mul(1 + .4*(here-sunward))
	caustic := paint.Smoothstep(.22, 0, math.Abs(w.waves.At(w.waves.Warp(p, 12, 1, 8), 7)))
	return c.Mul(1 + .11*caustic*paint.Smoothstep(.5, .1, depth))
}

// addRipples lights the swell and the ripples, which gusts raise in patches.
func (w water) addRipples(c paint.Colour, i int, p paint.Vec) paint.Colour {
	q := w.wind.Warp(p, 70, 2, 13)
	q = paint.V(q.X*.42, q.Y+q.X*.36)
	surface := func(q paint.Vec) float64 { return 2.4*w.waves.Ridged(q, 13, 4) + 2.8*w.waves.At(q, 30) }
	tilt := surface(q.Add(paint.V(.2, .6))) - surface(q)
	gust := paint.Clamp(.75+1.1*w.wind.Fractal(p, 220, 3)) * paint.Lerp(.35, 1, paint.Smoothstep(0, .5, w.depth.Cells[i]))
	glint := paint.Smoothstep(.16, .5, tilt) * gust * gust
	return c.Mul(1 + .54*tilt*gust).Add(paint.Hex(0x7fb6d0).Mul(.19 * glint))
}

// addSwell adds what a steady wind does to open water: a long swell, and streaks of
// old foam that trail along it.
func (w water) addSwell(c paint.Colour, i int, p paint.Vec) paint.Colour {
	exposure := w.chart.Wind * paint.Smoothstep(.35, .8, w.depth.Cells[i])
	if exposure == 0 {
		return c
	}
	q := w.wind.Warp(p, 160, 2, 34)
	swell := w.deeps.At(paint.V(q.X*.16, q.Y+q.X*.36), 34)
	streak := paint.Smoothstep(.25, .9, w.froth.At(paint.V(q.X*.035, q.Y+q.X*.5), 7))
	streak *= paint.Smoothstep(-.6, .6, w.wind.At(p, 150)) * paint.Smoothstep(-.3, .4, w.froth.Fractal(p, 6, 2))
	return c.Mul(1+.15*swell*exposure).Mix(paint.Hex(0x7fb0c4), .11*streak*exposure)
}

// foam is the share of white water: lines of surf off beaches, lace round rocks.
func (w water) foam(i int, p paint.Vec) float64 {
	shore, rock := w.shore.Cells[i], w.breakers.Cells[i]
	if shore < -30 && rock < .002 {
		return 0
	}
	set, bubbles := w.froth.At(p, 46), w.froth.Fractal(p, 5, 3)
	_, behind := paint.FloorFract(-shore/11 + .7*set)
	roller := paint.Smoothstep(0, .08, behind) * paint.Smoothstep(.5, .05, behind) * paint.Smoothstep(-26, -6, shore) * paint.Smoothstep(-.3, .4, w.froth.At(p, 31))
	wash := paint.Smoothstep(-3.5-2*set, -.5, shore)
	beach := (wash*.8 + roller*.75) * paint.Smoothstep(1, 0, shore) * (1 - w.cliff.Cells[i]*.6) * paint.Smoothstep(-.45, .2, bubbles)
	churn := math.Sqrt(max(0, rock)) * (1 + .9*set)
	lace := paint.Smoothstep(.6, 1.05, w.froth.Ridged(w.froth.Warp(p, 14, 2, 9), 9, 3)*.8+churn*.75) * paint.Smoothstep(.05, .3, churn)
	return paint.Clamp(beach + lace)
}
