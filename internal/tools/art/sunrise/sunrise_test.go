package sunrise

import (
	"image"
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/ground/groundtest"
)

func TestPicturesAgreeWhereTheyOverlap(t *testing.T) {
	const scale, tolerance = .5, 3
	seam := func(y float64) *image.NRGBA { return paintWindow(groundtest.SeamWindow(y), scale) }
	for name, at := range map[string]struct{ head, foot float64 }{
		"hold 0 to itself": {midHoldFoot + ground.TileLength, midHoldFoot},
		"hold 0 to tile 5": {midHoldFoot + ground.TileLength, midHoldHead},
		"hold 2 to hold 1": {lastHoldFoot + lastHoldLoop, lastHoldFoot},
	} {
		if worst := groundtest.SeamMismatch(seam(at.head), seam(at.foot), scale); worst > tolerance {
			t.Errorf("%s: a channel differs by %d", name, worst)
		}
	}
}
