package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Pier is a wooden jetty with boats moored along its seaward part.
type Pier struct{ From, To XY }

func (r Pier) build(cv site) {
	const berth = 10
	deck, dice := between(r.From, r.To, 6), cv.noise("pier").Variant(int(r.To.X+r.To.Y))
	for i, p := range cv.around(deck.centre, deck.half.Len()+2) {
		plank, _ := split(deck.local(p).X / 1.7)
		cv.blendPrelit(i, paint.Ramp(dice.Roll(plank, 0), 0x7a6c52, 0xa08f6c), 3.5, edge(deck.inside(p)))
	}
	for n := range int(deck.half.X * 2 / berth) {
		for _, side := range []int{-1, 1} {
			roll := dice.Variant(side)
			half := paint.V(7+3*roll.Roll(n, 0), 2.7+.6*roll.Roll(n, 1))
			centre := deck.at(deck.half.X-4-float64(n)*berth, float64(side)*(4.5+half.X))
			bow := deck.axis.Perp().Mul(float64(side)).Add(deck.axis.Mul(.4 * (roll.Roll(n, 2) - .5))).Unit()
			if roll.Roll(n, 3) < .68 && cv.read(cv.shore, centre) < -9 {
				cv.boat(box{centre, bow, half}, pick(roll.Roll(n, 4), 0xaab6b4, 0x5590b0, 0x9fb0ac, 0x9c8a64))
			}
		}
	}
}

// boat builds a small fishing boat whose bow points along the hull's axis.
func (cv site) boat(hull box, paintwork paint.Colour) {
	cabin := box{hull.at(-hull.half.X*.3, 0), hull.axis, paint.V(2.1, 1.5)}
	for i, p := range cv.around(hull.centre, hull.half.Len()) {
		q := hull.local(p)
		fore := max(0, q.X/hull.half.X)
		inside := min(hull.half.Y*(1-math.Pow(fore, 2.4))-math.Abs(q.Y), q.X+hull.half.X)
		cv.blendPrelit(i, paintwork.Mix(paint.Hex(0x4c5450), edge(inside-1)*.85), 2.2, edge(inside))
		cv.blendPrelit(i, paint.Hex(0xb8c0ba), 4, edge(cabin.inside(p)))
	}
}

// Breakwater is a stone walk between two banks of boulders.
type Breakwater struct{ Path Path }

func (b Breakwater) build(cv site) {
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
		cv.blendPrelit(i, paint.Hex(0x9a9886).Mul(1+.15*dice.Fractal(at.Vec, 8, 2)), 4, edge(2.4-at.distance))
	}
}
