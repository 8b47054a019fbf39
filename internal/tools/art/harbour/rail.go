package harbour

import "math"

// railYard is sidings with trains standing on them, and crossovers between.
func railYard(c *canvas, b box) {
	b = b.lengthwise()
	c.fill(b, matt(0x504a44, 0))
	sidings := b.cells(2*stride, 14)
	for n, siding := range sidings {
		c.track(siding)
		if n > 0 {
			x := c.roll(-.7, .7) * b.half.X
			c.track(line(sidings[n-1].at(x-35, 0), siding.at(x+35, 0), 8))
		}
	}
	for _, siding := range sidings {
		for _, train := range siding.cells(170, stride) {
			if c.chance(.5) {
				c.train(train.part(0, 0, train.half.X*c.roll(.5, .95), 4.2))
			}
		}
	}
	for _, cell := range b.cells(115, 90) {
		c.floodlight(cell.at(c.roll(-20, 20), 0), c.pick(cool, warm))
	}
}

func (c *canvas) track(b box) {
	c.cover(b.part(0, 0, b.half.X, 4), func(p vec) surface {
		return matt(0x605850, 0).shaded(1-.35*stripe(p.X, 4, 1.8)).mix(matt(0xb0b4b8, 0), stripe(math.Abs(p.Y)-2.3, stride, .8))
	})
}

func (c *canvas) train(b box) {
	rgb, tankers := c.pick(0x8c6450, 0x587868, 0x8890a0, 0x486484), c.chance(.3)
	for _, cell := range b.cells(27, stride) {
		wagon := cell.part(0, 0, cell.half.X-1, cell.half.Y)
		if tankers {
			wagon = wagon.rounded(4)
		}
		if c.vacant(wagon) {
			c.pitchedRoof(wagon, rgb, 6, false)
		}
	}
}

// station is a train shed of glass vaults, lit from within.
func station(c *canvas, b box) {
	for _, vault := range c.storeys(b, 2, 20).cells(stride, 44) {
		c.cover(vault, func(p vec) surface {
			across := p.Y / vault.half.Y
			s := matt(0x8494a4, 28-8*across*across).shaded(moonward(v(0, across)))
			rib := stripe(p.X, 12, 2.4)
			if math.Abs(across) < .42 {
				return s.shaded(.6).glowing(interior, .3*(1-rib)*(1-stripe(p.Y, 5, 1))*(1+.7*c.noise.At(vault.at(p.X, p.Y), 25)))
			}
			return s.shaded(1 + .25*rib)
		})
	}
}
