package flagship

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

func (cv *canvas) drawEngines() {
	cv.build(octagon(0, 7560, 196, 262, 40), bevel(5, 5), riveted(9, plated(gunmetal, 49, 40)))
	for x := range steps(14, 15, 2) {
		cv.pipe(paint.V(x, 7470), paint.V(x, 7690), 5, 5, steel)
	}
	cv.pipe(paint.V(50, 7462), paint.V(50, 7690), 7, 5, orange)
	for y := range steps(7615, 26, 3) {
		cv.pipe(paint.V(150, y), paint.V(215, y), 5, 5, steel)
	}
	cv.drawFurnace(125, 7645)
	for y := range steps(7478, 32, 3) {
		cv.hatch(80, y, 12, 5)
	}
	for x := range steps(80, 30, 3) {
		cv.tank(x, 7768, 12, 36, 5)
	}
	cv.vent(178, 7400, 13, 40, 5)

	cv.drawEngine(0, stern+30, 7342, 44)
	cv.drawEngine(108, stern, 7446, 54)
	cv.drawEngine(246, stern+70, 7760, 46)
}

// drawFurnace draws a boiler house, whose fire shows between its bars.
func (cv *canvas) drawFurnace(x, y float64) {
	house := octagon(x, y, 54, 72, 18)
	cv.build(house, bevel(16, 8), plated(steel, 900, 36))
	cv.mark(house.inset(10).border(7), hazard)
	cv.mark(house.inset(17), flat(soot))
	cv.light(house.inset(20), 58)
	for bar := range steps(y-42, 14, 7) {
		cv.build(rect(x, bar, 38, 3.6).within(house.inset(16)), bevel(17, 2), flat(iron))
	}
	cv.build(rect(x, y, 4, 56), bevel(19, 2), flat(gunmetal))
}

// drawEngine draws one of the great engines, from its nozzle to its nose.
func (cv *canvas) drawEngine(x, nozzle, nose, radius float64) {
	const axis = 2
	cv.drawExhaust(x, nozzle+10, radius*.72)
	section := func(from, to, girth float64, f finish) {
		cv.build(drum(paint.BoxBetween(paint.V(x, from), paint.V(x, to), 2*girth)), round(axis, girth), f)
	}
	section(nozzle, nozzle+50, radius*.78, plated(iron, 11, 900))
	cv.light(rect(x, nozzle+2, radius*.7, 3), 3)
	section(nozzle+30, nozzle+70, radius*.9, ribbed(steel, 7))
	body := pill(x, (nozzle+nose)/2, radius, (nose-nozzle)/2).within(rect(x, nose, 2*radius, nose-nozzle-80))
	cv.build(body, round(axis, radius), banded(x, nose-radius*.7, 16, plated(orange, 27, 46)))
	for from := nozzle + 66; from+62 < nose-radius*1.4; from += 62 {
		section(from, from+58, radius+2, plated(gunmetal, 22, 900))
		section(from+54, from+62, radius+4, flat(steel))
		if from > nozzle+66 {
			cv.vent(x, from+27, 17, 19, radius*.8+4)
		}
	}
	section(nozzle+74, nozzle+90, radius+4, hazard)
	cv.scale(paint.V(x, nozzle+130), -90, 92, 8, radius*.8+10, flat(ivory))
}

// drawExhaust draws a jet of flame that fades before the tile's foot.
func (cv *canvas) drawExhaust(x, nozzle, radius float64) {
	const length = 145
	for i, at := range cv.cells(rect(x, nozzle-length/2, radius*1.4, length/2)) {
		along := (nozzle - at.Y) / length
		out := math.Abs(at.X-x) / (radius * (1.15 - .65*along))
		heat := paint.Smoothstep(1.15, .1, out) * paint.Smoothstep(1, 0, along) * (.92 + .08*math.Cos(26*along+4*out))
		cv.tint(i, paint.Ramp(heat, 0xf08840, 0xffa840, 0xffd878, 0xfffcf0), 1, paint.Smoothstep(0, .4, heat))
	}
}
