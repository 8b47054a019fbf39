package scenery

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

func (s *site) paintFloor(c gfx.Canvas) {
	c.Fill(s.court, s.night)
	for i, tile := range s.level.Tiles {
		if cell := s.level.CellAt(i); !s.planters.holds(offset(cell, -1, -1), 3) {
			s.paintSlab(c, cell)
			if tile == snake.Bed {
				c.Draw(s.bed, centre(cell), gfx.Pose{})
			}
		}
	}
	c.Draw(s.glow, s.court.At(.45, .42), gfx.Pose{Stretch: s.court.Size().Mul(1. / 36), Tint: s.sky, Light: true})
}

// paintSlab paves a cell. Every other one is a little darker, which helps the eye along a row.
func (s *site) paintSlab(c gfx.Canvas, cell snake.Cell) {
	d := diceAt(cell, "slab")
	dark := .07*float64((cell.X+cell.Y)&1) + .06*d.roll() + .16*swell(centre(cell))
	c.Draw(d.pick(s.floors), centre(cell), gfx.Pose{Tint: gfx.White.Mix(s.night, dark)})
}

// paintVerge plants the margin, in shade so that it stays behind the walls.
func (s *site) paintVerge(c gfx.Canvas) {
	c.Fill(s.field, s.soil.Mix(s.night, .7))
	edge := s.field.Inset(-2)
	for at := range pace(corners(edge), 34) {
		d := diceAt(cellOf(at), "verge")
		pose := gfx.Pose{Scale: d.between(.8, 1.1), Turn: d.between(-.6, .6), Tint: gfx.White.Mix(s.night, d.between(.3, .6))}
		c.Draw(s.plantFor(at, d), at.Add(d.jitter(7)), pose)
	}
}

// paintExits runs the paving on into mist.
func (s *site) paintExits(c gfx.Canvas) {
	for _, e := range s.exits {
		c.Fill(square(e.from.Next(e.way)), s.night)
		s.paintSlab(c, e.from.Next(e.way))
	}
	for _, e := range s.exits {
		d, out := diceAt(e.from, "mist"), unit(e.way)
		c.Draw(s.glow, centre(e.from).Add(out.Mul(Cell/2+verge)), gfx.Pose{
			Stretch: gfx.V(d.between(1, 1.4), 2), Turn: out.Angle(), Tint: s.mist.Alpha(d.between(.36, .5)),
		})
	}
}

// drawChevrons points the way out through each exit.
func (s *site) drawChevrons(c gfx.Canvas, t float64) {
	for _, e := range s.exits {
		out := unit(e.way)
		tip := centre(e.from).Add(out.Mul(Cell/2 + 13 + 2*math.Sin(t*3)))
		back, side := tip.Sub(out.Mul(6)), out.Normal().Mul(7)
		c.Line([]gfx.Vec{back.Add(side), tip, back.Sub(side)}, 2.6, s.mist.Mix(gfx.White, .6).Alpha(.8))
	}
}

// corners returns a rectangle's, clockwise.
func corners(r gfx.Rect) []gfx.Vec { return []gfx.Vec{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)} }
