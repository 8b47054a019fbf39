package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// roadway is asphalt with its markings and traffic.
func (c *canvas) roadway(b box, height float64) {
	b = b.lengthwise()
	c.cover(b, func(p vec) surface {
		marks := stripe(p.Y, stride, .9) * stripe(p.X, 12, 6)
		if end := b.half.X - math.Abs(p.X); end < 9 {
			marks = stripe(p.Y, 3.6, 1.8) * paint.Clamp(end-2)
		}
		return matt(0x4c4a4a, height).shaded(1 + .75*marks + .2*c.noise.At(b.at(p.X, p.Y), 25))
	})
	for _, cell := range b.cells(26, stride) {
		if c.chance(.35) {
			c.car(cell.turned(180*float64(c.dice.IntN(2))).part(c.roll(-6, 6), -b.half.Y/2, 4.4, 2), height)
		}
	}
}

func (c *canvas) car(b box, road float64) {
	c.fill(b.rounded(1.2), matt(c.pick(0xb0b4b8, 0x303840, 0x587890, 0x907060), road+2.5))
	c.fill(b.part(1.4, 0, .8, 1.6), matt(0x182028, road+2.5))
	c.shine(lamp{b.at(9, 0), interior, road + 6, 7, .9})
}

// street is a roadway with lamps on alternate sides.
func street(c *canvas, b box) {
	b = b.lengthwise()
	c.roadway(b.part(0, 0, b.half.X, b.half.Y-2.5), 0)
	side := 1.0
	for _, cell := range b.cells(50, stride) {
		c.streetLamp(cell.at(0, side*(b.half.Y-3)), warm)
		side = -side
	}
}

// avenue is two streets with trees between them.
func avenue(c *canvas, b box) {
	b = b.lengthwise()
	for _, side := range []float64{-1, 1} {
		street(c, b.part(0, side*(b.half.Y/2+1), b.half.X, b.half.Y/2-1))
	}
	for _, cell := range b.inset(10).cells(17, stride) {
		c.tree(cell.centre, c.roll(4.5, 6.5))
	}
}

// bridge carries a street on cables from two pairs of pylons.
func bridge(c *canvas, b box) {
	const deck = 14
	b = b.lengthwise()
	c.fill(b, matt(0x8c8c8c, deck))
	c.roadway(b.part(0, 0, b.half.X, b.half.Y-5), deck)
	for _, side := range []float64{-1, 1} {
		for _, cell := range b.cells(30, stride) {
			at := cell.at(0, side*(b.half.Y-2))
			c.bulb(at, warm, deck)
			c.shine(lamp{at, warm, deck + 9, 26, .85})
		}
		for _, x := range []float64{-b.half.X * .45, b.half.X * .45} {
			pylon := b.part(x, side*(b.half.Y+13), 5, 5)
			for stay := -4.0; stay <= 4; stay++ {
				c.fill(line(pylon.centre, b.at(x+stay*b.half.X/9, side*b.half.Y), .9), matt(0x98a8b8, 2).glowing(cool, .13))
			}
			c.fill(pylon, matt(0xb0b8c0, 36))
			c.floodlight(pylon.centre, cool)
		}
	}
}

// trussBridge carries a street through steel girders.
func trussBridge(c *canvas, b box) {
	const deck = 12
	b = b.lengthwise()
	c.fill(b, matt(0x707478, deck))
	c.roadway(b.part(0, 0, b.half.X, b.half.Y-4), deck)
	c.lattice(b.part(0, 0, b.half.X-14, b.half.Y), matt(0x78a0a0, deck+5), 2)
	for _, cell := range b.cells(42, b.half.Y) {
		at := cell.at(0, math.Copysign(cell.half.Y+1, b.own(cell.centre).Y))
		c.bulb(at, interior, deck)
		c.shine(lamp{at, interior, deck + 12, 30, .8})
	}
}

// lattice is two girders along b, cross-braced.
func (c *canvas) lattice(b box, steel surface, gauge float64) {
	for _, cell := range b.cells(2*b.half.Y, stride) {
		x, y := cell.half.X, cell.half.Y
		c.fill(line(cell.at(-x, -y), cell.at(x, y), gauge*.6), steel.shaded(.85))
		c.fill(line(cell.at(-x, y), cell.at(x, -y), gauge*.6), steel.shaded(.85))
	}
	for _, side := range []float64{-1, 1} {
		c.fill(b.part(0, side*b.half.Y, b.half.X, gauge*.6), steel)
	}
}
