package groundtest

import (
	"image"
	"image/color"
	"testing"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

func TestSeamMismatchLooksAtTheWholeOverlapAndNothingElse(t *testing.T) {
	for y := range 20 {
		plain, marked := image.NewNRGBA(image.Rect(0, 0, 3, 20)), image.NewNRGBA(image.Rect(0, 0, 3, 20))
		marked.SetNRGBA(2, y, color.NRGBA{B: 7})
		if got := SeamMismatch(marked, plain, 1); (got == 7) != (y < 8) {
			t.Errorf("a mark in row %d of the lower picture gives %d", y, got)
		}
		if got := SeamMismatch(plain, marked, 1); (got == 7) != (y >= 12) {
			t.Errorf("a mark in row %d of the upper picture gives %d", y, got)
		}
	}
}

func TestSeamWindowStraddlesTheSeam(t *testing.T) {
	want := ground.Window{Corner: paint.V(30, -5004), Size: paint.V(20, 8)}
	if got := Narrowed(SeamWindow(5000), 30, 20); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}
