package southsea

import (
	"slices"
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// The places in these tests are the rules', whose y runs up from the foot of the stage.

// stageCanvas builds the rectangle of the South Sea whose upper left is (left, top).
func stageCanvas(left, top float64, size paint.Vec) (cv *canvas, corner paint.Vec) {
	n := int(top-size.Y/2) / ground.TileLength
	corner = paint.V(left, float64((n+1)*ground.TileLength)-top)
	return firstStage().chart().buildCanvas(n, ground.Window{Corner: corner, Size: size}), corner
}

func TestSouthSeaHasEveryPicture(t *testing.T) {
	if st := firstStage(); len(st.Tiles) != ground.Tiles || len(st.Holds) != ground.Holds {
		t.Errorf("the stage has %d tiles and %d holds", len(st.Tiles), len(st.Holds))
	}
}

func TestSouthSeaHasAPadOnLandUnderEveryGun(t *testing.T) {
	t.Parallel()
	for _, gun := range []XY{
		{150, 2350}, {240, 2520}, {130, 2700}, {650, 3330}, {560, 3500}, {680, 3680}, {400, 4300},
		{110, 6250}, {690, 6250}, {170, 6480}, {630, 6480}, {110, 6720}, {690, 6720},
		{300, 7350}, {500, 7350}, {400, 7540}, {200, 7680}, {600, 7680},
	} {
		cv, centre := stageCanvas(gun.X, gun.Y, paint.Vec{})
		if !slices.Contains(cv.chart.Tiles[cv.tile].Landmarks, Landmark(Pad(centre))) {
			t.Errorf("no pad at %v", gun)
		}
		for i, p := range cv.Around(centre, padRadius) {
			if p.Sub(centre).Len() < padRadius && cv.shore.Cells[i] < 0 {
				t.Errorf("the pad at %v overhangs the sea", gun)
				break
			}
		}
	}
}

func TestSouthSeaLanesAreClearWater(t *testing.T) {
	if testing.Short() {
		t.Skip("builds most of the stage")
	}
	t.Parallel()
	for _, lane := range []Rect{
		{200, 2000, 600, 1000}, {430, 3050, 780, 1900}, {20, 4050, 380, 2950},
		{120, 4700, 260, 4000}, {540, 4700, 680, 4000}, {0, 5150, 800, 4750},
		{180, 6000, 620, 5150}, {300, 7000, 500, 6000}, {200, 8750, 600, 8000}, {0, 9000, 800, 8750},
	} {
		size := paint.V(lane.Right-lane.Left, lane.Top-lane.Bottom)
		cv, corner := stageCanvas(lane.Left, lane.Top, size)
		for i, at := range cv.withinMitred(paint.NewBox(corner.Add(size.Mul(.5)), paint.V(1, 0), size.Mul(.5)), 0) {
			if cv.opacity.Cells[i] > 0 {
				t.Errorf("lane %v is blocked at %.0f on tile %d", lane, at.Vec, cv.tile)
				break
			}
		}
	}
}
