package ridges

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A temple is a paved court with halls round a stone pagoda.
type temple spot

func (t temple) build(s *sheet) {
	at := spot(t).vec()
	ground := s.terrace(at, paint.V(82, 88))
	for _, hall := range []struct{ x, y, halfX, halfY, eaves float64 }{
		{0, -56, 44, 24, 12}, {0, -56, 30, 14, 24},
		{-60, 8, 15, 34, 8}, {60, 8, 15, 34, 8},
		{-64, -64, 12, 12, 7}, {64, -62, 12, 16, 7},
		{0, 74, 24, 13, 10}, {-54, 76, 24, 7, 5}, {54, 76, 24, 7, 5},
	} {
		s.roof(at.Add(paint.V(hall.x, hall.y)), paint.V(hall.halfX, hall.halfY), ground+hall.eaves)
	}
	s.tiers(at.Add(paint.V(0, 14)), 10, ground, 2)
}

// A pagoda is a tower of four roofs in a court of its own.
type pagoda spot

func (p pagoda) build(s *sheet) {
	at := spot(p).vec()
	s.tiers(at, 27, s.terrace(at, paint.V(37, 37)), 4)
}

// A pavilion is a small lookout.
type pavilion spot

func (p pavilion) build(s *sheet) {
	at := spot(p).vec()
	s.roof(at, paint.V(20, 15), s.terrace(at, paint.V(25, 20))+9)
}

// A gate is a two-storeyed gatehouse astride a wall.
type gate spot

func (g gate) build(s *sheet) {
	at := spot(g).vec()
	ground := s.terrace(at, paint.V(48, 25))
	s.roof(at, paint.V(42, 22), ground+12)
	s.roof(at, paint.V(29, 13), ground+25)
}

// terrace levels and paves a rectangle of the given half-size, and returns its height.
func (s *sheet) terrace(at, half paint.Vec) float64 {
	const bank = 26
	ground := s.height.Cells[s.index(at)]
	for i, d := range s.around(at, max(half.X, half.Y)+bank) {
		inside := min(half.X-math.Abs(d.X), half.Y-math.Abs(d.Y))
		s.height.Cells[i] = paint.Lerp(s.height.Cells[i], ground, paint.Smooth(-bank, 0, inside))
		s.cleared.Cells[i] = max(s.cleared.Cells[i], edge(inside+3))
		s.lay(i, s.paving(i, d, 9), ground+1+2*edge(2.5-inside), edge(inside))
	}
	return ground
}

// paving is the colour of worn flagstones at cell i, which lies at d in their pattern.
func (s *sheet) paving(i int, d paint.Vec, flag float64) paint.Colour {
	col, row := math.Floor(d.X/flag), math.Floor(d.Y/flag)
	joint := edge(.4 - min(d.X-col*flag, d.Y-row*flag))
	wear := s.noise.Fractal(s.point(i%s.w, i/s.w), 20, 3)
	c := paint.Hex(0x6c685a).Mix(paint.Hex(0x626c7a), s.cold.Cells[i])
	c = c.Mul(.9 + .14*s.noise.Roll(int(col), int(row)) + .3*wear - .25*joint)
	return c.Mix(snow(), .7*paint.Smooth(.5, 1, s.cold.Cells[i])*paint.Smooth(0, .4, wear))
}

func (s *sheet) tiers(at paint.Vec, half, ground float64, storeys int) {
	for n := range storeys {
		side := half * (1 - .2*float64(n))
		s.roof(at, paint.V(side, side), ground+.4*half*float64(n+1))
	}
}

// roof lays a hipped roof of grey tiles, whose eaves sweep out at the corners.
func (s *sheet) roof(at, half paint.Vec, eaves float64) {
	for i, d := range s.around(at, max(half.X, half.Y)+4) {
		u, v := d.X/half.X, d.Y/half.Y
		fromEnd, fromSide := half.X-math.Abs(d.X)-2.4*(1-v*v), half.Y-math.Abs(d.Y)-2.4*(1-u*u)
		inside, along := fromSide, d.X
		if fromEnd < fromSide {
			inside, along = fromEnd, d.Y
		}
		spine := math.Abs(d.Y)
		if half.Y > half.X {
			spine = math.Abs(d.X)
		}
		spine += max(0, max(math.Abs(d.X), math.Abs(d.Y))-math.Abs(half.X-half.Y))
		c := paint.Hex(0x505c6a).Mul(1 + .2*math.Cos(2*along))
		c = c.Mix(snow(), .6*paint.Smooth(.6, 1, s.cold.Cells[i])*paint.Smooth(2, 7, inside))
		c = c.Mix(paint.Hex(0xa8acac), .8*edge(.8-min(spine, math.Abs(fromEnd-fromSide))))
		s.colour[i] = s.colour[i].Mul(1 - .6*paint.Smooth(-3.5, 0, inside)) // the gloom under the eaves
		s.lay(i, c.Mix(paint.Hex(0x8ca8a0), edge(1.1-inside)), eaves+.5*inside, edge(inside))
	}
}
