// Package palette reduces a picture to 256 colours, where that cannot be seen.
package palette

import (
	"image"
	"image/color"
	"math"
)

const size = 256

// colour is premultiplied, so that distances are those seen on the screen.
type colour [4]float64

func premultiplied(c color.NRGBA) colour {
	alpha := float64(c.A) / 255
	return colour{float64(c.R) * alpha, float64(c.G) * alpha, float64(c.B) * alpha, float64(c.A)}
}

func (c colour) straight() color.NRGBA {
	alpha := max(1, math.Round(c[3]))
	level := func(v float64) uint8 { return uint8(min(255, math.Round(v*255/alpha))) }
	return color.NRGBA{level(c[0]), level(c[1]), level(c[2]), uint8(alpha)}
}

// plus returns c with d added so many times.
func (c colour) plus(d colour, times float64) colour {
	return colour{c[0] + d[0]*times, c[1] + d[1]*times, c[2] + d[2]*times, c[3] + d[3]*times}
}

// distance is squared.
func (c *colour) distance(d *colour) float64 {
	r, g, b, a := c[0]-d[0], c[1]-d[1], c[2]-d[2], c[3]-d[3]
	return r*r + g*g + b*b + a*a
}

// Reduce returns img in at most 256 colours, and what that loses. It dithers only
// if bands would show. Clear pixels stay clear, and solid ones solid.
func Reduce(img *image.NRGBA) (*image.Paletted, Loss) {
	const smoothWeight = 8 // gradients get more than their share of the palette
	var samples []sample
	indexOf := map[color.NRGBA]int{}
	eachVisible(img, func(x, y int, c color.NRGBA) {
		i, known := indexOf[c]
		if !known {
			i, indexOf[c] = len(samples), len(samples)
			samples = append(samples, sample{colour: premultiplied(c)})
		}
		samples[i].weight++
		if smoothAt(img, x, y) {
			samples[i].weight += smoothWeight
		}
	})
	reduced := image.NewPaletted(img.Rect, color.Palette{color.NRGBA{}})
	for _, centre := range cluster(samples, size-1) {
		reduced.Palette = append(reduced.Palette, centre.straight())
	}
	eachVisible(img, func(x, y int, c color.NRGBA) {
		reduced.SetColorIndex(x, y, uint8(1+samples[indexOf[c]].cluster))
	})
	loss := measure(img, reduced)
	if loss.Banding > maxBanding {
		dither(img, reduced)
		loss = measure(img, reduced)
	}
	return reduced, loss
}

func eachVisible(img *image.NRGBA, visit func(x, y int, c color.NRGBA)) {
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			if c := img.NRGBAAt(x, y); c.A > 0 {
				visit(x, y, c)
			}
		}
	}
}

// smoothAt reports whether a pixel is close in colour to those two away on each side.
func smoothAt(img *image.NRGBA, x, y int) bool {
	const reach, levels = 2, 5
	here := premultiplied(img.NRGBAAt(x, y))
	for _, step := range [...]image.Point{{reach, 0}, {-reach, 0}, {0, reach}, {0, -reach}} {
		if near := premultiplied(img.NRGBAAt(x+step.X, y+step.Y)); here.distance(&near) > 4*levels*levels {
			return false
		}
	}
	return true
}

// dither chooses the colours of the smooth pixels again, each passing its error on to its neighbours.
func dither(img *image.NRGBA, reduced *image.Paletted) {
	const (
		damping = .9 // or an error that no colour can pay back would smear
		speck   = 8  // a pixel this many levels from its true colour would stand out
	)
	colours := coloursOf(reduced)
	owed := make([]colour, len(reduced.Pix)+reduced.Stride+1)
	eachVisible(img, func(x, y int, c color.NRGBA) {
		if !smoothAt(img, x, y) {
			return
		}
		at := reduced.PixOffset(x, y)
		was := premultiplied(c)
		want := was.plus(owed[at], damping)
		best := reduced.Pix[at]
		least := want.distance(&colours[best])
		for i := range colours {
			if was.distance(&colours[i]) > 4*speck*speck || (c.A == 255) != (colours[i][3] == 255) {
				continue
			}
			if d := want.distance(&colours[i]); d < least {
				best, least = uint8(i), d
			}
		}
		reduced.Pix[at] = best
		missed, below := want.plus(colours[best], -1), at+reduced.Stride
		for i, to := range [...]int{at + 1, below - 1, below, below + 1} {
			owed[to] = owed[to].plus(missed, [...]float64{7, 3, 5, 1}[i]/16)
		}
	})
}

func coloursOf(reduced *image.Paletted) []colour {
	colours := make([]colour, len(reduced.Palette))
	for i, c := range reduced.Palette {
		colours[i] = premultiplied(c.(color.NRGBA))
	}
	return colours
}
