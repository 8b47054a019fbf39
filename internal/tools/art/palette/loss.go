package palette

import (
	"image"
	"image/color"
	"math"
)

// The most that may be lost, found by comparing the game's pictures at three times their size.
const (
	maxOverall = 3
	maxBanding = .6
)

// Loss is how far a reduced picture is from its original: the root mean square
// difference of a premultiplied channel, in levels of 255.
type Loss struct {
	Overall float64 // pixel by pixel
	Banding float64 // over gentle gradients, each pixel averaged with its neighbours as the eye does
}

// Invisible reports whether the loss is too small to see.
func (l Loss) Invisible() bool { return l.Overall <= maxOverall && l.Banding <= maxBanding }

func measure(img *image.NRGBA, reduced *image.Paletted) Loss {
	colours := coloursOf(reduced)
	missed := func(x, y int) colour {
		return premultiplied(img.NRGBAAt(x, y)).plus(colours[reduced.ColorIndexAt(x, y)], -1)
	}
	var overall, banding meanSquare
	eachVisible(img, func(x, y int, _ color.NRGBA) {
		overall.add(missed(x, y))
		if smoothAt(img, x, y) {
			var blurred colour
			for i := range 9 {
				blurred = blurred.plus(missed(x+i%3-1, y+i/3-1), 1./9)
			}
			banding.add(blurred)
		}
	})
	// A few smooth pixels scattered in a busy picture cannot form a band.
	banding.count = max(banding.count, overall.count/10)
	return Loss{Overall: overall.root(), Banding: banding.root()}
}

type meanSquare struct{ sum, count float64 }

func (m *meanSquare) add(c colour)  { m.sum, m.count = m.sum+c.distance(&colour{}), m.count+4 }
func (m *meanSquare) root() float64 { return math.Sqrt(m.sum / max(1, m.count)) }
