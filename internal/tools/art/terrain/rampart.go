package terrain

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Rampart is an old fortress wall that follows the ground, with battlements
// along both edges and a bastion at every bend of its path.
type Rampart struct{ Path Path }

func (r Rampart) build(s site) {
	const halfWidth, tall, merlonPitch = 6, 9, 6
	for n, end := range r.Path[1:] {
		wall := between(r.Path[n], end, 2*halfWidth)
		for i, at := range s.within(wall, 7) {
			parapet := edge(2.2 - at.inside)
			merlon := parapet * edge(merlonPitch*.32-math.Abs(math.Remainder(wall.local(at.Vec).X, merlonPitch)))
			s.fell(i, 1)
			s.erect(i, s.masonry(at.Vec).Mul(.8-.25*parapet+.6*merlon), s.height.Cells[i]+tall, edge(at.inside))
		}
	}
	for n, p := range r.Path {
		axis := between(r.Path[max(n-1, 0)], r.Path[min(n+1, len(r.Path)-1)], 0).axis
		s.bastion(box{paint.Vec(p), axis, paint.V(14, 12)}, n%2 == 1)
	}
}

func (s site) bastion(plan box, roofed bool) {
	top := s.read(s.height, plan.centre) + 3
	for i, at := range s.within(plan, 6) {
		q, parapet := plan.local(at.Vec), edge(2.2-at.inside)
		merlon := parapet * edge(1.9-math.Abs(math.Remainder(q.X+q.Y, 6)))
		s.fell(i, 1)
		s.erect(i, s.masonry(at.Vec).Mul(.8-.25*parapet+.6*merlon), top, edge(at.inside))
	}
	if roofed {
		s.house(box{plan.centre.Add(paint.V(0, 2)), plan.axis, plan.half.Sub(paint.V(3, 4))}, paint.Hex(0x4a5c5e))
	}
}

// masonry is the colour of mossy granite blocks.
func (s site) masonry(p paint.Vec) paint.Colour {
	stone := s.noise("masonry")
	c := paint.Hex(0x9c9a86).Mul(1 + .35*stone.Fractal(p, 3, 2))
	return c.Mix(paint.Hex(0x546844), .7*paint.Smooth(.05, .45, stone.Fractal(p, 19, 3)))
}
