package terraces

import (
	"testing"

	"eaglesnake/internal/tools/art/paint"
)

func TestHoldsJoinTheirNeighbours(t *testing.T) {
	const left = 170 // takes in a hillside, fields and the railway
	size := paint.V(200, overlap)
	for _, pair := range []struct{ below, above scene }{
		{tileScene(4), holdScene(0)}, {holdScene(0), tileScene(5)},
		{tileScene(8), holdScene(1)}, {holdScene(1), holdScene(2)}, {holdScene(2), holdScene(1)},
	} {
		t.Run(pair.below.name+" to "+pair.above.name, func(t *testing.T) {
			t.Parallel()
			head := pair.below.paintWindow(paint.V(left, -stride-overlap/2), size)
			foot := pair.above.paintWindow(paint.V(left, -overlap/2), size)
			for i := range head.Pix {
				if diff := int(head.Pix[i]) - int(foot.Pix[i]); diff < -2 || diff > 2 {
					t.Fatalf("they differ by %d in column %d", diff, i%head.Stride/4)
				}
			}
		})
	}
}
