package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// house builds walls under a hipped roof. The roof is drawn a little above the
// footprint, so that the near wall shows as it does on the sprites.
func (cv *canvas) house(plan paint.Box, tiles paint.Colour) {
	elevation, storey := cv.Read(cv.height, plan.Centre), 2+plan.Half.Y*.2
	reach := plan.Half.Len() + storey
	walls := paint.NewBox(plan.Centre, plan.Axis, plan.Half.Sub(paint.V(.7, .7)))
	for i, p := range cv.Around(plan.Centre, reach+4) {
		cv.clearTrees(i, ground.Coverage(plan.InsideMitred(p)+4))
		door := paint.Smoothstep(.2, .6, math.Sin(p.X*1.5))
		cv.blendPrelit(i, paint.Hex(0x99957f).Mix(paint.Hex(0x4a4034), door*.7), elevation, ground.Coverage(walls.InsideMitred(p)))
	}
	roof := paint.NewBox(plan.Centre.Sub(paint.V(0, storey)), plan.Axis, plan.Half)
	for i, p := range cv.Around(roof.Centre, reach) {
		inside := roof.InsideMitred(p)
		cv.blendPrelit(i, roofColour(roof, p, tiles), elevation+storey+1.5+inside*.5, ground.Coverage(inside))
	}
}

// roofColour shades the four faces of a hipped roof, its rows of tiles and the
// pale mortar on its ridges.
func roofColour(roof paint.Box, p paint.Vec, tiles paint.Colour) paint.Colour {
	const pitch = .75
	q := roof.Local(p)
	fromEnd, fromSide := (roof.Half.X-math.Abs(q.X))*1.25, roof.Half.Y-math.Abs(q.Y)
	slope, across := roof.Axis.Perp().Mul(-math.Copysign(pitch, q.Y)), q.X
	ridge := min(math.Abs(q.Y), math.Abs(fromEnd-fromSide)/1.6)
	if fromEnd < fromSide {
		slope, across, ridge = roof.Axis.Mul(-math.Copysign(pitch, q.X)), q.Y, (fromSide-fromEnd)/1.6
	}
	c := tiles.Mul(1 + .08*math.Sin(across*2.9)).LitBy(daylight(paint.Sunlight(slope), 1))
	return c.Mix(tiles.Mix(paint.Hex(0xd8d8cc), .4), .8*ground.Coverage(.4-ridge))
}

// yard lays a level, walled court of raked earth.
func (cv *canvas) yard(court paint.Box, elevation float64) {
	const bank = 16
	dust := cv.noise("dust")
	for i, p := range cv.Around(court.Centre, court.Half.Len()+bank) {
		inside := court.InsideMitred(p)
		cv.blendHeight(i, elevation, paint.Smoothstep(-bank, 0, inside)*paint.Smoothstep(0, 8, cv.shore.Cells[i]))
		cv.clearTrees(i, ground.Coverage(inside+3))
		cv.blendAlbedo(i, paint.Hex(0xa0977a).Mul(1+.2*dust.Fractal(p, 9, 3)), ground.Coverage(inside))
		cv.blendPrelit(i, paint.Hex(0x646a6c), elevation+2.5, ground.Coverage(.9-math.Abs(inside)))
	}
}
