// Package effect paints what floats in the air and what battle leaves on the
// ground. Clouds, explosions and smoke are heaps of spheres in a height map, lit
// from the upper left; wakes, slicks and craters are shaped from noise.
package effect

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A sphere is a sphere seen from above, measured in pixels.
type sphere struct {
	centre       paint.Vec
	lift, radius float64 // lift is the height of the centre
}

// heightMap returns the height of the highest sphere over each pixel, or 0.
func heightMap(w, h int, spheres []sphere) paint.Grid {
	top := paint.NewGrid(w, h)
	for _, s := range spheres {
		top.StampSphere(s.centre.Sub(pixelCentre(0, 0)), s.radius, s.lift, 1)
	}
	return top
}

// withBuds returns the spheres followed by generations of smaller ones, each half
// sunk in the upper side of its parent, like a cauliflower. As churn grows
// from 0, the buds slide down from the crown of their parent toward its rim.
func withBuds(spheres []sphere, generations, brood int, churn float64, dice paint.Noise) []sphere {
	if generations == 0 {
		return spheres
	}
	var buds []sphere
	for i, parent := range spheres {
		for j := range brood {
			roll := dice.Variant(i)
			up := math.Sin(math.Asin(roll.Roll(j, 0)) * (1 - churn))
			out := paint.Heading(360 * (float64(j) + roll.Roll(j, 1)) / float64(brood)).Mul(math.Sqrt(1 - up*up))
			reach := parent.radius * .82
			buds = append(buds, sphere{
				centre: parent.centre.Add(out.Mul(reach)),
				lift:   parent.lift + up*reach,
				radius: parent.radius * paint.Lerp(.26, .5, roll.Roll(j, 2)),
			})
		}
	}
	return append(withBuds(buds, generations-1, brood, churn/2, dice.Variant(-1)), spheres...)
}

// warpGrid returns g with its cells pushed about, so that spheres lose their
// perfect outlines.
func warpGrid(g paint.Grid, noise paint.Noise, size, reach float64) paint.Grid {
	return paint.GridOf(g.W, g.H, func(x, y int) float64 {
		p := noise.Warp(pixelCentre(x, y), size, 4, reach)
		return g.At(int(p.X), int(p.Y))
	})
}

// borderFade is 1 inside a w by h picture and falls to 0 at its border.
func borderFade(x, y, w, h int, width float64) float64 {
	return paint.Smoothstep(0, width, float64(min(x, w-1-x))) * paint.Smoothstep(0, width, float64(min(y, h-1-y)))
}

func pixelCentre(x, y int) paint.Vec { return paint.V(float64(x)+.5, float64(y)+.5) }
