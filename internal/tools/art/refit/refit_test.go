package refit

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"testing"
)

// ground is broad shading under fine grain.
func ground(width, height int) *image.NRGBA {
	dice := rand.New(rand.NewPCG(1, 2))
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := float64(i%width), float64(i/width)
		level := func(pace float64) uint8 { return uint8(110 + 70*math.Sin(x/pace)*math.Cos(y/9) + 30*dice.Float64()) }
		img.SetNRGBA(i%width, i/width, color.NRGBA{level(5), level(7), level(11), 255})
	}
	return img
}

func encoded(t *testing.T, img image.Image) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := jpeg.Encode(&out, img, nil); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func decoded(t *testing.T, file []byte) *image.YCbCr {
	t.Helper()
	img, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return img.(*image.YCbCr)
}

func TestRefitIsSmallerAndAsTrue(t *testing.T) {
	for _, img := range []*image.NRGBA{ground(128, 64), ground(125, 88)} {
		standard := encoded(t, img)
		lean, err := JPEG(img, standard)
		if err != nil || len(lean) >= len(standard) {
			t.Fatalf("%v: got %d bytes from %d, and error %v", img.Rect, len(lean), len(standard), err)
		}
		before, after := decoded(t, standard), decoded(t, lean)
		if after.Rect != img.Rect {
			t.Fatalf("bounds = %v, want %v", after.Rect, img.Rect)
		}
		for i, p := range planes(img) {
			if was, is := errorOf(before, i, p), errorOf(after, i, p); is > 1.05*was {
				t.Errorf("%v: the error of plane %d rose from %.2f to %.2f", img.Rect, i, was, is)
			}
		}
	}
}

func TestAnotherPicturesJPEGIsRefused(t *testing.T) {
	img := ground(16, 16)
	for _, file := range [][]byte{nil, encoded(t, ground(32, 16)), encoded(t, image.NewGray(img.Rect))} {
		if _, err := JPEG(img, file); err == nil {
			t.Errorf("a file of %d bytes gave no error", len(file))
		}
	}
}

func TestCodesFitSixteenBitsAndAreNeverAllOnes(t *testing.T) {
	var uses [256]int
	for symbol := range 30 {
		uses[symbol] = 1 << symbol
	}
	codes, _ := huffman(uses)
	for symbol, c := range codes[:30] {
		if c.length == 0 || c.length > 16 || c.bits >= 1<<c.length-1 {
			t.Errorf("symbol %d has code %b of length %d", symbol, c.bits, c.length)
		}
	}
}
