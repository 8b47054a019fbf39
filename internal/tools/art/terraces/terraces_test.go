package terraces

import (
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/ground/groundtest"
)

func TestHoldsJoinTheirNeighbours(t *testing.T) {
	const left, width = 170, 200 // takes in a hillside, fields and the railway
	for _, pair := range []struct{ below, above scene }{
		{tileScene(4), holdScene(0)}, {holdScene(0), tileScene(5)},
		{tileScene(8), holdScene(1)}, {holdScene(1), holdScene(2)}, {holdScene(2), holdScene(1)},
	} {
		t.Run(pair.below.name+" to "+pair.above.name, func(t *testing.T) {
			t.Parallel()
			head := pair.below.paintWindow(groundtest.Narrowed(groundtest.SeamWindow(ground.TileLength), left, width))
			foot := pair.above.paintWindow(groundtest.Narrowed(groundtest.SeamWindow(0), left, width))
			if worst := groundtest.SeamMismatch(head, foot, ground.PixelsPerUnit); worst > 2 {
				t.Errorf("they differ by %d", worst)
			}
		})
	}
}
