package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A breakwater is a straight concrete wall on a bank of tumbled blocks. The sea
// strikes its left side and pours over.
type breakwater struct {
	from, to paint.Vec
	beacon   bool // whether one stands at its far end
}

func (b breakwater) build(cv *canvas) {
	run, n := b.to.Sub(b.from), cv.noise.Variant(70)
	axis := run.Unit()
	for i, p := range cv.Around(b.from.Add(run.Mul(.5)), run.Len()/2+50) {
		off, q := paint.DistanceToSegment(p, b.from, b.to), p.Sub(b.from).InFrame(axis)
		if off > 46 {
			continue
		}
		block := voronoiAt(n, p, 9)
		if bank := 32 - paint.DistanceToSegment(block.centre, b.from, b.to); bank > 7*block.roll && cv.height.Cells[i] < 12 {
			tilt := p.Sub(block.centre).Dot(paint.Heading(3600 * block.roll))
			c := paint.Ramp(bank/24+.3*block.roll, 0x1a2526, 0x39423f, 0x555a55)
			cv.blendAwash(i, 1, min(11, bank*.3+.5*tilt+3*paint.Smoothstep(0, .3, block.rim)), c.Mul(.5+.5*paint.Smoothstep(0, .2, block.rim)))
		}
		slab := .92 + .14*n.Roll(paint.Floor(q.X/24), 0) - .35*ground.Coverage(.4-paint.DistanceToMultiple(q.X, 24)) + .4*n.Fractal(p, 12, 4)
		parapet := ground.Coverage(-q.Y - 7)
		cv.blendAwash(i, ground.Coverage(12-off), 13+3*parapet, paint.Hex(0x505652).Mul(slab+.15*parapet))

		overtopped := paint.Smoothstep(.15, .55, n.At(paint.V(0, p.Y-.6*p.X), 75))
		runnels := paint.Smoothstep(-.25, .3, n.Fractal(paint.V(p.X*.3, p.Y-.6*p.X), 8, 3))
		cv.blendMist(i, .75*overtopped*runnels*paint.Smoothstep(46, 18, off), paint.Hex(0x94aeac))
	}
	for along := 50.0; along < run.Len()-60; along += 118 {
		roll := n.Roll(int(along), int(b.to.Y))
		cv.splash(b.from.Add(axis.Mul(along+36*roll)).Sub(axis.Perp().Mul(28)), 20+26*math.Abs(1-2*roll))
	}
	if b.beacon {
		for i, p := range cv.Around(b.to, 22) {
			cv.clearMist(i, ground.Coverage(20-p.Sub(b.to).Len()))
			cv.blendAwash(i, ground.Coverage(20-p.Sub(b.to).Len()), 16, paint.Hex(0x666a62).Mul(1+.4*n.Fractal(p, 12, 4)))
		}
		cv.tower(b.to, 8, 22, 16)
	}
}
