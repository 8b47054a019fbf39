package scenery

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

func (s *site) paintPonds(c gfx.Canvas) {
	s.water.fill(c, 3, 9, s.shallows)
	s.paintDepths(c)
	for _, shore := range s.water.outlines(3, 14) {
		s.paintBank(c, shore)
	}
	for cell := range s.water.cells() {
		d, joined := diceAt(cell, "float"), s.water.joins(cell)
		share, size := .55*swell(centre(cell).Mul(2)), d.between(.7, 1)
		if joined == allSides {
			share /= 2
		} else if !s.water.thickAt(cell) {
			share, size = share/2, .6
		}
		if d.roll() < share {
			c.Draw(d.pick(s.floats), centre(cell).Add(d.jitter(3)), gfx.Pose{Scale: size, Turn: d.between(-.7, .7)})
		}
	}
}

// paintDepths darkens the water away from its banks, and nets it with light.
func (s *site) paintDepths(c gfx.Canvas) {
	for side, strength := range []float64{1: .16, 2: .34, 3: .22} {
		for cell := range s.water.cells() {
			if side > 0 && s.water.holds(cell, side) {
				at := centre(cell).Lerp(centre(offset(cell, side-1, side-1)), .5)
				c.Draw(s.shadow, at, gfx.Pose{Scale: .62 * float64(side), Tint: s.deeps.Alpha(strength)})
			}
		}
	}
	for cell := range s.water.cells() {
		d, at, size := diceAt(cell, "ripples"), centre(cell), .5
		if s.water.holds(cell, 2) {
			at, size = at.Plus(Cell/2, Cell/2), 1
		}
		c.Draw(s.ripples, at, gfx.Pose{Scale: size, Turn: d.angle(), Tint: s.shallows.Mix(gfx.White, .5).Alpha(d.between(.12, .3)), Light: true})
	}
}

func (s *site) paintBank(c gfx.Canvas, shore []gfx.Vec) {
	inside := slices.Clone(shore)
	slices.Reverse(inside)
	c.Halo(shore, 6, s.night.Alpha(.6))
	c.Halo(inside, 11, s.shallows.Mix(gfx.White, .5).Alpha(.6))
	c.Shift(gfx.V(1.2, 1.8)).Outline(shore, 6.5, s.night.Alpha(.45))
	c.Outline(shore, 5.5, s.bank)
	for at, ahead := range pace(shore, 8.5) {
		d := diceAt(cellOf(at), "pebble")
		size := .42 + .6*d.roll()*swell(at.Mul(5))
		c.Draw(d.pick(s.stones), at.Add(ahead.Normal().Mul(size*6-3+d.between(-.8, .8))), gfx.Pose{
			Scale: size, Turn: d.between(-.6, .6), Tint: s.pebbles.Mix(s.bank, d.roll()*.8),
		})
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
			Stretch: gfx.V(1, way), Scale: d.between(.75, .95), Turn: angle + way*math.Pi/2 + .1*math.Sin(t*6+d.angle()),
			Tint: gfx.White.Mix(s.shallows, .3).Alpha(.85),
		})
	}
}

// drawFlood keeps its foam on the flooded side of the line, so that a dry cell looks dry.
func (s *site) drawFlood(c gfx.Canvas, rings, t float64) {
	depth := min(rings*Cell, s.court.W/2, s.court.H/2)
	dry, all := s.court.Inset(depth), s.field
	c = c.Fade(min(1, rings*3))
	for _, band := range []gfx.Rect{
		gfx.R(all.X, all.Y, all.W, dry.Y-all.Y), gfx.R(all.X, dry.Bottom(), all.W, all.Bottom()-dry.Bottom()),
		gfx.R(all.X, dry.Y, dry.X-all.X, dry.H), gfx.R(dry.Right(), dry.Y, all.Right()-dry.Right(), dry.H),
	} {
		c.Fill(band, s.shallows.Mix(s.deeps, .5).Alpha(.84))
	}
	glint := s.shallows.Mix(gfx.White, .6)
	for y := 0; y < s.level.Height; y += 2 {
		for x := y / 2 % 2; x < s.level.Width; x += 2 {
			cell := snake.Cell{X: x, Y: y}
			if room := depth - float64(s.level.Ring(cell)*Cell); room >= Cell {
				d := diceAt(cell, "flood")
				phase := d.angle()
				c.Draw(s.ripples, centre(cell).Add(gfx.Polar(4, t+phase)), gfx.Pose{
					Scale: min(room/Cell*.55, 1.1), Turn: phase, Tint: glint.Alpha(.26 + .14*math.Sin(t*1.7+phase)), Light: true,
				})
			}
		}
	}
	if dry.W > 0 && dry.H > 0 {
		c.Halo(corners(dry), min(34, depth+verge), glint.Alpha(.8))
		drawFoam(c, dry, t)
	}
}

func drawFoam(c gfx.Canvas, dry gfx.Rect, t float64) {
	for wave, width := range []float64{5, 2.2, 1.4} {
		out := float64(wave)
		var crest []gfx.Vec
		for at, ahead := range pace(corners(dry.Inset(-3-8*out)), 8) {
			along := at.X + at.Y
			lap := math.Sin(along*.13+t*3+out*2) + math.Sin(along*.057-t*2+out)
			crest = append(crest, at.Add(ahead.Normal().Mul(lap*(.9+.7*out))))
		}
		c.Outline(crest, width, gfx.White.Alpha(.95-.33*out))
	}
}
