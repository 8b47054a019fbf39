package blossom

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A court is a great hall on a terrace, within cloisters that have a gate at the foot.
type court struct{ paint.Box }

func (c court) build(cv *canvas) {
	const cloister = 9 // half its width
	x, y := c.Half.X, c.Half.Y
	for i, at := range cv.Within(c.Box, 1) {
		q := c.Local(at.Vec)
		flags := weathered(ashlar(q, 20, 14).Mix(paint.Hex(0xe0d4b8), .6), at.Vec)
		way := ashlar(paint.V(q.Y, q.X+9), 12.5, 18)
		cv.lay(i, flags.Mix(way, ground.Coverage(9-max(q.X, -q.X))), landLevel, ground.Coverage(at.Inside), noCrown)
	}
	hall := c.Part(0, 70-y, x-28, 31)
	for i, at := range cv.Within(hall, 9) {
		cv.lay(i, ashlar(hall.Local(at.Vec), 10, 8).Mul(1.1), landLevel+4, ground.Coverage(at.Inside+7), noCrown)
	}
	for _, side := range []float64{-1, 1} {
		cv.tiledRoof(c.Part(side*(x-cloister), 0, cloister, y), 10, slate())
	}
	for _, side := range []float64{-1, 1} {
		cv.tiledRoof(c.Part(0, side*(y-cloister), x, cloister), 10, slate())
		at := c.At(side*(x/2-3), y-50)
		cv.growTree(tree{at, 22, cherry, diceAt(at)})
	}
	cv.tiledRoof(c.Part(0, y-cloister, 27, 16), 16, slate())
	cv.hall(hall, landLevel+4)
}

// A pond is a square of water round a circular island, as in a palace garden.
type pond struct{ paint.Box }

func (p pond) build(cv *canvas) {
	lilies := noise("lilies")
	for i, at := range cv.Within(p.Box, 7) {
		cv.lay(i, ashlar(p.Local(at.Vec), 10, 10).Mul(1.1), landLevel+2, ground.Coverage(at.Inside+6), noTrunk)
		water := paint.Ramp(at.Inside/26, 0x54a490, 0x308890).Mul(1 + .2*lilies.Fractal(at.Vec, 50, 2))
		cv.lay(i, water, 0, ground.Coverage(at.Inside), noTrunk)
	}
	for leaf, dice := range cv.scatter("lilies", 8) {
		if p.Inside(leaf) > 5 && lilies.At(leaf, 44) > .15 {
			for i, at := range cv.Within(paint.Disc(leaf, 2.6+2*dice.Roll(0, 0)), 1) {
				cv.stain(i, paint.Ramp(dice.Roll(1, 0), 0x5ca468, 0x90c078), ground.Coverage(at.Inside))
			}
		}
	}
	for i, at := range cv.Within(p.Part(0, p.Half.Y/2, 4, p.Half.Y/2), 1) {
		cv.lay(i, paint.Hex(0xb49c78), 5, ground.Coverage(at.Inside), noCrown)
	}
	for i, at := range cv.Within(paint.Disc(p.Centre, 29), 1) {
		cv.lay(i, granite(1).Mix(paint.Hex(0x88b860), ground.Coverage(at.Inside-3)), landLevel+2, ground.Coverage(at.Inside), noCrown)
	}
	cv.tiledRoof(p.Part(0, 0, 18, 18), 13, slate())
}

// A pavilion stands alone on a stone floor.
type pavilion struct{ paint.Box }

func (p pavilion) build(cv *canvas) {
	for i, at := range cv.Within(p.Box, 5) {
		cv.lay(i, granite(.9), landLevel+3, ground.Coverage(at.Inside+3), noCrown)
	}
	cv.hall(p.Box, landLevel)
}

// A barrack is a long, low building on an apron of beaten earth.
type barrack struct{ paint.Box }

func (b barrack) build(cv *canvas) {
	for i, at := range cv.Within(b.Box, 12) {
		cv.lay(i, earth(), landLevel, paint.Smoothstep(-11, -8, at.Inside), noTrunk)
	}
	cv.tiledRoof(b.Box, 14, slate())
}
