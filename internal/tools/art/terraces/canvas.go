package terraces

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// margin holds whatever can shade or overhang a window.
const margin = 60

// valleyWidth is how far from levelled ground a hill regains its full height.
const valleyWidth = 130

// A canvas is the work in progress on one window: layers with a cell for each pixel.
type canvas struct {
	ground.Raster
	albedo      []paint.Colour
	relief      paint.Grid // of the hills, in terrace steps
	clearance   paint.Grid // distance from levelled ground, up to valleyWidth
	height      paint.Grid
	prelit      paint.Grid // 0..1: how much of albedo has its light already
	treeDensity paint.Grid // 0..1: the chance of a tree
}

func newCanvas(w ground.Window) *canvas {
	r := ground.NewRaster(w, ground.Sampling{Margin: ground.EvenMargin(margin)})
	return &canvas{
		Raster: r, albedo: r.NewColours(),
		relief: r.NewGrid(), height: r.NewGrid(), prelit: r.NewGrid(), treeDensity: r.NewGrid(),
		clearance: paint.GridOf(r.W, r.H, func(int, int) float64 { return valleyWidth }),
	}
}

// inGroup returns the same layers, addressed from the origin of g.
func (cv *canvas) inGroup(g group) *canvas {
	view := *cv
	view.Raster = cv.Shifted(g.y)
	return &view
}

// noise returns a noise that is the same at every seam. The prefix is part of
// the seed, so every picture depends on it.
func noise(name string) paint.Noise {
	return paint.NewNoise("farmland/" + name).Looping(ground.TileLength)
}

// blendAlbedo gives cell i a share of a colour that the light will fall on later.
func (cv *canvas) blendAlbedo(i int, c paint.Colour, amount float64) {
	cv.albedo[i] = cv.albedo[i].Mix(c, amount)
	cv.prelit.Cells[i] *= 1 - amount
}

// pave colours cell i, levels it to height and keeps trees off it.
func (cv *canvas) pave(i int, c paint.Colour, height, amount float64) {
	cv.blendAlbedo(i, c, amount)
	cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], height, amount)
	cv.treeDensity.Cells[i] *= 1 - amount
}

// pavePrelit paves with a colour that has its light already: water, or a roof, which
// a height map this coarse would give ragged edges.
func (cv *canvas) pavePrelit(i int, c paint.Colour, height, amount float64) {
	cv.pave(i, c, height, amount)
	cv.prelit.Cells[i] += amount
}

// limitClearance records that levelled ground lies distance from cell i.
func (cv *canvas) limitClearance(i int, distance float64) {
	cv.clearance.Cells[i] = min(cv.clearance.Cells[i], distance)
}

// keepHillsOff levels the ground under a box.
func (cv *canvas) keepHillsOff(b paint.Box) {
	for i, at := range cv.Within(b, valleyWidth) {
		cv.limitClearance(i, -at.Inside)
	}
}
