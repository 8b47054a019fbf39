package flagship

import "eaglesnake/internal/tools/art/paint"

func hull() shape {
	return polygon(0, 7260, 190, 7260, 240, 7330, 240, 7800, 270, 7880, 270, 8590, 232, 8660, 232, 9060, 272, 9130,
		272, 9400, 250, 9460, 250, 10020, 262, 10060, 262, 10180, 240, 10260, 232, 10480, 180, 10620, 0, 10700)
}

// drawHull draws the armour belt and the main deck inside it.
func (cv *canvas) drawHull() {
	body := hull()
	cv.build(body, round(-14, 22), plated(orange, 900, 58))
	cv.build(body.inset(13), bevel(3, 2), flat(ivory))
	cv.build(body.inset(18), bevel(0, 0), edged(iron, 5, plated(gunmetal, 40, 74)))
	for _, y := range [...]float64{7838, 8618, 9448} { // joints between the districts
		cv.build(rect(0, y, 280, 6).within(body.inset(18)), bevel(2, 2), flat(iron))
	}
}

// drawWings draws all that reaches out from under the hull.
func (cv *canvas) drawWings() {
	for n := range steps(0, 1, 6) { // the tail
		cv.feather(paint.V(255, 7470+n*44), -68+n*7, 235-n*19, 21, -36+n*2)
	}
	cv.build(polygon(250, 7560, 330, 7590, 372, 7650, 250, 7790), bevel(-18, 6), banded(250, 7720, 16, plated(orange, 30, 900)))

	for _, y := range [...]float64{8020, 8330, 10085} {
		cv.drawOutrigger(y)
	}

	for n := range steps(0, 1, 8) { // the great wing
		cv.feather(paint.V(236+n*19, 8880+n*3), -88+n*5.5, 205+n*7, 17, -38+n)
	}
	for n := range steps(0, 1, 8) {
		cv.scale(paint.V(232+n*21, 8930-n*3), -86+n*5, 120, 14, -27+n*.5, flat(steel))
	}
	wing := polygon(220, 8885, 400, 8880, 450, 8850, 424, 8960, 220, 9100)
	cv.build(wing, bevel(-14, 7), riveted(12, edged(ivory, 7, banded(220, 9020, 18, plated(orange, 36, 60)))))
	cv.drawNacelle(322, 8990)
}

// drawOutrigger draws a lifting rotor in its duct, on a truss.
func (cv *canvas) drawOutrigger(y float64) {
	const x, radius = 334, 60
	for _, side := range [...]float64{-1, 1} {
		cv.build(rod(paint.V(240, y+side*95), paint.V(x-14, y+side*radius), 9), round(-26, 4.5), flat(gunmetal))
		cv.build(rod(paint.V(240, y+side*40), paint.V(x, y), 7), round(-26, 3.5), flat(gunmetal))
	}
	cv.build(rod(paint.V(x, y), paint.V(x+radius, y), 6), round(-26, 3), flat(gunmetal))
	cv.rotor(x, y, radius-6, -14)
	duct := disc(x, y, radius+4).border(11)
	cv.build(duct, round(-18, 5.5), flat(steel))
	cv.mark(rect(x, y, 17, radius+6).within(duct.inset(.6)), flat(orange))
}

// drawNacelle draws an engine on a wing, with its propeller seen edge on.
func (cv *canvas) drawNacelle(x, y float64) {
	for i, at := range cv.cells(pill(x, y+88, 62, 5)) {
		cv.tint(i, paint.Hex(iron), .5, .55*paint.Smoothstep(0, 5, at.Inside)*paint.Smoothstep(75, 10, max(at.X-x, x-at.X)))
	}
	cv.build(pill(x, y+84, 9, 20), round(-10, 9), flat(brass))
	cv.build(pill(x, y, 22, 84), round(-10, 22), banded(x, y+62, 16, plated(steel, 900, 30)))
	cv.mark(pill(x, y-14, 8, 34), ribbed(iron, 6))
}
