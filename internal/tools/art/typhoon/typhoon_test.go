package typhoon

import (
	"image"
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/ground/groundtest"
)

func TestHoldsMeetTheStageAtBothEnds(t *testing.T) {
	strip := func(st stretch, y float64) *image.NRGBA {
		return st.paintWindow(groundtest.Narrowed(groundtest.SeamWindow(y), 130, 24))
	}
	for name, hold := range map[string]stretch{"open sea": openSea(), "eye": eye()} {
		want := strip(stretch{landmarks: landmarks()}, hold.foot)
		for _, y := range []float64{hold.foot, hold.foot + hold.loop} {
			if worst := groundtest.SeamMismatch(want, strip(hold, y), ground.PixelsPerUnit); worst > 2 {
				t.Errorf("%s at y %v differs from the stage by %d levels", name, y, worst)
			}
		}
	}
}
