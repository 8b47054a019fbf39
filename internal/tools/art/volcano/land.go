package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// terrain is the lie and the colour of the land before anything stands on it.
type terrain struct{ hills, turf, grain, gullies, strata paint.Noise }

func newTerrain() terrain {
	return terrain{landNoise("hills"), landNoise("turf"), landNoise("grain"), paint.NewNoise("gullies"), landNoise("strata")}
}

func (cv *canvas) raiseLand() {
	t, floor := newTerrain(), newCrust()
	for i, p := range cv.All() {
		shore := cv.shore.Cells[i]
		if shore < -1 {
			continue
		}
		var c paint.Colour
		var height float64
		crater := paint.Smoothstep(95, 135, t.pastRim(p))
		if crater < 1 {
			c, height, cv.woods.Cells[i] = t.at(p, shore, cv.rocky.Cells[i])
			if cay := paint.Smoothstep(-24, -8, insideAny(cv.cays, p, 36)); cay > 0 {
				c, height, cv.woods.Cells[i] = c.Mix(t.sand(p, shore), cay), height*(1-cay), 0
			}
		}
		if crater > 0 {
			crust, rise, heat := floor.at(p)
			c, height, cv.heat.Cells[i] = c.Mix(crust, crater), paint.Lerp(height, rise, crater), heat*crater
		}
		cv.tint(i, c, paint.Smoothstep(-1, 2, shore))
		cv.height.Cells[i] = height
	}
}

// at returns the colour and the height outside the crater, and the chance of a tree.
func (t terrain) at(p paint.Vec, shore, rocky float64) (c paint.Colour, height, woods float64) {
	height = paint.Smoothstep(0, 110, shore) * (9 + 22*t.hills.Fractal(p, 170, 3))
	patches := t.turf.Fractal(p, 60, 4)
	beach := paint.Lerp(24, 8, rocky)
	woods = paint.Smoothstep(-.3, .1, t.hills.At(p, 55)) * paint.Smoothstep(20, 32, shore)
	if onMainIsland(p) {
		beach = paint.Lerp(165, 110, rocky)
		windbreak := paint.Smoothstep(175, 195, shore+60*patches) * paint.Smoothstep(265, 235, shore+90*patches)
		woods = max(windbreak*paint.Smoothstep(-.4, 0, t.hills.At(p, 70)), paint.Smoothstep(farmHead-60, farmHead+40, p.Y+200*patches))
	}
	grassy := paint.Smoothstep(-.07, .07, shore/beach-1+.4*patches+.26*t.grain.Fractal(p, 11, 2))
	c = t.grass(p)
	if grassy < 1 {
		c = t.sand(p, shore).Mix(c, grassy)
	}
	if p.Y > 8900 {
		ash, rise, gully := t.ash(p)
		bare := p.Y - 9480 + 420*t.hills.Fractal(p, 190, 3) - 330*gully - .4*math.Abs(p.X-ground.FieldWidth/2)
		c = c.Mix(paint.Hex(0xb4ac58), .8*paint.Smoothstep(-260, -60, bare)).Mix(ash, paint.Smoothstep(-70, 10, bare+260*t.grain.Fractal(p, 16, 3)))
		height += rise * paint.Smoothstep(8900, 9700, p.Y)
		woods *= paint.Smoothstep(-.42, -.25, t.turf.At(p, 150)) * math.Pow(paint.Smoothstep(60, -260, bare), 2)
	}
	return c.Mix(paint.Hex(0x448450), .8*woods*grassy), height + 1.2*grassy, woods
}

func (t terrain) grass(p paint.Vec) paint.Colour {
	return paint.Ramp(.5+1.2*t.turf.Fractal(p, 70, 4)+.5*t.grain.Fractal(p, 11, 2), 0x4c8c4c, 0x74a854, 0xa8bc6c)
}

// sand is white coral on the islets, and black on the main island.
func (t terrain) sand(p paint.Vec, shore float64) paint.Colour {
	if !onMainIsland(p) {
		return paint.Ramp(shore/11, 0xc4d0ac, 0xe4d8b4, 0xf0e6cc).Mul(1 + .06*t.grain.Fractal(p, 5, 2))
	}
	up := shore + 26*t.turf.Fractal(p, 60, 2)
	c := paint.Ramp(up/130, 0x58808c, 0x2c3a48, 0x30363f, 0x41454e, 0x484b54, 0x505258)
	wrack := paint.Smoothstep(2, 0, paint.DistanceToMultiple(up+14*t.strata.At(p, 45), 27)) * paint.Smoothstep(-.2, .4, t.grain.At(p, 30)+t.grain.At(p, 3))
	q := t.turf.Warp(p, 24, 2, 12)
	ripples := math.Sin((q.Y+.6*q.X)*1.1) * paint.Smoothstep(60, 110, up)
	return c.Mul(1+.07*ripples).Mix(paint.Hex(0xb8bcbc), .45*wrack*paint.Smoothstep(100, 70, up))
}

// pastRim is how far p lies beyond the crater's rim.
func (t terrain) pastRim(p paint.Vec) float64 {
	side := p.X - ground.FieldWidth/2
	return p.Y - 10640 - side*side/1150 + 60*t.hills.Fractal(p, 110, 4)
}

// ash returns the colour and the relief of the upper slopes, and how deep p
// lies in one of the gullies that fan out from the summit, from 0 to 1.
func (t terrain) ash(p paint.Vec) (c paint.Colour, rise, gully float64) {
	off := t.gullies.Warp(p, 70, 4, 30).Sub(paint.V(ground.FieldWidth/2, 11500))
	fan := paint.V(1200*math.Atan2(off.X, -off.Y), .36*off.Len())
	ribs := t.gullies.Ridged(fan, 135, 3)
	gully = paint.Smoothstep(.62, .3, ribs)
	rubble := paint.Smoothstep(-.2, .5, t.turf.At(p, 120)+.5-gully)
	rough := t.strata.Ridged(p, 38, 3) - .55

	ochre := paint.Ramp(.55+1.2*t.strata.Fractal(fan, 70, 4), 0xa47c5c, 0xc4a070, 0xdcc498)
	grey := paint.Ramp(.62+.9*t.turf.Fractal(fan, 40, 3)-.2*gully, 0x787274, 0xa09a96, 0xc4bcb4)
	c = ochre.Mix(grey, paint.Smoothstep(-.3, .3, gully-.4+.5*rough+1.1*t.strata.Fractal(fan, 190, 2)))
	rise = 40*(ribs-.55) + (.6+4*rubble)*rough

	past := t.pastRim(p)
	wall := paint.Smoothstep(-3, 2, past)
	down := past + 16*t.gullies.Ridged(paint.V(fan.X, .2*past), 60, 2) + 5*rough - 9
	ledge, step := paint.FloorFract(down / 24)
	fallen := (float64(ledge) + paint.Smoothstep(.55, 1, step)) * 24
	beds := paint.Ramp(1-fallen/135+.3*rough, 0x484044, 0x685450, 0x94705c, 0xc0a07c)
	beds = beds.Mul(1 - .42*paint.Smoothstep(.5, .72, step)*paint.Smoothstep(1, .9, step) - .2*paint.Smoothstep(.3, 0, step))
	rise = paint.Lerp(rise*paint.Smoothstep(60, -120, past)+56*math.Exp(min(0, past)/260), 56-.44*fallen+2.5*rough, wall)
	c = c.Mix(paint.Hex(0xe0d0b0), .7*paint.Smoothstep(-34, 0, past+40*rough))
	return c.Mix(beds, wall), rise, gully
}
