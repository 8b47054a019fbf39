package terraces

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A river crosses the whole field, meandering about the line y.
type river struct{ y, width float64 }

// inside is how far from the nearer bank p lies; negative on land.
func (r river) inside(p paint.Vec) float64 {
	return r.width/2 - math.Abs(p.Y+r.y-26*math.Sin((p.X-600)/135))
}

func (r river) valley() box { return plot{fieldWidth / 2, r.y, 1000, r.width + 140, 0}.box() }

func (r river) clearHills(cv site) {
	for i, at := range cv.within(r.valley(), 0, valleyWidth) {
		cv.limitClearance(i, -r.inside(at.Vec)-8)
	}
}

func (r river) build(cv site) {
	banks, flow, sky := noise("banks"), noise("flow"), noise("sky")
	for i, at := range cv.within(r.valley(), 0, 0) {
		p := at.Vec
		rough, channel := banks.Fractal(p, 9, 2), r.inside(p)
		in := channel + 18*banks.Fractal(p, 80, 3)
		cv.pave(i, paint.Ramp(.5+rough, 0x405c32, 0x667638), 0, edge(in+32))
		cv.treeDensity.Cells[i] += paint.Smoothstep(-38, -26, in) * paint.Smoothstep(-.2, .3, banks.At(p, 90))
		depth := min(in, 46-95*banks.Fractal(paint.V(p.X*.35, p.Y), 52, 3)-44*paint.Smoothstep(170, 0, math.Abs(p.X-240)))
		cv.pave(i, paint.Ramp(-depth/12+.5*rough, 0x686448, 0x968a62, 0x6c7844), -2, paint.Smoothstep(-13, -8, in+8*rough))
		water := paint.Ramp(depth/50, 0x648068, 0x3a6e6c, 0x26586a, 0x1f4a62).Mix(mirroredSky(p, sky, 0), .25)
		ripple := flow.Fractal(paint.V(p.X*.2, channel+.1*p.Y), 6, 3)
		cv.pavePrelit(i, water.Mul(1+.25*ripple).Mix(paint.Hex(0xb4b08c), .45*paint.Smoothstep(.22, .5, ripple)), -3, paint.Smoothstep(-1, 1.5, depth))
	}
}

// A bridge is a stone deck with parapets, on piers with pointed cutwaters.
type bridge struct{ plot }

func (g bridge) build(cv site) {
	b, stone := g.box(), paint.Hex(0x86826e)
	for _, along := range []float64{-52, 0, 52} {
		pier := b.part(along, 0, 16, g.width+36)
		for i, at := range cv.within(pier, 0, 1) {
			q := pier.local(at.Vec)
			cv.pave(i, stone.Mul(.85), 6-.5*math.Abs(q.X), edge(min(at.inside, (pier.half.Y-math.Abs(q.Y))*.7-math.Abs(q.X))))
		}
	}
	for i, at := range cv.within(b, 0, 1) {
		q := b.local(at.Vec)
		height := 1.5 + 14*paint.Smoothstep(b.half.X, b.half.X*.3, math.Abs(q.X))
		cv.pave(i, flagstones(q, g.dice()), height, edge(at.inside))
		cv.pave(i, stone.Mul(1.1-.3*edge(.6-offGrid(q.X, 13))), height+4, edge(min(at.inside, math.Abs(q.Y)-roadHalfWidth)))
	}
}

func flagstones(q paint.Vec, dice paint.Noise) paint.Colour {
	row, v := split(q.X / 9)
	col, u := split(q.Y/14 + float64(row)/2)
	return paint.Ramp(dice.Roll(row, col), 0x6e6a58, 0x7e7862).Mul(1 - .18*edge(.9-min(u*14, v*9)))
}

// A pond is a reservoir with lotus in its shallows, and a pavilion at the end
// of a causeway.
type pond struct{ plot }

func (d pond) clearHills(cv site) { cv.keepHillsOff(d.box(), d.width/2) }

func (d pond) build(cv site) {
	b, dice, sky := d.box(), d.dice(), noise("sky")
	for i, at := range cv.within(b, d.width/2, 50) {
		in := at.inside + 44*dice.Fractal(at.Vec, 100, 2)
		cv.pave(i, paint.Hex(0x566c36), 2, edge(in+20))
		cv.treeDensity.Cells[i] += .5 * edge(in+24) * edge(-in-12)
		cv.pave(i, paint.Hex(0x84795a), 2, edge(in+5))
		cv.pavePrelit(i, mirroredSky(at.Vec, sky, .1).Mix(paint.Hex(0x1f4c5c), .65*paint.Smoothstep(-10, 60, in)), -1, edge(in))
		lotus := paint.Smoothstep(0, .15, dice.Fractal(at.Vec, 45, 2)+.25-in/110) * paint.Smoothstep(-.15, .1, dice.At(at.Vec, 5))
		cv.blendAlbedo(i, paint.Hex(0x4c8048), lotus*edge(in))
	}
	walk := b.part(0, b.half.Y/2+6, 9, b.half.Y+12)
	for i, at := range cv.within(walk, 0, 1) {
		cv.pave(i, paint.Hex(0x7c6444).Mul(1+.1*math.Sin(at.Y*1.6)), 4, edge(at.inside))
	}
	cv.court(b.part(0, 0, 62, 56))
	cv.tiledHouse(b.part(0, 0, 42, 36), paint.Hex(glazedTile), 8)
}
