package terrain

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// house builds walls under a hipped roof. The roof is drawn a little above the
// footprint, so that the near wall shows as it does on the sprites.
func (s site) house(plan box, tiles paint.Colour) {
	ground, storey := s.read(s.height, plan.centre), 2+plan.half.Y*.2
	reach := plan.half.Len() + storey
	walls := box{plan.centre, plan.axis, plan.half.Sub(paint.V(.7, .7))}
	for i, p := range s.around(plan.centre, reach+4) {
		s.fell(i, edge(plan.inside(p)+4))
		door := paint.Smooth(.2, .6, math.Sin(p.X*1.5))
		s.erect(i, paint.Hex(0x99957f).Mix(paint.Hex(0x4a4034), door*.7), ground, edge(walls.inside(p)))
	}
	roof := box{plan.centre.Sub(paint.V(0, storey)), plan.axis, plan.half}
	for i, p := range s.around(roof.centre, reach) {
		inside := roof.inside(p)
		s.erect(i, roofColour(roof, p, tiles), ground+storey+1.5+inside*.5, edge(inside))
	}
}

// roofColour shades the four faces of a hipped roof, its rows of tiles and the
// pale mortar on its ridges.
func roofColour(roof box, p paint.Vec, tiles paint.Colour) paint.Colour {
	const pitch = .75
	q := roof.local(p)
	fromEnd, fromSide := (roof.half.X-math.Abs(q.X))*1.25, roof.half.Y-math.Abs(q.Y)
	slope, across := roof.axis.Right().Mul(-math.Copysign(pitch, q.Y)), q.X
	ridge := min(math.Abs(q.Y), math.Abs(fromEnd-fromSide)/1.6)
	if fromEnd < fromSide {
		slope, across, ridge = roof.axis.Mul(-math.Copysign(pitch, q.X)), q.Y, (fromSide-fromEnd)/1.6
	}
	c := tiles.Mul(1 + .08*math.Sin(across*2.9)).Under(daylight(paint.Sunlight(slope), 1))
	return c.Mix(tiles.Mix(paint.Hex(0xd8d8cc), .4), .8*edge(.4-ridge))
}

// yard lays a level, walled court of raked earth.
func (s site) yard(court box, ground float64) {
	const bank = 16
	dust := s.noise("dust")
	for i, p := range s.around(court.centre, court.half.Len()+bank) {
		inside := court.inside(p)
		s.level(i, ground, paint.Smooth(-bank, 0, inside)*paint.Smooth(0, 8, s.shore.Cells[i]))
		s.fell(i, edge(inside+3))
		s.coat(i, paint.Hex(0xa0977a).Mul(1+.2*dust.Fractal(p, 9, 3)), edge(inside))
		s.erect(i, paint.Hex(0x646a6c), ground+2.5, edge(.9-math.Abs(inside)))
	}
}
