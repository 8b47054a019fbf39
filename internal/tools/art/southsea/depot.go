package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Hangar is a vault of corrugated iron whose doors face left and right.
type Hangar struct{ Rect }

func (h Hangar) build(cv *canvas) {
	plan, weather := h.box(), cv.noise("hangar")
	for i, at := range cv.withinMitred(plan, 1) {
		q := plan.Local(at.Vec)
		across := q.Y / plan.Half.Y
		bay, along := paint.FloorFract((q.X + plan.Half.X) / (plan.Half.X / 3))
		panel, _ := paint.FloorFract(across * 4)
		c := paint.Hex(0x62756c).Mul(.92 + .14*weather.Roll(bay+int(h.Top), panel) + .05*math.Sin(q.X*2.6))
		c = c.Mix(paint.Hex(0x5c4c3a), .7*paint.Smoothstep(.05, .5, weather.Fractal(paint.V(at.X, at.Y*.15), 5, 3))*math.Abs(across))
		c = c.Mix(paint.Hex(0x2c4c5c), ground.Coverage(min(1.8-math.Abs(math.Abs(q.Y)-9), 4-math.Abs(along-.5)*plan.Half.X/3)))
		c = c.Mul(1 - .3*paint.Smoothstep(.09, .02, along))
		c = c.Mix(paint.Hex(0x9aa49c), max(ground.Coverage(1.2-math.Abs(q.Y)), ground.Coverage(2.2-plan.Half.X+math.Abs(q.X))))
		sun := paint.Sunlight(paint.V(0, -1.5*across/math.Sqrt(1.25-min(1, across*across))))
		cv.blendPrelit(i, c.LitBy(daylight(sun, 1)), airfieldLevel+7+15*(1-across*across), ground.Coverage(at.Inside))
	}
}

// FuelDump is a row of tanks that lie on their sides inside a low wall. Upright
// tanks would be discs, and pass for targets.
type FuelDump struct{ Rect }

func (f FuelDump) build(cv *canvas) {
	const radius, pitch = 8, 21
	bund, weather := f.box(), cv.noise("tanks")
	cv.yard(bund, airfieldLevel)
	for y := f.Top + 15; y < f.Bottom-radius; y += pitch {
		tank := XY{f.Left + 9, y}.boxTo(XY{f.Right - 7, y}, 2*radius)
		cv.block(XY{f.Left + 3, y}.boxTo(XY{f.Left + 12, y}, 1.6), 3, paint.Hex(0x4c5658))
		for i, at := range cv.withinMitred(tank, 1) {
			q := tank.Local(at.Vec)
			out := paint.V(math.Copysign(1.6*max(0, math.Abs(q.X)-tank.Half.X+radius/1.6), q.X), q.Y).Mul(1.0 / radius)
			up := math.Sqrt(max(.05, 1-out.Dot(out)))
			c := paint.Hex(0x949c98).Mix(paint.Hex(0x64543e), paint.Smoothstep(.1, .6, weather.Fractal(paint.V(at.X, at.Y*.3), 5, 3)))
			c = c.Mul(1 - .35*ground.Coverage(.5-paint.DistanceToMultiple(q.X, 15)))
			cv.blendPrelit(i, c.LitBy(daylight(paint.Sunlight(out.Mul(-1/up)), 1)), airfieldLevel+5+6*up, ground.Coverage(radius*(1-out.Len())))
		}
	}
}

// ControlTower is a glazed cab on a shaft, above a flat-roofed office.
type ControlTower struct{ X, Y float64 }

func (t ControlTower) build(cv *canvas) {
	upright := func(dx, dy, halfX, halfY float64) paint.Box {
		return paint.NewBox(paint.V(t.X+dx, t.Y+dy), paint.V(1, 0), paint.V(halfX, halfY))
	}
	cv.storey(upright(4, 0, 33, 19), 14, paint.Hex(0xb8b6a4), paint.Hex(0x465256))
	cv.block(upright(26, -22, 5, 3.5), 17, paint.Hex(0x8a908c))
	cv.block(upright(22, -8, 8, 2.5), 16, paint.Hex(0x50808c))
	cv.storey(upright(-8, -14, 10, 8), 32, paint.Hex(0xd0cebc), paint.Hex(0x7c8080))
	cv.block(upright(-8, -49, 19, 13), 44, paint.Hex(0x364044))
	cv.storey(upright(-8, -50, 15, 9), 8, paint.Hex(0x84d0e0), paint.Hex(0x949a94))
	cv.block(upright(-8, -59, 16.5, 9.5), 52, paint.Hex(0x7c8884))
	cv.block(upright(-14, -60, 4, 3), 55, paint.Hex(0x465256))
	cv.block(upright(1, -69, .6, 9), 52, paint.Hex(0xb0b4ac))
}

// storey builds a flat roof, drawn above its plan so that a wall of windows shows.
func (cv *canvas) storey(plan paint.Box, tall float64, wall, roof paint.Colour) {
	for i, at := range cv.withinMitred(paint.NewBox(plan.Centre.Sub(paint.V(0, tall/2)), plan.Axis, plan.Half.Add(paint.V(0, tall/2))), 1) {
		window := ground.Coverage(min(1.5-paint.DistanceToMultiple(at.X-plan.Centre.X, 5), 1.4-paint.DistanceToMultiple(at.Y-plan.Centre.Y-plan.Half.Y+4, 7)))
		cv.blendPrelit(i, wall.Mul(.75).Mix(paint.Hex(0x1c3440), window), airfieldLevel+tall, ground.Coverage(at.Inside))
	}
	cv.block(paint.NewBox(plan.Centre.Sub(paint.V(0, tall)), plan.Axis, plan.Half), tall, roof)
}

// block is a flat top, tall above an airfield, with a rim that catches the sun.
func (cv *canvas) block(top paint.Box, tall float64, c paint.Colour) {
	grime := cv.noise("grime")
	for i, at := range cv.withinMitred(top, 1) {
		rim := paint.Clamp(1.6-at.Inside) * (top.InsideMitred(at.Add(paint.V(1, 1))) - at.Inside)
		cv.clearTrees(i, 1)
		cv.blendPrelit(i, c.Mul(1+.3*rim+.2*grime.Fractal(at.Vec, 7, 3)), airfieldLevel+tall, ground.Coverage(at.Inside))
	}
}

// Barracks is a column of long huts.
type Barracks struct{ Rect }

func (b Barracks) build(cv *canvas) {
	dice := cv.noise("barracks")
	for y := b.Top; y < b.Bottom; y += 27 {
		cv.house(XY{b.Left, y}.boxTo(XY{b.Right, y}, 17), pick(dice.Roll(int(y), 0), 0x56665a, 0x5c6a68, 0x66705c))
	}
}

// Stores is crates and tarpaulins stacked on an airfield.
type Stores struct{ Rect }

func (r Stores) build(cv *canvas) {
	const pitch = 9
	for y := r.Top; y < r.Bottom; y += pitch {
		for x := r.Left; x < r.Right; x += pitch {
			if dice := cv.noise("stores").Variant(int(x)).Variant(int(y)); dice.Roll(0, 0) < .68 {
				crate := paint.NewBox(paint.V(x, y), paint.Heading(20*(dice.Roll(1, 0)-.5)), paint.V(2.6+1.6*dice.Roll(2, 0), 2.4+dice.Roll(3, 0)))
				cv.block(crate, 3+3*dice.Roll(4, 0), pick(dice.Roll(5, 0), 0x7c6e50, 0x4c6048, 0x8c805c, 0x48606c))
			}
		}
	}
}
