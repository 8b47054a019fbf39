package scenery

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

func (s *site) paintPonds(c gfx.Canvas) {
	if s.intricate {
		s.paintPlain(c, s.water, s.shallows.Mix(s.deeps, .25), s.bank)
		return
	}
	s.water.fill(c, 3, 9, s.shallows)
	s.paintDepths(c)
	for _, shore := range s.water.outlines(3, 14) {
		s.paintBank(c, shore)
	}
	for cell := range s.water.cells() {
		d := diceAt(cell, "float")
		at, size := centre(cell).Add(d.jitter(2)), .7
		if s.water.holds(cell, 2) {
			at, size = square(cell).At(1, 1).Add(d.jitter(13)), d.between(.85, 1.3)
		} else if s.water.thickAt(cell) || d.roll() < .5 {
			continue
		}
		if d.roll() < s.afloat*gfx.Ramp(swell(at.Mul(2)), .15, .6) && apart(s.pools, cell, 2) {
			c.Draw(d.pick(s.floats), at, gfx.Pose{Scale: size, Turn: d.between(-.7, .7)})
		}
	}
}

// paintDepths darkens the water away from its banks, and lets the sky glint on it.
func (s *site) paintDepths(c gfx.Canvas) {
	for cell := range s.water.cells() {
		at := square(cell).At(1, 1)
		depth := .5 + swell(at.Mul(1.5))
		if s.water.holds(cell, 2) {
			c.Draw(s.shadow, at, gfx.Pose{Scale: 1.36, Tint: s.deeps.Alpha(.44 * depth)})
		}
		if (cell.X+cell.Y)&1 == 0 && s.water.holds(offset(cell, -1, -1), 3) {
			c.Draw(s.shadow, centre(cell), gfx.Pose{Scale: 1.8, Tint: s.deeps.Alpha(.4 * depth)})
		}
	}
	glint := s.shallows.Mix(gfx.White, .5)
	for cell := range s.water.cells() {
		d := diceAt(cell, "ripples")
		at, size := centre(cell).Plus(0, d.between(-6, 6)), .6
		if s.water.holds(cell, 2) {
			at, size = square(cell).At(1, 1).Add(d.jitter(10)), d.between(.9, 1.3)
			if sheen := gfx.Ramp(swell(at.Mul(1.5)), .45, .1); sheen > 0 {
				c.Draw(s.glow, at, gfx.Pose{Stretch: gfx.V(1.5, .9), Tint: glint.Alpha(.2 * sheen), Light: true})
			}
		}
		c.Draw(d.pick(s.ripples), at, gfx.Pose{Scale: size, Tint: glint.Alpha(d.between(.1, .42)), Light: true})
	}
}

// paintBank keeps its stones on the water's side of the line, so that the cell beside it looks clear.
func (s *site) paintBank(c gfx.Canvas, shore []gfx.Vec) {
	inside := slices.Clone(shore)
	slices.Reverse(inside)
	c.Halo(shore, 6, s.night.Alpha(.6))
	c.Halo(inside, 13, s.shallows.Mix(gfx.White, .45).Alpha(.6))
	c.Shift(gfx.V(1.4, 2.2)).Outline(shore, 6.5, s.night.Alpha(.45))
	c.Outline(shore, 5.5, s.bank)
	rest, last := 0.0, snake.Cell{}
	for at, ahead := range pace(shore, 2) {
		rest -= 2
		if rest > 0 && under(at) == last {
			continue
		}
		last = under(at)
		d := diceAt(cellOf(at), "pebble")
		size := .42 + .75*math.Pow(d.roll(), 2)*swell(at.Mul(4))
		rest = 3 + size*10
		at = at.Add(ahead.Normal().Mul(size*7 - 3.4 + d.between(-.6, .6)))
		if d.roll() < .1*swell(at.Mul(3)) {
			c.Draw(s.plants[0], at.Add(ahead.Normal().Mul(6)), gfx.Pose{Scale: d.between(.26, .34), Turn: d.between(-1, 1)})
		}
		c.Draw(d.pick(s.stones), at, gfx.Pose{Scale: size, Turn: d.between(-.6, .6), Tint: s.pebbles.Mix(s.bank, d.roll()*.7)})
	}
}

// drawPondLife swims a fish round each pool.
func (s *site) drawPondLife(c gfx.Canvas, t float64) {
	for _, cell := range s.pools {
		d := diceAt(cell, "koi")
		way := math.Copysign(1, d.between(-1, 1))
		angle := d.angle() + way*(t*d.between(.45, .7)+.25*math.Sin(t*.9+d.angle()))
		at := square(cell).At(1, 1).Add(gfx.Polar(17+3*math.Sin(t*.4+d.angle()), angle))
		c.Draw(d.pick(s.koi), at, gfx.Pose{
			Stretch: gfx.V(1, way), Scale: d.between(.85, 1.05), Turn: angle + way*math.Pi/2 + .1*math.Sin(t*6+d.angle()),
			Tint: gfx.White.Mix(s.shallows, .15).Alpha(.9),
		})
	}
}

// paintPlain paints a region in one colour, with a rim of another.
func (s *site) paintPlain(c gfx.Canvas, r region, color, rim gfx.Color) {
	for cell := range r.cells() {
		c.Fill(square(cell), color.Mix(s.night, .14*swell(centre(cell))))
	}
	for _, edge := range r.outlines(3, 0) {
		c.Outline(edge, 6, rim)
	}
}
