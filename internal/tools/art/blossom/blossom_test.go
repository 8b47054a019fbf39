package blossom

import (
	"image"
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/ground/groundtest"
	"eaglesnake/internal/tools/art/paint"
)

func TestHoldsJoinThemselvesAndTheirNeighbours(t *testing.T) {
	for name, hold := range map[string]struct {
		left  float64 // of a strip that takes in trees, wall and water
		seams []float64
	}{
		"reach": {130, []float64{reachFoot, reachFoot + ground.TileLength, citadelFoot}},
		"lake":  {0, []float64{lakeFoot, lakeFoot + 2*ground.TileLength}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			strip := func(y float64) *image.NRGBA {
				return paintWindow(groundtest.Narrowed(groundtest.SeamWindow(y), hold.left, 130))
			}
			want := strip(hold.seams[0])
			for _, y := range hold.seams[1:] {
				if worst := groundtest.SeamMismatch(want, strip(y), ground.PixelsPerUnit); worst > 2 {
					t.Errorf("the seam at y %v differs by %d levels", y, worst)
				}
			}
		})
	}
}

func TestBanksLeaveTheFairwayOpen(t *testing.T) {
	const ragged = 10 // how far a shore may stray from its course
	for y := 0.0; y < lakeFoot+2*ground.TileLength; y += 10 {
		room := min(ground.FieldWidth/2-leftBank().x(y), rightBank().x(y)-ground.FieldWidth/2)
		if room < fairway(y)+ragged {
			t.Fatalf("at y %v a bank is %.0f from the middle", y, room)
		}
	}
}

func TestPadsAndYardsStandOnLand(t *testing.T) {
	var sites []paint.Box
	for _, p := range pads() {
		sites = append(sites, p.disc())
	}
	for _, y := range yards() {
		sites = append(sites, y.box())
	}
	for _, site := range sites {
		x, y := site.Centre.X, -site.Centre.Y
		if x+site.Half.X > leftBank().x(y) && x-site.Half.X < rightBank().x(y) {
			t.Errorf("(%v, %v) is in the river", x, y)
		}
	}
}
