package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Pier is a wooden jetty with boats moored along its seaward part.
type Pier struct{ From, To XY }

func (r Pier) build(cv *canvas) {
	const berth = 10
	deck, dice := r.From.boxTo(r.To, 6), cv.noise("pier").Variant(int(r.To.X+r.To.Y))
	for i, p := range cv.Around(deck.Centre, deck.Half.Len()+2) {
		plank, _ := paint.FloorFract(deck.Local(p).X / 1.7)
		cv.blendPrelit(i, paint.Ramp(dice.Roll(plank, 0), 0x7a6c52, 0xa08f6c), 3.5, ground.Coverage(deck.InsideMitred(p)))
	}
	for n := range int(deck.Half.X * 2 / berth) {
		for _, side := range []int{-1, 1} {
			roll := dice.Variant(side)
			half := paint.V(7+3*roll.Roll(n, 0), 2.7+.6*roll.Roll(n, 1))
			centre := deck.At(deck.Half.X-4-float64(n)*berth, float64(side)*(4.5+half.X))
			bow := deck.Axis.Perp().Mul(float64(side)).Add(deck.Axis.Mul(.4 * (roll.Roll(n, 2) - .5))).Unit()
			if roll.Roll(n, 3) < .68 && cv.Read(cv.shore, centre) < -9 {
				cv.boat(paint.NewBox(centre, bow, half), pick(roll.Roll(n, 4), 0xaab6b4, 0x5590b0, 0x9fb0ac, 0x9c8a64))
			}
		}
	}
}

// boat builds a small fishing boat whose bow points along the hull's axis.
func (cv *canvas) boat(hull paint.Box, paintwork paint.Colour) {
	cabin := paint.NewBox(hull.At(-hull.Half.X*.3, 0), hull.Axis, paint.V(2.1, 1.5))
	for i, p := range cv.Around(hull.Centre, hull.Half.Len()) {
		q := hull.Local(p)
		fore := max(0, q.X/hull.Half.X)
		inside := min(hull.Half.Y*(1-math.Pow(fore, 2.4))-math.Abs(q.Y), q.X+hull.Half.X)
		cv.blendPrelit(i, paintwork.Mix(paint.Hex(0x4c5450), ground.Coverage(inside-1)*.85), 2.2, ground.Coverage(inside))
		cv.blendPrelit(i, paint.Hex(0xb8c0ba), 4, ground.Coverage(cabin.InsideMitred(p)))
	}
}

// Breakwater is a stone walk between two banks of boulders.
type Breakwater struct{ Path Path }

func (b Breakwater) build(cv *canvas) {
	dice, points := cv.noise("breakwater"), b.Path.smoothed()
	for n, end := range points[1:] {
		step := end.Sub(points[n])
		for d := 0.0; d < step.Len(); d++ {
			roll := dice.Variant(n).Variant(int(d))
			aside := step.Unit().Perp().Mul(13 * (roll.Roll(0, 0) - .5))
			cv.boulder(points[n].Add(step.Unit().Mul(d)).Add(aside), 1.8+1.4*roll.Roll(1, 0), roll)
		}
	}
	for i, at := range cv.nearPath(b.Path, 12) {
		cv.surf.Cells[i] *= .45
		cv.blendPrelit(i, paint.Hex(0x9a9886).Mul(1+.15*dice.Fractal(at.Vec, 8, 2)), 4, ground.Coverage(2.4-at.distance))
	}
}
