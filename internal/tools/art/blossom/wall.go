package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// The widths of a wall's parts, from the outside in, and the heights of its walks.
const (
	batter     = 12 // the sloping outer face
	parapet    = 6
	wallWidth  = 36
	wallLevel  = 24
	towerLevel = 32
)

// layBattlement paints cell i of a wall or tower. at.X runs along the outer
// foot, and at.Y in from it, in the direction inward.
func (cv *canvas) layBattlement(i int, at, inward paint.Vec, level, share float64) {
	const merlon = 50.0 / 3
	p := cv.PointOf(i)
	face := weathered(ashlar(at, 10, batter/3), p).Mul(paint.Lerp(.76, 1.02, at.Y/batter))
	c, height := sunlit(face, inward.Mul(.5)), level*paint.Clamp(at.Y/batter)

	onTop := ground.Coverage(at.Y - batter)
	solid := ground.Coverage(paint.DistanceToMultiple(at.X, merlon) - 1.7)
	c = c.Mix(paint.Hex(0x8c9090).Mix(paint.Hex(0xe0dcd0), solid), onTop)
	height += (3 + 3*solid) * onTop

	onWalk := ground.Coverage(at.Y - batter - parapet)
	walk := weathered(ashlar(at.Sub(paint.V(0, batter+parapet)), 12.5, 7.5), p)
	cv.lay(i, c.Mix(walk, onWalk), paint.Lerp(height, level, onWalk), share, noCrown)
}

// A rampart is a crenellated wall that follows a course from its first bend on.
type rampart struct{ course }

func (r rampart) build(cv *canvas) {
	for i, at := range cv.beside(r.course) {
		if y := -cv.PointOf(i).Y; at.Y > -1 && at.Y < wallWidth+1 && y > r.bends[0].y {
			cv.layWall(i, at, r.frame(y).Axis.Perp())
		}
	}
}

// A curtain is a straight wall that faces down the strip, between two x.
type curtain struct{ from, to, y float64 }

func (c curtain) build(cv *canvas) {
	for i, at := range cv.Within(plot((c.from+c.to)/2, c.y+wallWidth/2, c.to-c.from, wallWidth, 0), 1) {
		cv.layWall(i, paint.V(at.X, -at.Y-c.y), paint.V(0, -1))
	}
}

// layWall is layBattlement for a wall, which has a kerb on its inner side.
func (cv *canvas) layWall(i int, at, inward paint.Vec) {
	share := ground.Coverage(min(at.Y, wallWidth-at.Y))
	before := cv.claims[i]
	cv.layBattlement(i, at, inward, wallLevel, share)
	kerb := ground.Coverage(at.Y - wallWidth + 3)
	cv.lay(i, paint.Hex(0xd8d4c8), wallLevel+1, share*kerb, noTrunk)
	if at.Y > batter+parapet+5 || at.Y < batter-3 {
		cv.claims[i] = max(before, noTrunk) // boughs may reach over either edge
	}
}

// raiseTower builds a crenellated tower, which is round if its plan is a disc.
func (cv *canvas) raiseTower(plan paint.Box) {
	for i, at := range cv.Within(plan, 1) {
		q := plan.Local(at.Vec)
		along, inward := q.X, plan.Axis.Perp().Mul(-math.Copysign(1, q.Y))
		switch {
		case plan.Radius > 0:
			along, inward = math.Atan2(q.Y, q.X)/math.Pi*150, plan.Centre.Sub(at.Vec).Mul(1/(q.Len()+.01))
		case plan.Half.X-math.Abs(q.X) < plan.Half.Y-math.Abs(q.Y):
			along, inward = q.Y, plan.Axis.Mul(-math.Copysign(1, q.X))
		}
		cv.layBattlement(i, paint.V(along, at.Inside), inward, towerLevel, ground.Coverage(at.Inside))
	}
}

// A bastion is a square tower astride a wall, with a pavilion on it. A long one has two storeys.
type bastion struct {
	wall      course
	y, length float64
}

func (b bastion) build(cv *canvas) {
	width := 62 + .2*b.length
	plan := b.wall.frame(b.y).Part(0, width/2-12, b.length/2, width/2)
	cv.raiseTower(plan)
	if b.length > 100 {
		cv.hall(plan.Part(0, 0, plan.Half.X-batter-parapet-4, plan.Half.Y-batter+3), towerLevel)
	} else {
		cv.tiledRoof(plan.Inset(batter+parapet-1), towerLevel+9, slate())
	}
}
