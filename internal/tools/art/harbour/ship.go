package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// insideHull is the outline of a vessel that fills b, with its bow along the axis.
func insideHull(b paint.Box) func(paint.Vec) float64 {
	return func(p paint.Vec) float64 {
		bow := paint.Clamp((p.X - b.Half.X + 2.6*b.Half.Y) / (2.6 * b.Half.Y))
		stern := paint.Clamp((b.Half.Y - b.Half.X - p.X) / b.Half.Y)
		return min(b.Half.Y*(1-bow*bow-.4*stern*stern)-math.Abs(p.Y), b.Half.X-math.Abs(p.X))
	}
}

// hull draws a moored ship with a lit deckhouse aft, and returns its cargo deck.
func (cv *canvas) hull(b paint.Box, deck uint32) paint.Box {
	b = b.Lengthwise()
	inside := insideHull(b)
	cv.fillShape(b, inside, func(p paint.Vec) surface { return matt(0x909498, 6).mix(matt(deck, 4), paint.Clamp(inside(p)-1.2)) })
	house := b.Part(26-b.Half.X, 0, b.Half.Y-4, 14).Turned(-90)
	cv.flatRoof(cv.storeys(house, 2, 18), 0xa8acb0, 18)
	cv.dome(paint.Disc(house.At(0, 3), 4), 0x485058, 25, .8)
	cv.streetLamp(b.At(b.Half.X-12, 0), interior)
	cv.floodlight(b.At(44-b.Half.X, 0), interior)
	cv.addLamp(lamp{b.At(b.Half.X*.3, 0), interior, 24, 60, .6})
	return b.Part(22-b.Half.Y, 0, b.Half.X-22-b.Half.Y, b.Half.Y-4)
}

func freighter(cv *canvas, b paint.Box) {
	for _, slot := range cv.hull(b, 0x585048).Subdivide(25, 8) {
		if cv.chance(.88) {
			cv.container(slot.Inset(.6), 4)
		}
	}
}

func tanker(cv *canvas, b paint.Box) {
	deck := cv.hull(b, 0x486858)
	cv.fill(deck.Part(0, 0, deck.Half.X, 1.8), matt(0xa0a8a8, 7))
	for _, section := range deck.Subdivide(26, deck.Half.Y) {
		cv.fill(section.Part(10, 0, .7, section.Half.Y), matt(0x909898, 6))
		cv.dome(paint.Disc(section.Centre, 3.2), 0x909890, 7, .8)
	}
}

// marina is pontoons with fishing boats tied up along them.
func marina(cv *canvas, b paint.Box) {
	for _, berth := range seaward(b).Subdivide(undivided, 74) {
		for _, section := range berth.Inset(4).Subdivide(13, berth.Half.Y) {
			if !cv.chance(.75) {
				continue
			}
			side := math.Copysign(1, berth.Local(section.Centre).Y)
			boat := section.Part(0, 0, cv.uniform(10, 14), 4.3).Turned(90*side + cv.uniform(-6, 6))
			paintwork := matt(cv.pick(0xa8acb0, 0x6890a8, 0x907860), -1)
			cv.fillShape(boat, insideHull(boat), func(p paint.Vec) surface { return paintwork.shaded(1 - .4*paint.Clamp(insideHull(boat)(p)-1)) })
			cv.fill(boat.Part(-3, 0, 3.4, 2.4), matt(0xb8bcc0, 4))
			if cv.chance(.25) {
				cv.bulb(boat.At(3, 0), interior, 2)
				cv.addLamp(lamp{boat.Centre, interior, 10, 16, .7})
			}
		}
		cv.fill(berth.Part(0, 0, berth.Half.X, 2.5), matt(0x988870, 0))
		cv.streetLamp(berth.At(berth.Half.X-2, 0), cool)
	}
}

// lighthouse is a mole of boulders with a light at its seaward end.
func lighthouse(cv *canvas, b paint.Box) {
	b = seaward(b)
	for _, section := range b.Subdivide(7, 7) {
		cv.dome(paint.Disc(section.At(cv.uniform(-2, 2), cv.uniform(-3, 3)), cv.uniform(3, 5.5)), 0x787c80, cv.uniform(-2, 2), 1.1)
	}
	cv.fill(b.Part(0, 0, b.Half.X, 5), matt(0x949088, 3))
	for _, section := range b.Subdivide(50, undivided) {
		cv.streetLamp(section.Centre, warm)
	}
	head := b.Part(b.Half.X-18, 0, 19, 19).Rounded(8)
	cv.fill(head, matt(0x949088, 3))
	cv.pitchedRoof(cv.storeys(head.Part(0, 0, 9, 14).Turned(b.Axis.X*90-90), 3, 36), 0x88a8a8, 36, true)
	cv.floodlight(head.At(14, 0), cool)
}
