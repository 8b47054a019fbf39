package ridges

import (
	"math"
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Whatever lies across a seam must have the same form, far enough upward to
// cast the same shadows.
func TestHoldsJoinTheirNeighbours(t *testing.T) {
	c, forms := highRidges(), paint.NewNoise("test")
	for _, seam := range []struct {
		name       string
		here, twin float64
	}{
		{"foot of the valley", valleyStart, 5 * ground.TileLength},
		{"head of the valley", valleyStart + ground.TileLength, 5 * ground.TileLength},
		{"head of the pass", passStart + 2*ground.TileLength, passStart},
	} {
		for up := -50.0; up <= 200; up += 25 {
			for x := 0.0; x <= 800; x += 50 {
				a, b := c.landformAt(place{x, seam.here + up}.vec(), forms), c.landformAt(place{x, seam.twin + up}.vec(), forms)
				if math.Abs(a.height-b.height)+math.Abs(a.mist-b.mist)+math.Abs(a.cold-b.cold) > 1e-6 {
					t.Fatalf("%s, at (%v, %+v): %+v meets %+v", seam.name, x, up, a, b)
				}
			}
		}
	}
}
