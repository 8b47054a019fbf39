package flagship

import "eaglesnake/internal/tools/art/paint"

func (cv *canvas) drawFlightDeck() {
	const deck = 6
	runway := octagon(0, 8228, 138, 378, 26)
	cv.build(runway, bevel(deck, 3), plated(tarmac, 36, 126))
	cv.mark(runway.inset(3).border(9).within(rect(0, 7850, 140, 40)), hazard)
	cv.drawMarkings()
	for y := range steps(7920, 62, 11) {
		cv.mark(rect(128, y, 3.5, 6), flat(iron))
		cv.light(rect(128, y, 1.6, 4), 2.5)
	}

	for y := range steps(7925, 58, 3) {
		cv.parkAircraft(198, y, 0)
	}
	lift := octagon(198, 8325, 47, 62, 10)
	cv.build(lift, bevel(2, 1), hazard)
	cv.build(lift.inset(8), bevel(1, 0), flat(tarmac))
	cv.parkAircraft(198, 8325, 1)
	for x := range steps(168, 30, 3) {
		cv.hatch(x, 8232, 11, 0)
		cv.hatch(x, 8418, 11, 0)
	}
	cv.vent(190, 8582, 34, 14, 0)
}

// drawMarkings paints the runway: its threshold, arrester wires, centre line and badge.
func (cv *canvas) drawMarkings() {
	const badge = 8270
	worn := flat(0x9c9c9c)
	cv.mark(rect(108, 8240, 1.6, 340), worn)
	for x := range steps(12, 19, 5) {
		cv.mark(rect(x, 7925, 5, 36), worn)
	}
	for y := range steps(8000, 30, 4) {
		cv.mark(rect(0, y, 114, .7), flat(silver))
		cv.build(rect(116, y, 5, 4), bevel(9, 2), flat(steel))
	}
	for _, y := range [...]float64{8000, 8060, 8120, 8400, 8450} {
		cv.mark(rect(0, y+10, 2.6, 16), worn)
	}
	cv.mark(disc(0, badge, 92).border(5), worn)
	cv.mark(disc(0, badge, 83).border(2), flat(orange))
	for n := range steps(0, 1, 5) {
		root := paint.V(9, badge+12-n*5)
		cv.mark(blade(paint.BoxBetween(root, root.Add(paint.Heading(32-n*21).Mul(68-n*5)), 13)), flat(orange))
	}
	cv.mark(polygon(0, badge+66, 11, badge+40, 7, badge+26, 13, badge+4, 6, badge-34, 15, badge-58, 0, badge-68), worn)
	cv.mark(chevron(8535, 84, 46, 17), flat(orange))
	cv.mark(chevron(8563, 84, 46, 17), flat(orange))
	cv.mark(chevron(8591, 84, 46, 17), worn)
}

// parkAircraft draws a fighter in grey, so that it is not taken for one in flight.
func (cv *canvas) parkAircraft(x, y, deck float64) {
	wing := polygon(x-2, y-25, x+5, y-24, x+9, y, x+5, y+24, x-2, y+25, x-10, y)
	cv.build(wing, ridge(deck+4, .2), flat(steel))
	cv.mark(rect(x, y, 12, 19).border(3).within(wing.inset(.6)).within(rect(x, y, 6, 30)), flat(ivory))
	cv.build(polygon(x+19, y, x+24, y-10, x+28, y-10, x+27, y, x+28, y+10, x+24, y+10), ridge(deck+4, .2), flat(steel))
	cv.build(pill(x+3, y, 24, 4.5), round(deck+5, 4.5), flat(steel))
	cv.mark(pill(x-3, y, 6, 2.2), flat(iron))
}
