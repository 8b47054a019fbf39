package flagship

import "eaglesnake/internal/tools/art/paint"

// A mount is where the rules stand a gun or a target, on a deck at some height.
type mount struct{ x, y, deck float64 }

const (
	ringRadius = 42
	plateHalf  = 50
)

func gunRings() []mount {
	return []mount{
		{150, 7500, 5}, {0, 7750, 5}, {200, 8150, 0}, {200, 8500, 0}, {80, 8950, upperDeck},
		{210, 9200, 0}, {0, 9500, 0}, {140, 9800, 0}, {180, 10100, 0},
	}
}

func barePlates() []mount { return []mount{{0, 7400, 5}, {100, 8700, shelterDeck}, {110, 9350, 0}} }

// drawMounts draws last, so that nothing covers a mount.
func (cv *canvas) drawMounts() {
	for _, m := range gunRings() {
		cv.build(octagon(m.x, m.y, ringRadius+7, ringRadius+7, 28), bevel(m.deck+5, 4), flat(steel))
		cv.build(disc(m.x, m.y, ringRadius), bevel(m.deck+7, 2), edged(silver, 4, flat(tarmac)))
		for degrees := range steps(0, 20, 18) {
			out := paint.Heading(degrees)
			cv.mark(boxed(paint.NewBox(paint.V(m.x, m.y).Add(out.Mul(33)), out, paint.V(2.8, 1.4))), flat(steel))
		}
		cv.mark(disc(m.x, m.y, 26), flat(iron))
	}
	for _, m := range barePlates() {
		plate := octagon(m.x, m.y, plateHalf, plateHalf, 8)
		cv.build(plate.inset(-5), bevel(m.deck+2, 1), hazard)
		cv.build(plate, bevel(m.deck+4, 2.5), flat(0x667286))
		for degrees := range steps(45, 90, 4) {
			bolt := paint.V(m.x, m.y).Add(paint.Heading(degrees).Mul(56))
			cv.build(disc(bolt.X, bolt.Y, 3), round(m.deck+4, 3), flat(silver))
		}
	}
}
