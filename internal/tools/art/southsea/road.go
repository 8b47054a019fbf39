package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Road is a dirt road that winds along a path.
type Road struct {
	Path  Path
	Width float64
}

func (r Road) build(cv *canvas) {
	const verge = 5
	dust := cv.noise("dust")
	for i, at := range cv.nearPath(r.Path, r.Width/2+verge) {
		inside := r.Width/2 - at.distance
		amount := ground.Coverage(inside+.5*dust.At(at.Vec, 5)) * ground.Coverage(cv.shore.Cells[i]-2)
		cv.blendAlbedo(i, paint.Hex(0xaa9c78).Mul(1+.2*dust.Fractal(at.Vec, 12, 3)), amount)
		cv.clearTrees(i, ground.Coverage(inside+3))
		cv.road.Cells[i] = max(cv.road.Cells[i], amount)
	}
}

// Bridge is a straight span on piers.
type Bridge struct{ From, To XY }

func (b Bridge) build(cv *canvas) {
	const deckHeight, span = 13, 24
	deck := b.From.boxTo(b.To, 8)
	for i, p := range cv.Around(deck.Centre, deck.Half.Len()+4) {
		q, inside := deck.Local(p), deck.InsideMitred(p)
		pier := ground.Coverage(min(inside+3, 1.8-paint.DistanceToMultiple(q.X, span))) * ground.Coverage(-cv.shore.Cells[i])
		cv.blendPrelit(i, paint.Hex(0x737870), 3, pier)
		c := paint.Hex(0x7e7c70).Mix(paint.Hex(0xb0ae9c), ground.Coverage(1.1-inside))
		cv.blendPrelit(i, c, deckHeight*paint.Smoothstep(0, 25, deck.Half.X-math.Abs(q.X)), ground.Coverage(inside))
		cv.clearTrees(i, ground.Coverage(inside+4))
	}
}
