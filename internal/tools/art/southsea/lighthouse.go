package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Lighthouse is a banded tower and its keeper's house on an open headland.
type Lighthouse struct{ X, Y float64 }

func (l Lighthouse) build(cv *canvas) {
	foot := paint.V(l.X, l.Y)
	elevation := cv.Read(cv.height, foot)
	for i, p := range cv.Around(foot, 80) {
		far := p.Sub(foot).Len()
		cv.clearTrees(i, paint.Smoothstep(80, 50, far))
		cv.blendHeight(i, elevation, paint.Smoothstep(26, 14, far)*ground.Coverage(cv.shore.Cells[i]-3))
	}
	cv.yard(paint.NewBox(foot.Add(paint.V(-10, 1)), paint.Heading(-8), paint.V(25, 13)), elevation)
	cv.house(paint.NewBox(foot.Add(paint.V(-22, 3)), paint.Heading(-8), paint.V(9, 5.5)), paint.Hex(0x3f8b88))
	cv.tower(foot, elevation)
}

// tower is a pile of discs that climbs up the picture. Seen from straight above
// it would be a white dot, and pass for a bullet.
func (cv *canvas) tower(foot paint.Vec, elevation float64) {
	const shaft = 30
	for z := 0.0; z < shaft+9; z += .5 {
		radius, c := paint.Lerp(6.4, 4.2, z/shaft), paint.Hex(0xcfd0c6)
		switch {
		case z > shaft+5: // cap
			radius, c = 4*(shaft+9.5-z)/4.5, paint.Hex(0x3f8078)
		case z > shaft+1: // lantern
			radius, c = 3.2, paint.Hex(0x8fbfc4)
		case z > shaft-1: // gallery
			radius, c = 5.8, paint.Hex(0x48525a)
		case int(z/6)%2 == 1: // band
			c = paint.Hex(0x44586a)
		}
		centre := foot.Sub(paint.V(0, z))
		for i, p := range cv.Around(centre, radius+1) {
			q := p.Sub(centre)
			round := paint.Clamp(.62 - .5*q.X/radius)
			cv.blendColour(i, c.LitBy(daylight(round, 1)), 1, ground.Coverage(radius-math.Hypot(q.X, q.Y*1.3)))
		}
	}
	for i, p := range cv.Around(foot, 6) {
		cv.blendHeight(i, elevation+42, ground.Coverage(4.6-p.Sub(foot).Len()))
	}
}
