package harbour

import (
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/ground/groundtest"
)

func TestEveryHoldSeamIsAlike(t *testing.T) {
	const tolerance = 4 // of 255
	want := paintWindow(groundtest.SeamWindow(5000))
	for _, y := range []float64{9000, hold0, hold0 + ground.TileLength, hold1, hold1 + ground.TileLength, hold2, hold2 + ground.TileLength} {
		if worst := groundtest.SeamMismatch(want, paintWindow(groundtest.SeamWindow(y)), ground.PixelsPerUnit); worst > tolerance {
			t.Errorf("the seam at y=%v differs from the one at 5000 by %d", y, worst)
		}
	}
}
