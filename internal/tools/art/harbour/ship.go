package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// insideHull is the outline of a vessel that fills b, with its bow along the axis.
func insideHull(b box) func(vec) float64 {
	return func(p vec) float64 {
		bow := paint.Clamp((p.X - b.half.X + 2.6*b.half.Y) / (2.6 * b.half.Y))
		stern := paint.Clamp((b.half.Y - b.half.X - p.X) / b.half.Y)
		return min(b.half.Y*(1-bow*bow-.4*stern*stern)-math.Abs(p.Y), b.half.X-math.Abs(p.X))
	}
}

// hull draws a moored ship with a lit deckhouse aft, and returns its cargo deck.
func (cv *canvas) hull(b box, deck uint32) box {
	b = b.lengthwise()
	inside := insideHull(b)
	cv.fillShape(b, inside, func(p vec) surface { return matt(0x909498, 6).mix(matt(deck, 4), paint.Clamp(inside(p)-1.2)) })
	house := b.part(26-b.half.X, 0, b.half.Y-4, 14).turned(-90)
	cv.flatRoof(cv.storeys(house, 2, 18), 0xa8acb0, 18)
	cv.dome(disc(house.at(0, 3), 4), 0x485058, 25, .8)
	cv.streetLamp(b.at(b.half.X-12, 0), interior)
	cv.floodlight(b.at(44-b.half.X, 0), interior)
	cv.addLamp(lamp{b.at(b.half.X*.3, 0), interior, 24, 60, .6})
	return b.part(22-b.half.Y, 0, b.half.X-22-b.half.Y, b.half.Y-4)
}

func freighter(cv *canvas, b box) {
	for _, slot := range cv.hull(b, 0x585048).cells(25, 8) {
		if cv.chance(.88) {
			cv.container(slot.inset(.6), 4)
		}
	}
}

func tanker(cv *canvas, b box) {
	deck := cv.hull(b, 0x486858)
	cv.fill(deck.part(0, 0, deck.half.X, 1.8), matt(0xa0a8a8, 7))
	for _, cell := range deck.cells(26, deck.half.Y) {
		cv.fill(cell.part(10, 0, .7, cell.half.Y), matt(0x909898, 6))
		cv.dome(disc(cell.centre, 3.2), 0x909890, 7, .8)
	}
}

// marina is pontoons with fishing boats tied up along them.
func marina(cv *canvas, b box) {
	for _, berth := range seaward(b).cells(stride, 74) {
		for _, cell := range berth.inset(4).cells(13, berth.half.Y) {
			if !cv.chance(.75) {
				continue
			}
			side := math.Copysign(1, berth.own(cell.centre).Y)
			boat := cell.part(0, 0, cv.uniform(10, 14), 4.3).turned(90*side + cv.uniform(-6, 6))
			paintwork := matt(cv.pick(0xa8acb0, 0x6890a8, 0x907860), -1)
			cv.fillShape(boat, insideHull(boat), func(p vec) surface { return paintwork.shaded(1 - .4*paint.Clamp(insideHull(boat)(p)-1)) })
			cv.fill(boat.part(-3, 0, 3.4, 2.4), matt(0xb8bcc0, 4))
			if cv.chance(.25) {
				cv.bulb(boat.at(3, 0), interior, 2)
				cv.addLamp(lamp{boat.centre, interior, 10, 16, .7})
			}
		}
		cv.fill(berth.part(0, 0, berth.half.X, 2.5), matt(0x988870, 0))
		cv.streetLamp(berth.at(berth.half.X-2, 0), cool)
	}
}

// lighthouse is a mole of boulders with a light at its seaward end.
func lighthouse(cv *canvas, b box) {
	b = seaward(b)
	for _, cell := range b.cells(7, 7) {
		cv.dome(disc(cell.at(cv.uniform(-2, 2), cv.uniform(-3, 3)), cv.uniform(3, 5.5)), 0x787c80, cv.uniform(-2, 2), 1.1)
	}
	cv.fill(b.part(0, 0, b.half.X, 5), matt(0x949088, 3))
	for _, cell := range b.cells(50, stride) {
		cv.streetLamp(cell.centre, warm)
	}
	head := b.part(b.half.X-18, 0, 19, 19).rounded(8)
	cv.fill(head, matt(0x949088, 3))
	cv.pitchedRoof(cv.storeys(head.part(0, 0, 9, 14).turned(b.axis.X*90-90), 3, 36), 0x88a8a8, 36, true)
	cv.floodlight(head.at(14, 0), cool)
}
