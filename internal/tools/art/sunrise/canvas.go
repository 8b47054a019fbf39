package sunrise

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// The margins of a canvas, in units. The top one holds the clouds whose shadows
// fall into the picture.
const (
	topMargin  = 280
	sideMargin = 80
)

// A canvas is the grid of pixels for one picture and its margins.
type canvas struct {
	w, h   int
	scale  float64   // pixels a unit
	corner paint.Vec // the top left, on the strip
}

func newCanvas(slot int, scale float64) canvas {
	return canvas{
		w:      int((tileWidth + 2*sideMargin) * scale),
		h:      int((tileHeight + topMargin + sideMargin) * scale),
		scale:  scale,
		corner: paint.V((fieldWidth-tileWidth)/2-sideMargin, float64(slot*stride+(stride+tileHeight)/2+topMargin)),
	}
}

// place returns where a pixel lies on the strip.
func (cv canvas) place(x, y int) paint.Vec {
	return cv.corner.Add(paint.V(float64(x), -float64(y)).Mul(1 / cv.scale))
}

// pixel is the inverse of place.
func (cv canvas) pixel(p paint.Vec) paint.Vec {
	return paint.V(p.X-cv.corner.X, cv.corner.Y-p.Y).Mul(cv.scale)
}

// pixels converts a length.
func (cv canvas) pixels(units float64) int { return int(math.Round(units * cv.scale)) }

// interval returns the part of the strip that the canvas covers.
func (cv canvas) interval() interval { return interval{cv.place(0, cv.h).Y, cv.corner.Y} }

// sampleCoarsely samples a slowly varying field every few units and fills in between.
func (cv canvas) sampleCoarsely(field func(paint.Vec) float64) paint.Grid {
	step := cv.pixels(4)
	samples := paint.GridOf(cv.w/step+2, cv.h/step+2, func(x, y int) float64 { return field(cv.place(x*step, y*step)) })
	return paint.GridOf(cv.w, cv.h, func(x, y int) float64 {
		return between(samples, paint.V(float64(x), float64(y)).Mul(1/float64(step)))
	})
}

// between reads a grid between its cells.
func between(g paint.Grid, p paint.Vec) float64 {
	left, top := math.Floor(p.X), math.Floor(p.Y)
	x, y, u := int(left), int(top), p.X-left
	return paint.Lerp(paint.Lerp(g.At(x, y), g.At(x+1, y), u), paint.Lerp(g.At(x, y+1), g.At(x+1, y+1), u), p.Y-top)
}

// render colours the picture and trims the margins. It dims broad bright
// areas, so that bullets stand out, but lets thin rims of cloud shine.
func (cv canvas) render(colour func(x, y int) paint.Colour) *image.NRGBA {
	const knee, ceiling = .19, .262 // relative luminances
	w, h, border := cv.pixels(tileWidth), cv.pixels(tileHeight), cv.pixels(20)
	left, top := cv.pixels(sideMargin)-border, cv.pixels(topMargin)-border
	colours := make([]paint.Colour, 0, (w+2*border)*(h+2*border))
	glare := paint.GridOf(w+2*border, h+2*border, func(x, y int) float64 {
		c := colour(left+x, top+y)
		colours = append(colours, c)
		return max(luminance(c), knee*.8)
	}).Blur(cv.pixels(6))
	return paint.Image(w, h, func(x, y int) (paint.Colour, float64) {
		i := glare.Index(x+border, y+border)
		l := glare.Cells[i]
		if l <= knee {
			return colours[i], 1
		}
		allowed := knee + (ceiling-knee)*math.Tanh((l-knee)/(ceiling-knee))
		return colours[i].Mul(math.Pow(allowed/l, 1/2.2)), 1
	})
}

// luminance is close to relative luminance, using a cubic for the sRGB curve.
func luminance(c paint.Colour) float64 {
	linear := func(v float64) float64 { return v * (v*(v*.3053+.6822) + .0125) }
	return .2126*linear(c.R) + .7152*linear(c.G) + .0722*linear(c.B)
}
