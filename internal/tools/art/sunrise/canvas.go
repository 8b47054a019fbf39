package sunrise

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A canvas is the cells of one window's cloud, and of the cloud that can shade it.
type canvas struct{ ground.Raster }

func newCanvas(w ground.Window, scale float64) canvas {
	margin := ground.Margin{Left: 320, Top: 360, Right: 80, Bottom: 80}
	return canvas{ground.NewRaster(w, ground.Sampling{Margin: margin, Scale: scale, YUp: true, AtCorners: true})}
}

// interval returns the part of the strip that the canvas covers.
func (cv canvas) interval() interval { return interval{cv.Point(0, cv.H).Y, cv.Point(0, 0).Y} }

// sample returns a field's value in every cell.
func (cv canvas) sample(field func(paint.Vec) float64) paint.Grid {
	return paint.GridOf(cv.W, cv.H, func(x, y int) float64 { return field(cv.Point(x, y)) })
}

// sampleCoarsely samples a slowly varying field every few units and fills in between.
func (cv canvas) sampleCoarsely(field func(paint.Vec) float64) paint.Grid {
	step := max(1, cv.Pixels(4))
	samples := paint.GridOf(cv.W/step+2, cv.H/step+2, func(x, y int) float64 { return field(cv.Point(x*step, y*step)) })
	return samples.Upsample(cv.W, cv.H, step)
}
