package volcano

import (
	"iter"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A canvas is the work in progress on one window: layers with a cell for each
// pixel, which the passes fill in turn.
type canvas struct {
	ground.Raster
	layout

	shore   paint.Grid // distance inland; negative at sea
	rocky   paint.Grid // 0 where the coast is sand, 1 where it is basalt
	room    paint.Grid // distance to the nearest pad, yard, track or house
	height  paint.Grid
	woods   paint.Grid // 0..1: the chance of a tree
	heat    paint.Grid // 0..1: how brightly lava glows
	opacity paint.Grid // 0..1: how much of the water is hidden by albedo
	albedo  []paint.Colour
}

func newCanvas(w ground.Window, scale float64) *canvas {
	margin := ground.EvenMargin(120) // holds the centre of any yard whose bank reaches the window
	r := ground.NewRaster(w, ground.Sampling{Margin: margin, Scale: scale, YUp: true})
	cv := &canvas{Raster: r, layout: island(), albedo: r.NewColours()}
	for _, layer := range []*paint.Grid{&cv.height, &cv.woods, &cv.heat, &cv.opacity} {
		*layer = r.NewGrid()
	}
	cv.room = cv.sampleCoarsely(cv.roomAt)
	return cv
}

// sampleCoarsely samples a smooth field every few units and fills in between.
func (cv *canvas) sampleCoarsely(field func(paint.Vec) float64) paint.Grid {
	step := cv.Pixels(2)
	samples := paint.GridOf(cv.W/step+2, cv.H/step+2, func(x, y int) float64 { return field(cv.Point(x*step, y*step)) })
	return samples.Upsample(cv.W, cv.H, step)
}

// tint covers a share of cell i with a colour.
func (cv *canvas) tint(i int, c paint.Colour, share float64) {
	if share <= 0 {
		return
	}
	opacity := paint.Lerp(cv.opacity.Cells[i], 1, share)
	cv.albedo[i], cv.opacity.Cells[i] = cv.albedo[i].Mix(c, share/opacity), opacity
}

// build covers a share of cell i with a surface on which nothing grows or glows.
func (cv *canvas) build(i int, c paint.Colour, height, share float64) {
	cv.tint(i, c, share)
	cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], height, share)
	cv.woods.Cells[i] *= 1 - share
	cv.heat.Cells[i] *= 1 - share
}

// scatter yields one point from each square of a grid, with dice of its own.
// The points repeat after loop, which spacing must divide.
func (cv *canvas) scatter(name string, spacing, loop float64) iter.Seq2[paint.Vec, paint.Noise] {
	noise := paint.NewNoise(name)
	return func(yield func(paint.Vec, paint.Noise) bool) {
		for col, row := range cv.Squares(spacing) {
			dice := noise.Variant(paint.Wrap(row, int(loop/spacing))).Variant(col)
			if !yield(paint.V(float64(col)+dice.Roll(0, -2), float64(row)+dice.Roll(1, -2)).Mul(spacing), dice) {
				return
			}
		}
	}
}
