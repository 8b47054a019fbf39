package sunrise

import (
	"image"
	"testing"

	"eaglesnake/internal/tools/art/ground/groundtest"
)

func TestPicturesAgreeWhereTheyOverlap(t *testing.T) {
	const scale, tolerance = .25, 3
	pictures := map[int]*image.NRGBA{}
	for _, slot := range []int{4, 5, 6, 10, 11} {
		pictures[slot] = paintSlot(slot, scale)
	}
	for _, seam := range []struct {
		name         string
		below, above int
	}{
		{"tile 4 to hold 0", 4, 5},
		{"hold 0 to itself", 5, 5},
		{"tile 4 to tile 5", 4, 6},
		{"hold 2 to hold 1", 11, 10},
	} {
		if worst := groundtest.SeamMismatch(pictures[seam.below], pictures[seam.above], scale); worst > tolerance {
			t.Errorf("%s: a channel differs by %d", seam.name, worst)
		}
	}
}
