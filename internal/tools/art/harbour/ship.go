package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// hullDepth is the outline of a vessel that fills b, with its bow along the axis.
func hullDepth(b box) func(vec) float64 {
	return func(p vec) float64 {
		bow := paint.Clamp((p.X - b.half.X + 2.6*b.half.Y) / (2.6 * b.half.Y))
		stern := paint.Clamp((b.half.Y - b.half.X - p.X) / b.half.Y)
		return min(b.half.Y*(1-bow*bow-.4*stern*stern)-math.Abs(p.Y), b.half.X-math.Abs(p.X))
	}
}

// hull draws a moored ship with a lit deckhouse aft, and returns its cargo deck.
func (c *canvas) hull(b box, deck uint32) box {
	b = b.lengthwise()
	depth := hullDepth(b)
	c.carve(b, depth, func(p vec) surface { return matt(0x909498, 6).mix(matt(deck, 4), paint.Clamp(depth(p)-1.2)) })
	house := b.part(26-b.half.X, 0, b.half.Y-4, 14).turned(-90)
	c.flatRoof(c.storeys(house, 2, 18), 0xa8acb0, 18)
	c.dome(disc(house.at(0, 3), 4), 0x485058, 25, .8)
	c.streetLamp(b.at(b.half.X-12, 0), interior)
	c.floodlight(b.at(44-b.half.X, 0), interior)
	c.shine(lamp{b.at(b.half.X*.3, 0), interior, 24, 60, .6})
	return b.part(22-b.half.Y, 0, b.half.X-22-b.half.Y, b.half.Y-4)
}

func freighter(c *canvas, b box) {
	for _, slot := range c.hull(b, 0x585048).cells(25, 8) {
		if c.chance(.88) {
			c.container(slot.inset(.6), 4)
		}
	}
}

func tanker(c *canvas, b box) {
	deck := c.hull(b, 0x486858)
	c.fill(deck.part(0, 0, deck.half.X, 1.8), matt(0xa0a8a8, 7))
	for _, cell := range deck.cells(26, deck.half.Y) {
		c.fill(cell.part(10, 0, .7, cell.half.Y), matt(0x909898, 6))
		c.dome(disc(cell.centre, 3.2), 0x909890, 7, .8)
	}
}

// marina is pontoons with fishing boats tied up along them.
func marina(c *canvas, b box) {
	for _, berth := range seaward(b).cells(stride, 74) {
		for _, cell := range berth.inset(4).cells(13, berth.half.Y) {
			if !c.chance(.75) {
				continue
			}
			side := math.Copysign(1, berth.own(cell.centre).Y)
			boat := cell.part(0, 0, c.roll(10, 14), 4.3).turned(90*side + c.roll(-6, 6))
			finish := matt(c.pick(0xa8acb0, 0x6890a8, 0x907860), -1)
			c.carve(boat, hullDepth(boat), func(p vec) surface { return finish.shaded(1 - .4*paint.Clamp(hullDepth(boat)(p)-1)) })
			c.fill(boat.part(-3, 0, 3.4, 2.4), matt(0xb8bcc0, 4))
			if c.chance(.25) {
				c.bulb(boat.at(3, 0), interior, 2)
				c.shine(lamp{boat.centre, interior, 10, 16, .7})
			}
		}
		c.fill(berth.part(0, 0, berth.half.X, 2.5), matt(0x988870, 0))
		c.streetLamp(berth.at(berth.half.X-2, 0), cool)
	}
}

// lighthouse is a mole of boulders with a light at its seaward end.
func lighthouse(c *canvas, b box) {
	b = seaward(b)
	for _, cell := range b.cells(7, 7) {
		c.dome(disc(cell.at(c.roll(-2, 2), c.roll(-3, 3)), c.roll(3, 5.5)), 0x787c80, c.roll(-2, 2), 1.1)
	}
	c.fill(b.part(0, 0, b.half.X, 5), matt(0x949088, 3))
	for _, cell := range b.cells(50, stride) {
		c.streetLamp(cell.centre, warm)
	}
	head := b.part(b.half.X-18, 0, 19, 19).rounded(8)
	c.fill(head, matt(0x949088, 3))
	c.pitchedRoof(c.storeys(head.part(0, 0, 9, 14).turned(b.axis.X*90-90), 3, 36), 0x88a8a8, 36, true)
	c.floodlight(head.at(14, 0), cool)
}
