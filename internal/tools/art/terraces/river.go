package terraces

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A river crosses the whole field, meandering about the line y.
type river struct{ y, width float64 }

// inside is how far from the nearer bank p lies; negative on land.
func (r river) inside(p paint.Vec) float64 {
	return r.width/2 - math.Abs(p.Y+r.y-26*math.Sin((p.X-600)/135))
}

func (r river) valley() paint.Box {
	return plot{ground.FieldWidth / 2, r.y, 1000, r.width + 140, 0}.box()
}

func (r river) clearHills(cv *canvas) {
	for i, at := range cv.Within(r.valley(), valleyWidth) {
		cv.limitClearance(i, -r.inside(at.Vec)-8)
	}
}

func (r river) build(cv *canvas) {
	banks, flow, sky := noise("banks"), noise("flow"), noise("sky")
	for i, at := range cv.Within(r.valley(), 0) {
		p := at.Vec
		rough, channel := banks.Fractal(p, 9, 2), r.inside(p)
		in := channel + 18*banks.Fractal(p, 80, 3)
		cv.pave(i, paint.Ramp(.5+rough, 0x405c32, 0x667638), 0, ground.Coverage(in+32))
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

func (g bridge) build(cv *canvas) {
	b, stone := g.box(), paint.Hex(0x86826e)
	for _, along := range []float64{-52, 0, 52} {
		pier := b.Part(along, 0, 8, g.width/2+18)
		for i, at := range cv.Within(pier, 1) {
			q := pier.Local(at.Vec)
			cv.pave(i, stone.Mul(.85), 6-.5*math.Abs(q.X), ground.Coverage(min(at.Inside, (pier.Half.Y-math.Abs(q.Y))*.7-math.Abs(q.X))))
		}
	}
	for i, at := range cv.Within(b, 1) {
		q := b.Local(at.Vec)
		height := 1.5 + 14*paint.Smoothstep(b.Half.X, b.Half.X*.3, math.Abs(q.X))
		cv.pave(i, flagstones(q, g.dice()), height, ground.Coverage(at.Inside))
		cv.pave(i, stone.Mul(1.1-.3*ground.Coverage(.6-paint.DistanceToMultiple(q.X, 13))), height+4, ground.Coverage(min(at.Inside, math.Abs(q.Y)-roadHalfWidth)))
	}
}

func flagstones(q paint.Vec, dice paint.Noise) paint.Colour {
	row, v := paint.FloorFract(q.X / 9)
	col, u := paint.FloorFract(q.Y/14 + float64(row)/2)
	return paint.Ramp(dice.Roll(row, col), 0x6e6a58, 0x7e7862).Mul(1 - .18*ground.Coverage(.9-min(u*14, v*9)))
}

// A pond is a reservoir with lotus in its shallows, and a pavilion at the end
// of a causeway.
type pond struct{ plot }

func (d pond) clearHills(cv *canvas) { cv.keepHillsOff(d.box().Rounded(d.width / 2)) }

func (d pond) build(cv *canvas) {
	b, dice, sky := d.box(), d.dice(), noise("sky")
	for i, at := range cv.Within(b.Rounded(d.width/2), 50) {
		in := at.Inside + 44*dice.Fractal(at.Vec, 100, 2)
		cv.pave(i, paint.Hex(0x566c36), 2, ground.Coverage(in+20))
		cv.treeDensity.Cells[i] += .5 * ground.Coverage(in+24) * ground.Coverage(-in-12)
		cv.pave(i, paint.Hex(0x84795a), 2, ground.Coverage(in+5))
		cv.pavePrelit(i, mirroredSky(at.Vec, sky, .1).Mix(paint.Hex(0x1f4c5c), .65*paint.Smoothstep(-10, 60, in)), -1, ground.Coverage(in))
		lotus := paint.Smoothstep(0, .15, dice.Fractal(at.Vec, 45, 2)+.25-in/110) * paint.Smoothstep(-.15, .1, dice.At(at.Vec, 5))
		cv.blendAlbedo(i, paint.Hex(0x4c8048), lotus*ground.Coverage(in))
	}
	walk := b.Part(0, b.Half.Y/2+6, 4.5, b.Half.Y/2+6)
	for i, at := range cv.Within(walk, 1) {
		cv.pave(i, paint.Hex(0x7c6444).Mul(1+.1*math.Sin(at.Y*1.6)), 4, ground.Coverage(at.Inside))
	}
	cv.court(b.Part(0, 0, 31, 28))
	cv.tiledHouse(b.Part(0, 0, 21, 18), paint.Hex(glazedTile), 8)
}
