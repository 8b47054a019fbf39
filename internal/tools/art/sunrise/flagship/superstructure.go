package flagship

import "eaglesnake/internal/tools/art/paint"

// The heights of the superstructure's decks.
const (
	shelterDeck = 12
	upperDeck   = 24
)

func (cv *canvas) drawSuperstructure() {
	shelter := polygon(0, 8634, 158, 8634, 176, 8660, 176, 9060, 150, 9110, 150, 9230, 70, 9290, 0, 9290)
	cv.build(shelter, bevel(shelterDeck, 9), riveted(13, edged(gunmetal, 9, plated(steel, 44, 44))))
	for y := range steps(8720, 92, 4) {
		cv.drawLifeboat(195, y)
	}
	upper := octagon(0, 8930, 146, 150, 44)
	cv.build(upper, bevel(upperDeck, 8), edged(orange, 8, plated(gunmetal, 30, 60)))
	cv.mark(upper.inset(9).border(2.5), flat(ivory))
	cv.vent(88, 8848, 30, 26, upperDeck)
	for x := range steps(56, 26, 3) {
		cv.hatch(x, 9028, 10, upperDeck)
	}
	cv.pipe(paint.V(9, 8880), paint.V(9, 9060), 6, upperDeck, steel)
	cv.drawFunnel(8700, shelterDeck)
	cv.drawFunnel(8838, upperDeck)
	cv.drawBridge()
}

func (cv *canvas) drawLifeboat(x, y float64) {
	for _, end := range [...]float64{-18, 18} {
		cv.build(rect(x-6, y+end, 20, 2), bevel(4, 1), flat(silver))
	}
	boat := pill(x, y, 10, 34)
	cv.build(boat, round(3, 10), banded(x, y+16, 9, flat(orange)))
	cv.mark(pill(x, y-10, 3.5, 10), flat(iron))
}

func (cv *canvas) drawFunnel(y, deck float64) {
	cv.build(pill(0, y, 40, 56), bevel(deck+8, 6), flat(gunmetal))
	stack := pill(0, y, 32, 47)
	cv.build(stack, bevel(deck+28, 9), edged(orange, 9, flat(ivory)))
	cv.build(stack.inset(13), ridge(deck+24, -.7), flat(soot))
	for bar := range steps(y-18, 18, 3) {
		cv.build(rect(0, bar, 20, 1.6), bevel(deck+27, 1), flat(gunmetal))
	}
}

// drawBridge draws a tower in the shape of a hawk's head, with a ruff of feathers.
func (cv *canvas) drawBridge() {
	const y = 9150
	for n := range steps(0, 1, 6) {
		cv.feather(paint.V(40-n*6, y+10-n*8), -8-n*15, 104, 16, 27+n)
	}
	tier := func(half, front, top float64) shape {
		s := polygon(0, y-half*.8, half*.65, y-half*.8, half, y-half*.4, half, y+front*.45, half*.45, y+front*.85, 0, y+front)
		cv.build(s, bevel(top, 10), edged(gunmetal, 10, plated(silver, 26, 34)))
		return s
	}
	for _, t := range [...]struct{ half, front, top float64 }{{82, 116, 44}, {56, 82, 60}} {
		glazing := tier(t.half, t.front, t.top).inset(2.5).border(5.5).within(rect(0, y+t.front, t.half, t.front*.62))
		cv.mark(glazing.inset(-1), flat(soot))
		for x := range steps(6, 12, int(t.half/12)) {
			cv.light(rect(x, y+t.front/2, 4.6, t.front).within(glazing), 3)
		}
	}
	cv.build(polygon(0, y+20, 17, y+48, 13, y+104, 0, y+152), ridge(62, .7), flat(brass))
	cv.build(disc(0, y-2, 26), bevel(68, 4), flat(gunmetal))
	cv.build(disc(0, y-2, 19), round(68, 19), flat(ivory))
	cv.build(pill(0, y-2, 66, 4), round(84, 4), flat(silver))
	cv.build(pill(62, y-2, 4, 12), round(85, 4), flat(orange))
}
