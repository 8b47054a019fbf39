package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// scatterBoulders strews granite along the water's edge, most of it below the fortress.
func (cv *canvas) scatterBoulders() {
	outcrops := noise("outcrops")
	for p, dice := range cv.scatter("boulders", 10) {
		rocky := outcrops.At(p, 110) + paint.Lerp(-.3, .15, paint.Smoothstep(outerWeir-300, outerWeir, -p.Y))
		if off := math.Abs(cv.Read(cv.turf, p) - 5); off < min(13, 40*rocky) && (-p.Y < townBegins || -p.Y > townEnds) && dice.Roll(0, 0) < .7 {
			cv.boulder(p, 3.5+(9-.5*off)*dice.Roll(1, 0), dice)
		}
	}
}

// boulder sets down a block of granite with a flat top and sloping facets.
func (cv *canvas) boulder(centre paint.Vec, radius float64, dice paint.Noise) {
	const facets = 6
	var normals [facets]paint.Vec
	for n := range normals {
		normals[n] = paint.Heading(360 * (float64(n) + dice.Roll(0, 1) + .5*dice.Roll(n, 2)) / facets).Mul(1 + .4*dice.Roll(n, 3))
	}
	stone := granite(dice.Roll(0, 4))
	for i, p := range cv.Around(centre, radius+3) {
		out, facing := 0.0, paint.Vec{}
		for _, n := range normals {
			if d := p.Sub(centre).Dot(n); d > out {
				out, facing = d, n
			}
		}
		side := paint.Smoothstep(.5, .66, out/radius)
		if top := 1 + min(radius*.45, radius-out); top > cv.height.Cells[i]-landLevel {
			cv.lay(i, sunlit(stone, facing.Mul(-.7*side)), landLevel+top, ground.Coverage(radius-out), unclaimed)
		}
	}
}

// steppingStones cross shallow water from one place in the layout to another.
type steppingStones struct{ x0, y0, x1, y1 float64 }

func (s steppingStones) build(cv *canvas) {
	const stride = 15
	way := paint.BoxBetween(ground.FromLayout(s.x0, s.y0), ground.FromLayout(s.x1, s.y1), 26)
	for i := range cv.Within(way, 0) {
		cv.claims[i] = noCrown
	}
	for _, step := range way.Subdivide(stride, 26) {
		dice := diceAt(step.Centre)
		centre := step.At(0, 5*dice.Roll(0, 0))
		for i, p := range cv.Around(centre, 24) {
			wake := paint.Smoothstep(12, 4, math.Hypot(1.3*(p.X-centre.X), .7*(p.Y-centre.Y-5)))
			if cv.height.Cells[i] == 0 {
				cv.stain(i, paint.Hex(0xf0fcf8), .35*wake)
			}
		}
		cv.boulder(centre, 8.5, dice)
	}
}
