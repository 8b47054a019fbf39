package volcano

import (
	"image"
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/ground/groundtest"
	"eaglesnake/internal/tools/art/paint"
)

const testScale = .5

func TestHoldsJoinWhateverTheyMeet(t *testing.T) {
	seam := func(y float64) *image.NRGBA { return paintWindow(groundtest.SeamWindow(y), testScale) }
	for name, at := range map[string]struct{ head, foot float64 }{
		"hold 0 to itself": {lagoonFoot + ground.TileLength, lagoonFoot},
		"hold 0 to tile 5": {lagoonFoot + ground.TileLength, lagoonHead},
		"hold 2 to hold 1": {craterFoot + craterLoop, craterFoot},
	} {
		if worst := groundtest.SeamMismatch(seam(at.head), seam(at.foot), testScale); worst > 3 {
			t.Errorf("%s: a channel differs by %d", name, worst)
		}
	}
}

func TestTheLaneIsOpenWaterAndEverySiteIsDry(t *testing.T) {
	const length = 4700
	cv := newCanvas(ground.Window{Corner: ground.FromLayout(0, length), Size: paint.V(ground.FieldWidth, length)}, .3)
	cv.drawCoast()
	for i, p := range cv.All() {
		solid := max(cv.shore.Cells[i], insideAny(cv.stacks, p, 1)) > 0
		if solid && p.X > 280 && p.X < 520 {
			t.Fatalf("the lane is blocked at %.0f", p)
		}
		if !solid && cv.room.Cells[i] < 0 {
			t.Fatalf("a site overhangs the sea at %.0f", p)
		}
	}
}
