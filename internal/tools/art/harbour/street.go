package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// roadway is asphalt with its markings and traffic.
func (cv *canvas) roadway(b paint.Box, height float64) {
	b = b.Lengthwise()
	cv.fillWith(b, func(p paint.Vec) surface {
		marks := stripe(p.Y, undivided, .9) * stripe(p.X, 12, 6)
		if end := b.Half.X - math.Abs(p.X); end < 9 {
			marks = stripe(p.Y, 3.6, 1.8) * paint.Clamp(end-2)
		}
		return matt(0x4c4a4a, height).shaded(1 + .75*marks + .2*cv.noise.At(b.At(p.X, p.Y), 25))
	})
	for _, section := range b.Subdivide(26, undivided) {
		if cv.chance(.35) {
			cv.car(section.Turned(180*float64(cv.dice.IntN(2))).Part(cv.uniform(-6, 6), -b.Half.Y/2, 4.4, 2), height)
		}
	}
}

func (cv *canvas) car(b paint.Box, road float64) {
	cv.fill(b.Rounded(1.2), matt(cv.pick(0xb0b4b8, 0x303840, 0x587890, 0x907060), road+2.5))
	cv.fill(b.Part(1.4, 0, .8, 1.6), matt(0x182028, road+2.5))
	cv.addLamp(lamp{b.At(9, 0), interior, road + 6, 7, .9})
}

// street is a roadway with lamps on alternate sides.
func street(cv *canvas, b paint.Box) {
	b = b.Lengthwise()
	cv.roadway(b.Part(0, 0, b.Half.X, b.Half.Y-2.5), 0)
	side := 1.0
	for _, section := range b.Subdivide(50, undivided) {
		cv.streetLamp(section.At(0, side*(b.Half.Y-3)), warm)
		side = -side
	}
}

// avenue is two streets with trees between them.
func avenue(cv *canvas, b paint.Box) {
	b = b.Lengthwise()
	for _, side := range []float64{-1, 1} {
		street(cv, b.Part(0, side*(b.Half.Y/2+1), b.Half.X, b.Half.Y/2-1))
	}
	for _, section := range b.Inset(10).Subdivide(17, undivided) {
		cv.tree(section.Centre, cv.uniform(4.5, 6.5))
	}
}

// bridge carries a street on cables from two pairs of pylons.
func bridge(cv *canvas, b paint.Box) {
	const deck = 14
	b = b.Lengthwise()
	cv.fill(b, matt(0x8c8c8c, deck))
	cv.roadway(b.Part(0, 0, b.Half.X, b.Half.Y-5), deck)
	for _, side := range []float64{-1, 1} {
		for _, section := range b.Subdivide(30, undivided) {
			at := section.At(0, side*(b.Half.Y-2))
			cv.bulb(at, warm, deck)
			cv.addLamp(lamp{at, warm, deck + 9, 26, .85})
		}
		for _, x := range []float64{-b.Half.X * .45, b.Half.X * .45} {
			pylon := b.Part(x, side*(b.Half.Y+13), 5, 5)
			for stay := -4.0; stay <= 4; stay++ {
				cv.fill(paint.BoxBetween(pylon.Centre, b.At(x+stay*b.Half.X/9, side*b.Half.Y), .9), matt(0x98a8b8, 2).glowing(cool, .13))
			}
			cv.fill(pylon, matt(0xb0b8c0, 36))
			cv.floodlight(pylon.Centre, cool)
		}
	}
}

// trussBridge carries a street through steel girders.
func trussBridge(cv *canvas, b paint.Box) {
	const deck = 12
	b = b.Lengthwise()
	cv.fill(b, matt(0x707478, deck))
	cv.roadway(b.Part(0, 0, b.Half.X, b.Half.Y-4), deck)
	cv.truss(b.Part(0, 0, b.Half.X-14, b.Half.Y), matt(0x78a0a0, deck+5), 2)
	for _, section := range b.Subdivide(42, b.Half.Y) {
		at := section.At(0, math.Copysign(section.Half.Y+1, b.Local(section.Centre).Y))
		cv.bulb(at, interior, deck)
		cv.addLamp(lamp{at, interior, deck + 12, 30, .8})
	}
}

// truss is two girders along b, cross-braced.
func (cv *canvas) truss(b paint.Box, steel surface, gauge float64) {
	for _, section := range b.Subdivide(2*b.Half.Y, undivided) {
		x, y := section.Half.X, section.Half.Y
		cv.fill(paint.BoxBetween(section.At(-x, -y), section.At(x, y), gauge*.6), steel.shaded(.85))
		cv.fill(paint.BoxBetween(section.At(-x, y), section.At(x, -y), gauge*.6), steel.shaded(.85))
	}
	for _, side := range []float64{-1, 1} {
		cv.fill(b.Part(0, side*b.Half.Y, b.Half.X, gauge*.6), steel)
	}
}
