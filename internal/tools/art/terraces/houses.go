package terraces

import (
	"math"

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
func (cv site) walls(plan box) box {
	for i, at := range cv.within(plan, 0, 5) {
		cv.treeDensity.Cells[i] = 0
		c := paint.Hex(0x948c74).Mix(paint.Hex(0x3c2e24), edge(1.1-offGrid(at.X, 6)))
		cv.pavePrelit(i, c, cv.height.Cells[i], edge(at.inside-1.5))
	}
	plan.centre.Y -= 4
	return plan
}

// tiledHouse builds a hipped roof with flared corners, its eaves at height.
func (cv site) tiledHouse(plan box, tiles paint.Colour, height float64) {
	roof := cv.walls(plan)
	for i, at := range cv.within(roof, 0, 3) {
		q := roof.local(at.Vec)
		u, v := q.X/roof.half.X, q.Y/roof.half.Y
		fromEnd, fromSide := (roof.half.X-math.Abs(q.X))*1.2, roof.half.Y-math.Abs(q.Y)
		fall, across := roof.axis.Perp().Mul(-math.Copysign(1, q.Y)), q.X
		ridge := min(math.Abs(q.Y), math.Abs(fromEnd-fromSide)/1.6)
		if fromEnd < fromSide {
			fall, across, ridge = roof.axis.Mul(-math.Copysign(1, q.X)), q.Y, (fromSide-fromEnd)/1.6
		}
		c := sunlit(tiles.Mul(1.15+.13*math.Sin(across*1.9)), fall.Mul(.5+.8*at.inside/roof.half.Y))
		c = c.Mix(tiles.Mix(paint.Hex(0xd8d0b4), .45), .85*edge(.7-ridge))
		cv.pavePrelit(i, c, height+at.inside*.45, edge(at.inside-1+3*u*u*v*v))
	}
}

// thatchedHouse builds a low, rounded roof of roped straw.
func (cv site) thatchedHouse(plan box, thatch paint.Colour) {
	roof := cv.walls(plan)
	radius := roof.half.Y * .7
	for i, at := range cv.within(roof, radius, 1) {
		uphill := paint.V(roof.inside(at.Add(paint.V(2, 0)), radius)-roof.inside(at.Sub(paint.V(2, 0)), radius),
			roof.inside(at.Add(paint.V(0, 2)), radius)-roof.inside(at.Sub(paint.V(0, 2)), radius))
		rope := edge(.4 - offGrid(roof.local(at.Vec).X, 6))
		c := sunlit(thatch.Mul(1.1-.16*rope), uphill.Mul(.3-.2*at.inside/roof.half.Y))
		cv.pavePrelit(i, c, 7+at.inside*.4, edge(at.inside))
	}
}

// court lays a yard of raked earth within a wall.
func (cv site) court(b box) {
	dust := noise("dust")
	for i, at := range cv.within(b, 3, 1) {
		cv.pave(i, paint.Hex(0x82765a).Mul(1+.3*dust.Fractal(at.Vec, 20, 2)), 1, edge(at.inside))
		cv.pave(i, paint.Hex(0x5c605c), 4.5, edge(1.3-math.Abs(at.inside-1.3)))
	}
}
