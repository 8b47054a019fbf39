package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// roadway is asphalt with its markings and traffic.
func (cv *canvas) roadway(b box, height float64) {
	b = b.lengthwise()
	cv.fillWith(b, func(p vec) surface {
		marks := stripe(p.Y, stride, .9) * stripe(p.X, 12, 6)
		if end := b.half.X - math.Abs(p.X); end < 9 {
			marks = stripe(p.Y, 3.6, 1.8) * paint.Clamp(end-2)
		}
		return matt(0x4c4a4a, height).shaded(1 + .75*marks + .2*cv.noise.At(b.at(p.X, p.Y), 25))
	})
	for _, cell := range b.cells(26, stride) {
		if cv.chance(.35) {
			cv.car(cell.turned(180*float64(cv.dice.IntN(2))).part(cv.uniform(-6, 6), -b.half.Y/2, 4.4, 2), height)
		}
	}
}

func (cv *canvas) car(b box, road float64) {
	cv.fill(b.rounded(1.2), matt(cv.pick(0xb0b4b8, 0x303840, 0x587890, 0x907060), road+2.5))
	cv.fill(b.part(1.4, 0, .8, 1.6), matt(0x182028, road+2.5))
	cv.addLamp(lamp{b.at(9, 0), interior, road + 6, 7, .9})
}

// street is a roadway with lamps on alternate sides.
func street(cv *canvas, b box) {
	b = b.lengthwise()
	cv.roadway(b.part(0, 0, b.half.X, b.half.Y-2.5), 0)
	side := 1.0
	for _, cell := range b.cells(50, stride) {
		cv.streetLamp(cell.at(0, side*(b.half.Y-3)), warm)
		side = -side
	}
}

// avenue is two streets with trees between them.
func avenue(cv *canvas, b box) {
	b = b.lengthwise()
	for _, side := range []float64{-1, 1} {
		street(cv, b.part(0, side*(b.half.Y/2+1), b.half.X, b.half.Y/2-1))
	}
	for _, cell := range b.inset(10).cells(17, stride) {
		cv.tree(cell.centre, cv.uniform(4.5, 6.5))
	}
}

// bridge carries a street on cables from two pairs of pylons.
func bridge(cv *canvas, b box) {
	const deck = 14
	b = b.lengthwise()
	cv.fill(b, matt(0x8c8c8c, deck))
	cv.roadway(b.part(0, 0, b.half.X, b.half.Y-5), deck)
	for _, side := range []float64{-1, 1} {
		for _, cell := range b.cells(30, stride) {
			at := cell.at(0, side*(b.half.Y-2))
			cv.bulb(at, warm, deck)
			cv.addLamp(lamp{at, warm, deck + 9, 26, .85})
		}
		for _, x := range []float64{-b.half.X * .45, b.half.X * .45} {
			pylon := b.part(x, side*(b.half.Y+13), 5, 5)
			for stay := -4.0; stay <= 4; stay++ {
				cv.fill(line(pylon.centre, b.at(x+stay*b.half.X/9, side*b.half.Y), .9), matt(0x98a8b8, 2).glowing(cool, .13))
			}
			cv.fill(pylon, matt(0xb0b8c0, 36))
			cv.floodlight(pylon.centre, cool)
		}
	}
}

// trussBridge carries a street through steel girders.
func trussBridge(cv *canvas, b box) {
	const deck = 12
	b = b.lengthwise()
	cv.fill(b, matt(0x707478, deck))
	cv.roadway(b.part(0, 0, b.half.X, b.half.Y-4), deck)
	cv.truss(b.part(0, 0, b.half.X-14, b.half.Y), matt(0x78a0a0, deck+5), 2)
	for _, cell := range b.cells(42, b.half.Y) {
		at := cell.at(0, math.Copysign(cell.half.Y+1, b.own(cell.centre).Y))
		cv.bulb(at, interior, deck)
		cv.addLamp(lamp{at, interior, deck + 12, 30, .8})
	}
}

// truss is two girders along b, cross-braced.
func (cv *canvas) truss(b box, steel surface, gauge float64) {
	for _, cell := range b.cells(2*b.half.Y, stride) {
		x, y := cell.half.X, cell.half.Y
		cv.fill(line(cell.at(-x, -y), cell.at(x, y), gauge*.6), steel.shaded(.85))
		cv.fill(line(cell.at(-x, y), cell.at(x, -y), gauge*.6), steel.shaded(.85))
	}
	for _, side := range []float64{-1, 1} {
		cv.fill(b.part(0, side*b.half.Y, b.half.X, gauge*.6), steel)
	}
}
