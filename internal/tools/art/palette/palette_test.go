package palette

import (
	"image"
	"image/color"
	"testing"
)

func painted(side int, at func(x, y int) color.NRGBA) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		img.SetNRGBA(i%side, i/side, at(i%side, i/side))
	}
	return img
}

func TestFewColoursAreKeptExactly(t *testing.T) {
	img := painted(15, func(x, y int) color.NRGBA { return color.NRGBA{uint8(17 * x), uint8(y), 90, uint8(255 - 9*y)} })
	reduced, loss := Reduce(img)
	eachVisible(img, func(x, y int, want color.NRGBA) {
		if got := reduced.At(x, y); got != want {
			t.Errorf("pixel %d,%d is %v, want %v", x, y, got, want)
		}
	})
	if loss != (Loss{}) {
		t.Errorf("loss = %+v, want none", loss)
	}
}

func TestClearStaysClearAndSolidStaysSolid(t *testing.T) {
	img := painted(128, func(x, y int) color.NRGBA {
		return color.NRGBA{uint8(2 * y), uint8(x), 200, uint8(min(255, max(0, 3*x-40)))}
	})
	reduced, _ := Reduce(img)
	for i, index := range reduced.Pix {
		was, is := img.Pix[4*i+3], reduced.Palette[index].(color.NRGBA).A
		if was == 0 && is != 0 || was == 255 && is != 255 {
			t.Fatalf("pixel %d had alpha %d, and has %d", i, was, is)
		}
	}
}

func TestAnEmptyPictureLosesNothing(t *testing.T) {
	if reduced, loss := Reduce(image.NewNRGBA(image.Rect(0, 0, 4, 4))); len(reduced.Palette) != 1 || loss != (Loss{}) {
		t.Errorf("got %d colours and loss %+v", len(reduced.Palette), loss)
	}
}

func TestLossTellsAGlowFromARainbow(t *testing.T) {
	glow := painted(128, func(x, y int) color.NRGBA { return color.NRGBA{255, uint8(100 + y/32), 40, uint8(x)} })
	if _, loss := Reduce(glow); !loss.Invisible() {
		t.Errorf("a glow loses %+v", loss)
	}
	rainbow := painted(128, func(x, y int) color.NRGBA { return color.NRGBA{uint8(2 * x), uint8(2 * y), uint8(255 - x - y), 255} })
	if _, loss := Reduce(rainbow); loss.Invisible() {
		t.Errorf("a rainbow loses only %+v", loss)
	}
}
