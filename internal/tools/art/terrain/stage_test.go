package terrain

import (
	"image"
	"testing"

	"eaglesnake/internal/tools/art/paint"
)

func TestHoldJoinsItselfAndBothNeighbours(t *testing.T) {
	const width = 20
	stage := Stage{Name: "test", Wind: 1, Tiles: make([]Tile, 2), Holds: []Hold{{After: 0}}}
	tile := func(n int) *image.NRGBA {
		return stage.chart().paintWindow(n, paint.V(0, -overlap/2), paint.V(width, stride+overlap))
	}
	hold := stage.paintHold(0, 0, width)
	for name, pair := range map[string]struct{ below, above *image.NRGBA }{
		"the tile below": {tile(0), hold}, "itself": {hold, hold}, "the tile above": {hold, tile(1)},
	} {
		for i, foot := range pair.above.Pix[stride*pixelsPerUnit*hold.Stride:] {
			if diff := int(foot) - int(pair.below.Pix[i]); diff < -1 || diff > 1 {
				t.Fatalf("the hold meets %s with a difference of %d at byte %d", name, diff, i)
			}
		}
	}
}
