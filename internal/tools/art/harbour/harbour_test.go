package harbour

import "testing"

func TestEveryHoldSeamIsAlike(t *testing.T) {
	const tolerance = 4 // of 255
	want := paintStrip(5000-overlap, 5000+overlap)
	for _, y := range []float64{9000, hold0, hold0 + stride, hold1, hold1 + stride, hold2, hold2 + stride} {
		worst := 0
		for i, got := range paintStrip(y-overlap, y+overlap).Pix {
			worst = max(worst, int(got)-int(want.Pix[i]), int(want.Pix[i])-int(got))
		}
		if worst > tolerance {
			t.Errorf("the seam at y=%v differs from the one at 5000 by %d", y, worst)
		}
	}
}
