package sunrise

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// The margins of a canvas, in units. The top one holds the clouds whose shadows
// fall into the picture.
const (
	topMargin  = 280
	sideMargin = 80
)

// A canvas is the cells of one picture and its margins.
type canvas struct{ ground.Raster }

func newCanvas(w ground.Window, scale float64) canvas {
	margin := ground.Margin{Left: sideMargin, Top: topMargin, Right: sideMargin, Bottom: sideMargin}
	return canvas{ground.NewRaster(w, ground.Sampling{Margin: margin, Scale: scale, YUp: true, AtCorners: true})}
}

// interval returns the part of the strip that the canvas covers.
func (cv canvas) interval() interval { return interval{cv.Point(0, cv.H).Y, cv.Point(0, 0).Y} }

// sampleCoarsely samples a slowly varying field every few units and fills in between.
func (cv canvas) sampleCoarsely(field func(paint.Vec) float64) paint.Grid {
	step := cv.Pixels(4)
	samples := paint.GridOf(cv.W/step+2, cv.H/step+2, func(x, y int) float64 { return field(cv.Point(x*step, y*step)) })
	return samples.Upsample(cv.W, cv.H, step)
}

// render colours the picture and trims the margins. It dims broad bright
// areas, so that bullets stand out, but lets thin rims of cloud shine.
func (cv canvas) render(colour func(x, y int) paint.Colour) *image.NRGBA {
	const knee, ceiling = .19, .262 // relative luminances
	area := cv.Picture.Inset(-cv.Pixels(20))
	left, top := area.Min.X, area.Min.Y
	colours := make([]paint.Colour, 0, area.Dx()*area.Dy())
	glare := paint.GridOf(area.Dx(), area.Dy(), func(x, y int) float64 {
		c := colour(left+x, top+y)
		colours = append(colours, c)
		return max(luminance(c), knee*.8)
	}).Blur(cv.Pixels(6))
	return cv.Image(func(x, y int) paint.Colour {
		i := glare.Index(x-left, y-top)
		l := glare.Cells[i]
		if l <= knee {
			return colours[i]
		}
		allowed := knee + (ceiling-knee)*math.Tanh((l-knee)/(ceiling-knee))
		return colours[i].Mul(math.Pow(allowed/l, 1/2.2))
	})
}

// luminance is close to relative luminance, using a cubic for the sRGB curve.
func luminance(c paint.Colour) float64 {
	linear := func(v float64) float64 { return v * (v*(v*.3053+.6822) + .0125) }
	return .2126*linear(c.R) + .7152*linear(c.G) + .0722*linear(c.B)
}
