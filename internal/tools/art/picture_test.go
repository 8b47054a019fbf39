package main

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"eaglesnake/internal/tools/art/paint"
)

func TestFullColourPNGKeepsItsAlphaAndStaysWithinALevel(t *testing.T) {
	img := image.NewNRGBA(image.Rect(0, 0, 256, 256))
	for i := range 256 * 256 {
		copy(img.Pix[4*i:], []uint8{uint8(i), uint8(i / 256), uint8(7 * i), uint8(255 - i%200)})
	}
	want := slices.Clone(img.Pix)
	var out bytes.Buffer
	if err := encodePNG(&out, img); err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(&out)
	if err != nil {
		t.Fatal(err)
	}
	for i, got := range decoded.(*image.NRGBA).Pix {
		if off := int(got) - int(want[i]); off < -1 || off > 1 || i%4 == 3 && off != 0 {
			t.Fatalf("channel %d of pixel %d is %d, want %d", i%4, i/4, got, want[i])
		}
	}
}

func TestJPEGGivesUpQualityToFitItsBudget(t *testing.T) {
	dice := paint.NewNoise("test")
	img := paint.Image(64, 64, func(x, y int) (paint.Colour, float64) { return paint.Hex(0xffffff).Mul(dice.Roll(x, y)), 1 })
	var out bytes.Buffer
	if err := encodeJPEG(&out, img, 0); err != nil {
		t.Fatal(err)
	}
	budget := out.Len() - 100
	if err := encodeJPEG(&out, img, budget); err != nil || out.Len() > budget {
		t.Errorf("got %d bytes and error %v for a budget of %d", out.Len(), err, budget)
	}
	if encodeJPEG(&out, img, 100) == nil {
		t.Error("an impossible budget gave no error")
	}
}
