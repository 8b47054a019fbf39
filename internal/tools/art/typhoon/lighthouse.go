package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A lighthouse stands on its own rock, beside the keeper's house.
type lighthouse struct{ x, y float64 }

func (l lighthouse) build(cv *canvas) {
	const yard = 27 // its height
	centre := ground.FromLayout(l.x, l.y)
	stack{l.x, l.y, 86, yard - 2}.build(cv)
	for i, p := range cv.Around(centre, 60) {
		q := p.Sub(centre).InFrame(paint.Heading(14))
		if in := paint.InsideRect(q.Sub(paint.V(4, 12)), 27, 36); in > -1 {
			paving := paint.Hex(0x555850).Mul(.8 + .3*paint.Smoothstep(0, .2, voronoiAt(cv.noise, p, 5).rim) + .4*cv.noise.Fractal(p, 14, 3))
			cv.blendSolid(i, ground.Coverage(in), yard+3*ground.Coverage(2.5-in), paving.Mul(1+.3*ground.Coverage(2.5-in)))
		}
		house := q.Sub(paint.V(4, 30))
		slates := paint.Hex(0x3d5866).Mul(1 - .25*ground.Coverage(.4-paint.DistanceToMultiple(house.X, 3)))
		cv.blendSolid(i, ground.Coverage(paint.InsideRect(house, 20, 11)), yard+15-.8*math.Abs(house.Y), slates)
		cv.blendSolid(i, ground.Coverage(paint.InsideRect(house.Sub(paint.V(12, 0)), 2, 3)), yard+19, paint.Hex(0x77766c))
	}
	cv.lightBeam(cv.tower(centre, 14, 48, yard), paint.Heading(-24))
}

// tower paints a banded tower that leans up the picture, as a tall thing does
// when seen from above, and returns the place of its lamp.
func (cv *canvas) tower(foot paint.Vec, radius, length, base float64) paint.Vec {
	lean := paint.V(-.18, -1).Mul(length)
	for step := 0.0; step <= 1; step += 1.0 / 64 {
		centre, r := foot.Add(lean.Mul(step)), radius*(1-.28*step)
		band := paint.Hex(0xa5a89e)
		if int(step*5)%2 == 1 {
			band = paint.Hex(0x5e302c)
		}
		for i, p := range cv.Around(centre, r+1) {
			off := p.Sub(centre)
			cv.blendSolid(i, ground.Coverage(r-off.Len()), base+length*.5, band.Mul(.85-.4*off.X/r))
			cv.clearMist(i, ground.Coverage(r-off.Len()))
		}
	}
	lamp := foot.Add(lean)
	for i, p := range cv.Around(lamp, radius+3) {
		d, cupola := p.Sub(lamp).Len()/radius, p.Sub(lamp.Add(lean.Mul(.08))).Len()
		cv.blendSolid(i, ground.Coverage((.95-d)*radius), base+length*.5+1, paint.Hex(0x22282c).Mul(1+1.6*paint.Smoothstep(.75, .9, d)))
		cv.blendSolid(i, ground.Coverage((.6-d)*radius), base+length*.5+1, paint.Hex(0xcfc58a))
		cv.blendSolid(i, ground.Coverage(.58*radius-cupola), base+length*.5+9-cupola, paint.Hex(0x39685c))
	}
	return lamp
}

// lightBeam lays a lamp's beam through the spray.
func (cv *canvas) lightBeam(lamp, way paint.Vec) {
	const length = 380
	for i, p := range cv.Around(lamp, length) {
		q := p.Sub(lamp).InFrame(way)
		if q.X > 5 {
			beam := paint.Smoothstep(1, .35, math.Abs(q.Y)/(5+.17*q.X)) * paint.Smoothstep(length, -60, q.X) * paint.Smoothstep(5, 12, q.X)
			cv.blendMist(i, .55*beam, paint.Hex(0xc4cba0))
		}
	}
}
