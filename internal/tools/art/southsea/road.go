package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Road is a dirt road that winds along a path.
type Road struct {
	Path  Path
	Width float64
}

func (r Road) build(cv site) {
	const verge = 5
	dust := cv.noise("dust")
	for i, at := range cv.nearPath(r.Path, r.Width/2+verge) {
		inside := r.Width/2 - at.distance
		amount := edge(inside+.5*dust.At(at.Vec, 5)) * edge(cv.shore.Cells[i]-2)
		cv.blendAlbedo(i, paint.Hex(0xaa9c78).Mul(1+.2*dust.Fractal(at.Vec, 12, 3)), amount)
		cv.clearTrees(i, edge(inside+3))
		cv.road.Cells[i] = max(cv.road.Cells[i], amount)
	}
}

// Bridge is a straight span on piers.
type Bridge struct{ From, To XY }

func (b Bridge) build(cv site) {
	const deckHeight, span = 13, 24
	deck := between(b.From, b.To, 8)
	for i, p := range cv.around(deck.centre, deck.half.Len()+4) {
		q, inside := deck.local(p), deck.inside(p)
		pier := edge(min(inside+3, 1.8-math.Abs(math.Remainder(q.X, span)))) * edge(-cv.shore.Cells[i])
		cv.blendPrelit(i, paint.Hex(0x737870), 3, pier)
		c := paint.Hex(0x7e7c70).Mix(paint.Hex(0xb0ae9c), edge(1.1-inside))
		cv.blendPrelit(i, c, deckHeight*paint.Smoothstep(0, 25, deck.half.X-math.Abs(q.X)), edge(inside))
		cv.clearTrees(i, edge(inside+4))
	}
}

// between returns the box that runs from one point to another.
func between(from, to XY, width float64) box {
	a, b := paint.Vec(from), paint.Vec(to)
	return box{a.Add(b).Mul(.5), b.Sub(a).Unit(), paint.V(b.Sub(a).Len(), width).Mul(.5)}
}
