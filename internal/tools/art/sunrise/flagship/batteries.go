package flagship

import "eaglesnake/internal/tools/art/paint"

func (cv *canvas) drawBatteries() {
	for y := range steps(9306, 26, 5) { // a spine of scales between the plates
		cv.build(chevron(y+26, 44, 20, 22), bevel(6, 4), edged(gunmetal, 3, flat(orange)))
	}
	cv.vent(208, 9340, 22, 56, 0)
	for _, y := range [...]float64{9535, 9680, 9825} {
		cv.drawCasemate(y)
	}
	cv.drawSilos(128, 9535)
	cv.drawSilos(128, 9945)
	cv.vent(156, 9680, 18, 46, 0)
	for x := range steps(192, 14, 2) {
		cv.pipe(paint.V(x, 9910), paint.V(x, 10030), 4.5, 0, steel)
	}
	cv.mark(rect(0, 9960, 70, 125), plated(tarmac, 900, 25))
	cv.mark(rect(0, 9960, 76, 131).border(6), hazard)
	cv.build(chevron(10170, 124, 58, 13), ridge(4, 1.2), flat(ivory))
	cv.build(chevron(10146, 124, 58, 13), bevel(2, 2), flat(orange))
	cv.drawGreatTurret(9690)
}

// drawGreatTurret draws the triple turret on the keel.
func (cv *canvas) drawGreatTurret(y float64) {
	cv.build(disc(0, y, 116), bevel(5, 4), flat(steel))
	cv.mark(disc(0, y, 110).border(9), hazard)
	cv.build(disc(0, y, 99), bevel(9, 3), flat(iron))
	for x := range steps(0, 42, 2) {
		cv.barrel(paint.V(x, y+66), paint.V(x, y+360-x*.5), 10.5, 20)
	}
	house := polygon(0, y-104, 52, y-104, 84, y-56, 84, y+36, 64, y+84, 0, y+84)
	cv.build(pill(0, y-52, 108, 9), round(22, 9), flat(silver)) // the rangefinder
	cv.build(house, bevel(36, 17), riveted(21, edged(gunmetal, 17, banded(0, y+52, 16, plated(steel, 44, 52)))))
	cv.mark(chevron(y+30, 66, 36, 18).within(house.inset(18)), flat(orange))
	cv.hatch(36, y-50, 12, 36)
	cv.vent(0, y-56, 15, 24, 36)
}

// drawCasemate draws a sponson with a pair of guns that point off the beam.
func (cv *canvas) drawCasemate(y float64) {
	const x = 244
	cv.build(disc(x, y, 48), round(-8, 14), edged(orange, 9, flat(iron)))
	mount := paint.NewBox(paint.V(x, y), paint.Heading(32), paint.V(32, 26))
	for _, side := range [...]float64{-10, 10} {
		cv.barrel(mount.At(24, side), mount.At(128, side), 4.6, 10)
	}
	cv.build(boxed(mount.Rounded(12)), bevel(20, 9), flat(steel))
	cv.mark(boxed(mount.Part(8, 0, 4, 17)), flat(ivory))
	cv.mark(boxed(mount.Part(-2, 0, 3, 17)), flat(orange))
}

func (cv *canvas) drawSilos(x, y float64) {
	cv.build(octagon(x, y, 38, 68, 9), bevel(4, 3), flat(tarmac))
	for col := range steps(x-16, 32, 2) {
		for row := range steps(y-46.5, 31, 4) {
			cv.hatch(col, row, 13, 4)
		}
	}
}
