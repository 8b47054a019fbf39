package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A shoal is a lens of sand in the river, which tapers to either end.
type shoal struct {
	x, y, width, length float64
	grassy              bool
}

func (s shoal) inside(p paint.Vec) float64 {
	q := p.Sub(ground.FromLayout(s.x, s.y))
	along := 2 * q.Y / s.length
	return s.width/2*(1-along*along) - math.Hypot(q.X, 4) + 4
}

// A brook joins the river from one side. Its points are a layout's.
type brook []paint.Vec

// outside is how far p lies from the brook's water.
func (b brook) outside(p paint.Vec) float64 {
	const halfWidth = 21
	nearest := math.Inf(1)
	for n := range b[1:] {
		nearest = min(nearest, paint.DistanceToSegment(paint.V(p.X, -p.Y), b[n], b[n+1]))
	}
	return nearest - halfWidth
}

// traceShore fills the shore and turf layers.
func (cv *canvas) traceShore() {
	for i, at := range cv.beside(leftBank()) {
		cv.turf.Cells[i] = at.Y
	}
	for i, at := range cv.beside(rightBank()) {
		cv.turf.Cells[i] = smoothMax(cv.turf.Cells[i], at.Y, 120)
	}
	coves, drift, bars, brooks := noise("coves"), noise("drift"), shoals(), brooks()
	for i, p := range cv.All() {
		turf, sand := cv.turf.Cells[i], math.Inf(-1)
		for _, s := range bars {
			if math.Abs(p.Y+s.y) > 2*s.length {
				continue
			}
			inside := s.inside(p.Add(paint.V(16*drift.At(p, 150), 0)))
			if s.grassy {
				turf = smoothMax(turf, inside-10, 20)
			}
			sand = max(sand, inside*.7)
		}
		for _, b := range brooks {
			if math.Abs(p.Y+b[0].Y) < 500 {
				turf = -smoothMax(-turf, -b.outside(drift.Warp(p, 110, 1, 44)), 30)
			}
		}
		ragged := 15 * coves.Fractal(p, 64, 3)
		cv.turf.Cells[i] = turf + ragged
		cv.shore.Cells[i] = smoothMax(turf, sand, 24) + ragged
	}
}
