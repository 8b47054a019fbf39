package southsea

import (
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/ground/groundtest"
	"eaglesnake/internal/tools/art/paint"
)

// The test chart puts land on both seams, one of which closes the loop.
func TestTilesMeetWithoutASeam(t *testing.T) {
	tile := Tile{
		Islands:   []Island{{Oval{100, 0, 70, 90, 20}, 60, .6}},
		Landmarks: []Landmark{Road{Path{{90, -40}, {110, 40}}, 4}, Stack{190, 0, 12}},
	}
	chart := Chart{Name: "test", Tiles: []Tile{tile, tile}}
	head := groundtest.Narrowed(groundtest.SeamWindow(0), 80, 140)
	foot := groundtest.Narrowed(groundtest.SeamWindow(-ground.TileLength), 80, 140)
	for n := range chart.Tiles {
		below, above := chart.paintWindow(n, head), chart.paintWindow((n+1)%len(chart.Tiles), foot)
		if worst := groundtest.SeamMismatch(below, above, ground.PixelsPerUnit); worst > 1 {
			t.Errorf("the top of tile %d differs from the foot of the next by %d", n, worst)
		}
	}
}

func TestArchipelagoKeepsIslandsOutOfTheMiddleLane(t *testing.T) {
	for n, tile := range Archipelago().Tiles {
		for _, island := range tile.Islands {
			inside := island.inside()
			for y := -ground.TileLength; y < 2*ground.TileLength; y += 10 {
				if inside(paint.V(ground.FieldWidth/2, float64(y))) > -80 {
					t.Fatalf("tile %d: %v comes within 80 of the middle", n, island)
				}
			}
		}
	}
}
