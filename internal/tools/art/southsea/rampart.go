package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Rampart is an old fortress wall that follows the ground, with battlements
// along both edges and a bastion at every bend of its path.
type Rampart struct{ Path Path }

func (r Rampart) build(cv site) {
	const halfWidth, tall, merlonPitch = 6, 9, 6
	for n, end := range r.Path[1:] {
		wall := between(r.Path[n], end, 2*halfWidth)
		for i, at := range cv.withinMitred(wall, 7) {
			parapet := edge(2.2 - at.inside)
			merlon := parapet * edge(merlonPitch*.32-math.Abs(math.Remainder(wall.local(at.Vec).X, merlonPitch)))
			cv.clearTrees(i, 1)
			cv.blendPrelit(i, cv.masonry(at.Vec).Mul(.8-.25*parapet+.6*merlon), cv.height.Cells[i]+tall, edge(at.inside))
		}
	}
	for n, p := range r.Path {
		axis := between(r.Path[max(n-1, 0)], r.Path[min(n+1, len(r.Path)-1)], 0).axis
		cv.bastion(box{paint.Vec(p), axis, paint.V(14, 12)}, n%2 == 1)
	}
}

func (cv site) bastion(plan box, roofed bool) {
	top := cv.read(cv.height, plan.centre) + 3
	for i, at := range cv.withinMitred(plan, 6) {
		q, parapet := plan.local(at.Vec), edge(2.2-at.inside)
		merlon := parapet * edge(1.9-math.Abs(math.Remainder(q.X+q.Y, 6)))
		cv.clearTrees(i, 1)
		cv.blendPrelit(i, cv.masonry(at.Vec).Mul(.8-.25*parapet+.6*merlon), top, edge(at.inside))
	}
	if roofed {
		cv.house(box{plan.centre.Add(paint.V(0, 2)), plan.axis, plan.half.Sub(paint.V(3, 4))}, paint.Hex(0x4a5c5e))
	}
}

// masonry is the colour of mossy granite blocks.
func (cv site) masonry(p paint.Vec) paint.Colour {
	stone := cv.noise("masonry")
	c := paint.Hex(0x9c9a86).Mul(1 + .35*stone.Fractal(p, 3, 2))
	return c.Mix(paint.Hex(0x546844), .7*paint.Smoothstep(.05, .45, stone.Fractal(p, 19, 3)))
}
