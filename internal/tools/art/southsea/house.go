package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// house builds walls under a hipped roof. The roof is drawn a little above the
// footprint, so that the near wall shows as it does on the sprites.
func (cv site) house(plan box, tiles paint.Colour) {
	elevation, storey := cv.read(cv.height, plan.centre), 2+plan.half.Y*.2
	reach := plan.half.Len() + storey
	walls := box{plan.centre, plan.axis, plan.half.Sub(paint.V(.7, .7))}
	for i, p := range cv.around(plan.centre, reach+4) {
		cv.clearTrees(i, edge(plan.inside(p)+4))
		door := paint.Smoothstep(.2, .6, math.Sin(p.X*1.5))
		cv.blendPrelit(i, paint.Hex(0x99957f).Mix(paint.Hex(0x4a4034), door*.7), elevation, edge(walls.inside(p)))
	}
	roof := box{plan.centre.Sub(paint.V(0, storey)), plan.axis, plan.half}
	for i, p := range cv.around(roof.centre, reach) {
		inside := roof.inside(p)
		cv.blendPrelit(i, roofColour(roof, p, tiles), elevation+storey+1.5+inside*.5, edge(inside))
	}
}

// roofColour shades the four faces of a hipped roof, its rows of tiles and the
// pale mortar on its ridges.
func roofColour(roof box, p paint.Vec, tiles paint.Colour) paint.Colour {
	const pitch = .75
	q := roof.local(p)
	fromEnd, fromSide := (roof.half.X-math.Abs(q.X))*1.25, roof.half.Y-math.Abs(q.Y)
	slope, across := roof.axis.Perp().Mul(-math.Copysign(pitch, q.Y)), q.X
	ridge := min(math.Abs(q.Y), math.Abs(fromEnd-fromSide)/1.6)
	if fromEnd < fromSide {
		slope, across, ridge = roof.axis.Mul(-math.Copysign(pitch, q.X)), q.Y, (fromSide-fromEnd)/1.6
	}
	c := tiles.Mul(1 + .08*math.Sin(across*2.9)).LitBy(daylight(paint.Sunlight(slope), 1))
	return c.Mix(tiles.Mix(paint.Hex(0xd8d8cc), .4), .8*edge(.4-ridge))
}

// yard lays a level, walled court of raked earth.
func (cv site) yard(court box, elevation float64) {
	const bank = 16
	dust := cv.noise("dust")
	for i, p := range cv.around(court.centre, court.half.Len()+bank) {
		inside := court.inside(p)
		cv.blendHeight(i, elevation, paint.Smoothstep(-bank, 0, inside)*paint.Smoothstep(0, 8, cv.shore.Cells[i]))
		cv.clearTrees(i, edge(inside+3))
		cv.blendAlbedo(i, paint.Hex(0xa0977a).Mul(1+.2*dust.Fractal(p, 9, 3)), edge(inside))
		cv.blendPrelit(i, paint.Hex(0x646a6c), elevation+2.5, edge(.9-math.Abs(inside)))
	}
}
