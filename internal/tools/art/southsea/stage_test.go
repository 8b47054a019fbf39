package southsea

import (
	"image"
	"testing"

	"eaglesnake/internal/tools/art/paint"
)

func TestHoldsJoinEachOtherAndBothNeighbours(t *testing.T) {
	const width = 20
	stage := Stage{Name: "test", Wind: 1, Tiles: make([]Tile, 2), Holds: []Hold{{After: 0}, {After: 1}, {After: 1}}}
	tile := func(n int) *image.NRGBA {
		return stage.chart().paintWindow(n, paint.V(0, -overlap/2), paint.V(width, stride+overlap))
	}
	hold, first, second := stage.paintHold(0, 0, width), stage.paintHold(1, 0, width), stage.paintHold(2, 0, width)
	for name, pair := range map[string]struct{ below, above *image.NRGBA }{
		"the tile below": {tile(0), hold}, "itself": {hold, hold}, "the tile above": {hold, tile(1)},
		"the tile below its run": {tile(1), first}, "the next of its run": {first, second}, "its run again": {second, first},
	} {
		for i, foot := range pair.above.Pix[stride*pixelsPerUnit*hold.Stride:] {
			if diff := int(foot) - int(pair.below.Pix[i]); diff < -1 || diff > 1 {
				t.Fatalf("the hold meets %s with a difference of %d at byte %d", name, diff, i)
			}
		}
	}
}
