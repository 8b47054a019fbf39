package main

import (
	"bytes"
	"testing"

	"eaglesnake/internal/tools/art/paint"
)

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
