package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// rusty returns how paint of the given colour has weathered at p.
func (cv *canvas) rusty(rgb uint32, p paint.Vec, age float64) paint.Colour {
	n := cv.noise.Variant(60)
	rust := paint.Smoothstep(.35, -.05, n.Fractal(p, 15, 4)+.35-.5*age)
	return paint.Hex(rgb).Mix(paint.Hex(0x45352b), .6*rust).Mul(1 + .25*n.Fractal(p, 4, 2))
}

// pipe paints a round steel member from a to b.
func (cv *canvas) pipe(a, b paint.Vec, radius, height float64, rgb uint32) {
	for i, p := range cv.Around(a.Add(b).Mul(.5), b.Sub(a).Len()/2+radius+1) {
		if off := paint.DistanceToSegment(p, a, b); off < radius+1 {
			cv.blendSolid(i, ground.Coverage(radius-off), height+math.Sqrt(max(0, radius*radius-off*off)), cv.rusty(rgb, p, .4))
		}
	}
}

// truss paints a lattice girder from a to b, which narrows toward b.
func (cv *canvas) truss(a, b paint.Vec, half, height float64, rgb uint32) {
	run := b.Sub(a)
	bays := int(run.Len() / (1.3 * half))
	joint := func(bay int, side float64) paint.Vec {
		t := float64(bay) / float64(bays)
		return a.Add(run.Mul(t)).Add(run.Unit().Perp().Mul(side * half * (1 - .6*t)))
	}
	for _, side := range []float64{-1, 1} {
		for bay := range bays {
			cv.pipe(joint(bay, side), joint(bay+1, -side), .5+half/28, height, rgb)
		}
		cv.pipe(joint(0, side), joint(bays, side), .7+half/14, height+1, rgb)
	}
}

// container paints a ribbed steel box, its colour chosen by roll. It stands at
// the given height, or floats at 0.
func (cv *canvas) container(centre, axis paint.Vec, height, roll float64) {
	colours := [...]uint32{0x324c5e, 0x573a34, 0x3a5246, 0x5f625e, 0x575138}
	for i, p := range cv.Around(centre, 16) {
		q := p.Sub(centre).InFrame(axis)
		share := ground.Coverage(paint.InsideRect(q, 13, 5))
		c := cv.rusty(colours[int(roll*float64(len(colours)))], p, .15).Mul(.88 + .2*ground.Coverage(paint.DistanceToMultiple(q.X, 2.7)-.6))
		if height > 0 {
			cv.blendSolid(i, share, height, c)
		} else {
			cv.blendAwash(i, share*paint.Smoothstep(-18, 2, q.X), 3+q.X*.2, c)
		}
	}
}

// A derrick is a drilling tower that has toppled into the sea.
type derrick struct{ from, to paint.Vec }

func (d derrick) build(cv *canvas) {
	axis := d.to.Sub(d.from).Unit()
	for i, p := range cv.Around(d.from, 80) {
		q := p.Sub(d.from).InFrame(axis)
		afloat := paint.Smoothstep(34, 4, q.Y+30*cv.noise.Fractal(p, 20, 3))
		plates := 1 - .35*ground.Coverage(.4-paint.DistanceToGrid(q, 14, 14)) + .4*ground.Coverage(3-paint.InsideRect(q, 44, 50))
		cv.blendAwash(i, ground.Coverage(paint.InsideRect(q, 44, 50))*afloat, max(0, 10-.3*q.Y), cv.rusty(0x525f68, p, .35).Mul(plates))
	}
	cv.truss(d.from, d.to, 30, 14, 0x82847a)
	cv.splash(d.from.Add(paint.V(-46, -44)), 30)
}
