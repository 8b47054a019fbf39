package gfx

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
)

func TestAPalettedPictureConvertsAsTheLibraryWouldHaveIt(t *testing.T) {
	picture := image.NewPaletted(image.Rect(0, 0, 3, 1), color.Palette{color.NRGBA{}, color.NRGBA{200, 100, 50, 128}, color.White})
	copy(picture.Pix, []uint8{2, 1, 0})
	want := image.NewRGBA(picture.Rect)
	draw.Draw(want, want.Rect, picture, image.Point{}, draw.Src)
	if got := toRGBA(picture); !slices.Equal(got.Pix, want.Pix) {
		t.Errorf("got %v, want %v", got.Pix, want.Pix)
	}
}

func TestHalvingAveragesAndKeepsAnOddEdge(t *testing.T) {
	full := image.NewRGBA(image.Rect(0, 0, 3, 3))
	for i, level := range []uint8{0, 100, 10, 200, 100, 30, 8, 4, 255} {
		full.SetRGBA(i%3, i/3, color.RGBA{level, 7, level / 2, 255})
	}
	if got, want := halve(full).Pix, []uint8{100, 7, 50, 255, 20, 7, 10, 255, 6, 7, 3, 255, 255, 7, 127, 255}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
