package scenery

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

func (s *site) paintFloor(c gfx.Canvas) {
	c.Fill(s.court, s.night)
	for i := range s.level.Cells() {
		s.paintSlab(c, s.level.CellAt(i))
	}
	c.Draw(s.glow, s.court.At(.45, .42), gfx.Pose{Stretch: s.court.Size().Mul(1. / 36), Tint: s.sky, Light: true})
	s.paintInlay(c.Window(s.court, s.court.W))
}

func (s *site) paintBeds(c gfx.Canvas) {
	for cell := range s.board.cells() {
		if s.level.At(cell) == snake.Bed {
			c.Draw(s.bed, centre(cell), gfx.Pose{})
		}
	}
}

// paintLitter leaves what has fallen from the air against the walls, small and dim.
func (s *site) paintLitter(c gfx.Canvas) {
	if s.air.glows() || s.intricate {
		return
	}
	for cell := range s.board.cells() {
		for _, way := range snake.Directions() {
			if beside := cell.Next(way); s.open(cell) && (s.walls.has(beside) || s.boundary.has(beside)) {
				d := diceAt(beside, "litter")
				for range int(5 * d.roll() * swell(centre(cell).Mul(1.6))) {
					at := centre(cell).Add(unit(way).Mul(d.between(6, 17))).Add(unit(way).Normal().Mul(d.between(-18, 18)))
					c.Draw(d.pick(s.motes), at, gfx.Pose{Scale: d.between(.6, .9), Turn: d.angle(), Tint: gfx.White.Alpha(.34)})
				}
			}
		}
	}
}

// paintSlab paves a cell. Every other one is a little darker, which helps the eye along a row.
func (s *site) paintSlab(c gfx.Canvas, cell snake.Cell) {
	d, odd := diceAt(cell, "slab"), (cell.X+cell.Y)&1
	dark := .07*float64(odd) + .06*d.roll() + .16*swell(centre(cell))
	c.Draw(d.pick(s.floors), centre(cell), gfx.Pose{Turn: s.weave * float64(odd), Tint: gfx.White.Mix(s.night, dark)})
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

// paintBoughs lets trees in the margin lean over the outer wall, but not as far as its inner edge.
func (s *site) paintBoughs(c gfx.Canvas) {
	outer := s.walls
	if s.level.Walled {
		outer = s.boundary
	}
	for cell := range outer.cells() {
		for _, way := range snake.Directions() {
			along, d := way.Clockwise(), diceAt(cell, "bough")
			if s.level.Contains(cell.Next(way)) || !s.open(cell.Next(way.Opposite())) || !apart(s.lamps, cell, 2) ||
				!outer.has(cell.Next(along)) || !outer.has(cell.Next(along.Opposite())) ||
				swell(centre(cell).Mul(2.3))*d.between(.6, 1.4) < .55 {
				continue
			}
			at := top(cell).Add(unit(way).Mul(d.between(32, 42)))
			c.Draw(s.glow, at.Plus(4, 6), gfx.Pose{Scale: 2, Tint: s.night})
			c.Draw(s.plantFor(at, d), at, gfx.Pose{Scale: d.between(.85, 1.1), Turn: d.between(-.6, .6)})
		}
	}
}

// paintExits runs the paving on into mist, and round any corner that has an exit on both sides.
func (s *site) paintExits(c gfx.Canvas) {
	beyond := make([]snake.Cell, 0, len(s.exits))
	for _, e := range s.exits {
		if !s.board.has(e.from) {
			continue
		}
		beyond = append(beyond, e.from.Next(e.way))
		if turn := e.way.Clockwise(); !s.level.Contains(e.from.Next(turn)) && slices.Contains(s.exits, exit{e.from, turn}) {
			beyond = append(beyond, e.from.Next(e.way).Next(turn))
		}
	}
	for _, cell := range beyond {
		c.Fill(square(cell), s.night)
		s.paintSlab(c, cell)
	}
	for _, cell := range beyond {
		d, out := diceAt(cell, "mist"), centre(cell).Sub(centre(s.nearest(cell))).Unit()
		c.Draw(s.glow, centre(cell).Add(out.Mul(verge-Cell/2)), gfx.Pose{
			Stretch: gfx.V(d.between(1, 1.6), 2), Turn: out.Angle(), Tint: s.mist.Alpha(d.between(.4, .62)),
		})
	}
}

// drawChevrons points the way out through each exit.
func (s *site) drawChevrons(c gfx.Canvas, t float64) {
	for _, e := range s.exits {
		out := unit(e.way)
		tip := centre(e.from).Add(out.Mul(Cell/2 + 15 + 2*math.Sin(t*3)))
		back, side := tip.Sub(out.Mul(8)), out.Normal().Mul(9)
		c.Line([]gfx.Vec{back.Add(side), tip, back.Sub(side)}, 3.2, s.mist.Mix(gfx.White, .7).Alpha(.9))
	}
}

// corners returns a rectangle's, clockwise.
func corners(r gfx.Rect) []gfx.Vec { return []gfx.Vec{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)} }
