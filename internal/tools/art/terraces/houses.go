package terraces

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// The colours of roofs.
const (
	slateTile  = 0x545c68
	glazedTile = 0x3e6c6a
	clayTile   = 0x6c5448
	straw      = 0x968452
)

// walls builds a house's plaster and posts, and returns where its roof goes: a
// little above the plan, so that the near wall shows.
func (cv *canvas) walls(plan paint.Box) paint.Box {
	for i, at := range cv.Within(plan, 5) {
		cv.treeDensity.Cells[i] = 0
		c := paint.Hex(0x948c74).Mix(paint.Hex(0x3c2e24), ground.Coverage(1.1-paint.DistanceToMultiple(at.X, 6)))
		cv.pavePrelit(i, c, cv.height.Cells[i], ground.Coverage(at.Inside-1.5))
	}
	plan.Centre.Y -= 4
	return plan
}

// tiledHouse builds a hipped roof with flared corners, its eaves at height.
func (cv *canvas) tiledHouse(plan paint.Box, tiles paint.Colour, height float64) {
	roof := cv.walls(plan)
	for i, at := range cv.Within(roof, 3) {
		q := roof.Local(at.Vec)
		u, v := q.X/roof.Half.X, q.Y/roof.Half.Y
		fromEnd, fromSide := (roof.Half.X-math.Abs(q.X))*1.2, roof.Half.Y-math.Abs(q.Y)
		fall, across := roof.Axis.Perp().Mul(-math.Copysign(1, q.Y)), q.X
		ridge := min(math.Abs(q.Y), math.Abs(fromEnd-fromSide)/1.6)
		if fromEnd < fromSide {
			fall, across, ridge = roof.Axis.Mul(-math.Copysign(1, q.X)), q.Y, (fromSide-fromEnd)/1.6
		}
		c := sunlit(tiles.Mul(1.15+.13*math.Sin(across*1.9)), fall.Mul(.5+.8*at.Inside/roof.Half.Y))
		c = c.Mix(tiles.Mix(paint.Hex(0xd8d0b4), .45), .85*ground.Coverage(.7-ridge))
		cv.pavePrelit(i, c, height+at.Inside*.45, ground.Coverage(at.Inside-1+3*u*u*v*v))
	}
}

// thatchedHouse builds a low, rounded roof of roped straw.
func (cv *canvas) thatchedHouse(plan paint.Box, thatch paint.Colour) {
	roof := cv.walls(plan).Rounded(plan.Half.Y * .7)
	for i, at := range cv.Within(roof, 1) {
		uphill := paint.V(roof.Inside(at.Add(paint.V(2, 0)))-roof.Inside(at.Sub(paint.V(2, 0))),
			roof.Inside(at.Add(paint.V(0, 2)))-roof.Inside(at.Sub(paint.V(0, 2))))
		rope := ground.Coverage(.4 - paint.DistanceToMultiple(roof.Local(at.Vec).X, 6))
		c := sunlit(thatch.Mul(1.1-.16*rope), uphill.Mul(.3-.2*at.Inside/roof.Half.Y))
		cv.pavePrelit(i, c, 7+at.Inside*.4, ground.Coverage(at.Inside))
	}
}

// court lays a yard of raked earth within a wall.
func (cv *canvas) court(b paint.Box) {
	dust := noise("dust")
	for i, at := range cv.Within(b.Rounded(3), 1) {
		cv.pave(i, paint.Hex(0x82765a).Mul(1+.3*dust.Fractal(at.Vec, 20, 2)), 1, ground.Coverage(at.Inside))
		cv.pave(i, paint.Hex(0x5c605c), 4.5, ground.Coverage(1.3-math.Abs(at.Inside-1.3)))
	}
}
