package southsea

import (
	"image"
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/ground/groundtest"
)

func TestHoldsJoinEachOtherAndBothNeighbours(t *testing.T) {
	w := groundtest.Narrowed(tileWindow(), 0, 20)
	stage := Stage{Name: "test", Wind: 1, Tiles: make([]Tile, 2), Holds: []Hold{{After: 0}, {After: 1}, {After: 1}}}
	tile := func(n int) *image.NRGBA { return stage.chart().paintWindow(n, w) }
	hold, first, second := stage.paintHold(0, w), stage.paintHold(1, w), stage.paintHold(2, w)
	for name, pair := range map[string]struct{ below, above *image.NRGBA }{
		"the tile below": {tile(0), hold}, "itself": {hold, hold}, "the tile above": {hold, tile(1)},
		"the tile below its run": {tile(1), first}, "the next of its run": {first, second}, "its run again": {second, first},
	} {
		if worst := groundtest.SeamMismatch(pair.below, pair.above, ground.PixelsPerUnit); worst > 1 {
			t.Errorf("the hold meets %s with a difference of %d", name, worst)
		}
	}
}
