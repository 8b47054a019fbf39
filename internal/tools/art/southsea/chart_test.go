package southsea

import (
	"testing"

	"eaglesnake/internal/tools/art/paint"
)

// The test chart puts land on both seams, one of which closes the loop.
func TestTilesMeetWithoutASeam(t *testing.T) {
	tile := Tile{
		Islands:   []Island{{Oval{100, 0, 70, 90, 20}, 60, .6}},
		Landmarks: []Landmark{Road{Path{{90, -40}, {110, 40}}, 4}, Stack{190, 0, 12}},
	}
	chart := Chart{Name: "test", Tiles: []Tile{tile, tile}}
	size := paint.V(140, overlap)
	for n := range chart.Tiles {
		top := chart.paintWindow(n, paint.V(80, -overlap), size)
		foot := chart.paintWindow((n+1)%len(chart.Tiles), paint.V(80, stride-overlap), size)
		for i := range top.Pix {
			if diff := int(top.Pix[i]) - int(foot.Pix[i]); diff < -1 || diff > 1 {
				t.Fatalf("the top of tile %d differs from the foot of the next by %d at byte %d", n, diff, i)
			}
		}
	}
}

func TestArchipelagoKeepsIslandsOutOfTheMiddleLane(t *testing.T) {
	for n, tile := range Archipelago().Tiles {
		for _, island := range tile.Islands {
			inside := island.inside()
			for y := -stride; y < 2*stride; y += 10 {
				if inside(paint.V(fieldWidth/2, float64(y))) > -80 {
					t.Fatalf("tile %d: %v comes within 80 of the middle", n, island)
				}
			}
		}
	}
}
