package typhoon

import (
	"image"
	"testing"

	"eaglesnake/internal/tools/art/paint"
)

func TestHoldsMeetTheStageAtBothEnds(t *testing.T) {
	strip := func(st stretch, y float64) *image.NRGBA {
		return st.paintWindow(spot(130, y+overlap/2), paint.V(24, overlap))
	}
	for name, hold := range map[string]stretch{"open sea": openSea(), "eye": eye()} {
		want := strip(stretch{landmarks: landmarks()}, hold.foot)
		for _, y := range []float64{hold.foot, hold.foot + hold.loop} {
			for i, got := range strip(hold, y).Pix {
				if step := int(got) - int(want.Pix[i]); step < -2 || step > 2 {
					t.Fatalf("%s at y %v differs from the stage by %d levels", name, y, step)
				}
			}
		}
	}
}
