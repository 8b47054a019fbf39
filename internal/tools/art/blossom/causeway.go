package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A causeway is a paved weir right across the field, on which the game stands a gate.
type causeway struct{ y float64 }

const (
	causewayLength = 110
	pierPitch      = 50
)

func (c causeway) build(cv *canvas) {
	const level, kerb = 12, 7
	deck, wear := plot(ground.FieldWidth/2, c.y, 2*ground.FieldWidth, causewayLength, 0), noise("wear")
	for i, at := range cv.Within(deck, 90) {
		q := deck.Local(at.Vec)
		if cv.height.Cells[i] == 0 && cv.shore.Cells[i] < 0 && at.Inside < 1 {
			cv.layPiers(i, q, -at.Inside)
		}
		if at.Inside < -1 {
			continue
		}
		trodden := paint.Smoothstep(8, 40, at.Inside+40*wear.Fractal(at.Vec, 60, 3))
		stone := weathered(ashlar(q, 20, 12), at.Vec).Mul(.93).Mix(granite(1), .45*trodden)
		onKerb := ground.Coverage(kerb - at.Inside)
		stone = stone.Mix(ashlar(paint.V(q.X, at.Inside), 25, kerb).Mul(1.14), onKerb)
		cv.lay(i, stone, level+5*onKerb, ground.Coverage(at.Inside), noCrown)
	}
}

// layPiers paints the river at q, which lies so far off a causeway: the pointed
// piers, and the white water that spills between them downstream.
func (cv *canvas) layPiers(i int, q paint.Vec, off float64) {
	p, fromPier := cv.PointOf(i), paint.DistanceToMultiple(q.X, pierPitch)
	if q.Y > 0 {
		froth := noise("froth")
		race := paint.Lerp(.55, 1, paint.Smoothstep(4, 18, fromPier-.1*off)) * math.Exp(-off/34)
		white := race + .4*froth.Fractal(paint.V(p.X*3, p.Y), 18, 2) + .5*(froth.Ridged(p, 11, 2)-.55)
		cv.stain(i, paint.Hex(0xf0fcfc), .85*paint.Smoothstep(.1, .8, white)*paint.Smoothstep(90, 40, off))
	}
	uphill := paint.V(-math.Copysign(.5, math.Remainder(q.X, pierPitch)), 0)
	cv.lay(i, sunlit(weathered(granite(.5), p), uphill), 7, ground.Coverage(min(6-fromPier, (15-off-fromPier)*.7)), noCrown)
}
