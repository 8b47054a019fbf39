package southsea

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Rampart is an old fortress wall that follows the ground, with battlements
// along both edges and a bastion at every bend of its path.
type Rampart struct{ Path Path }

func (r Rampart) build(cv *canvas) {
	const halfWidth, tall, merlonPitch = 6, 9, 6
	for n, end := range r.Path[1:] {
		wall := r.Path[n].boxTo(end, 2*halfWidth)
		for i, at := range cv.withinMitred(wall, 7) {
			parapet := ground.Coverage(2.2 - at.Inside)
			merlon := parapet * ground.Coverage(merlonPitch*.32-paint.DistanceToMultiple(wall.Local(at.Vec).X, merlonPitch))
			cv.clearTrees(i, 1)
			cv.blendPrelit(i, cv.masonry(at.Vec).Mul(.8-.25*parapet+.6*merlon), cv.height.Cells[i]+tall, ground.Coverage(at.Inside))
		}
	}
	for n, p := range r.Path {
		axis := r.Path[max(n-1, 0)].boxTo(r.Path[min(n+1, len(r.Path)-1)], 0).Axis
		cv.bastion(paint.NewBox(paint.Vec(p), axis, paint.V(14, 12)), n%2 == 1)
	}
}

func (cv *canvas) bastion(plan paint.Box, roofed bool) {
	top := cv.Read(cv.height, plan.Centre) + 3
	for i, at := range cv.withinMitred(plan, 6) {
		q, parapet := plan.Local(at.Vec), ground.Coverage(2.2-at.Inside)
		merlon := parapet * ground.Coverage(1.9-paint.DistanceToMultiple(q.X+q.Y, 6))
		cv.clearTrees(i, 1)
		cv.blendPrelit(i, cv.masonry(at.Vec).Mul(.8-.25*parapet+.6*merlon), top, ground.Coverage(at.Inside))
	}
	if roofed {
		cv.house(paint.NewBox(plan.Centre.Add(paint.V(0, 2)), plan.Axis, plan.Half.Sub(paint.V(3, 4))), paint.Hex(0x4a5c5e))
	}
}

// masonry is the colour of mossy granite blocks.
func (cv *canvas) masonry(p paint.Vec) paint.Colour {
	stone := cv.noise("masonry")
	c := paint.Hex(0x9c9a86).Mul(1 + .35*stone.Fractal(p, 3, 2))
	return c.Mix(paint.Hex(0x546844), .7*paint.Smoothstep(.05, .45, stone.Fractal(p, 19, 3)))
}
