package typhoon

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// margin is painted around a window and cut off, so that shadows and blurs
// agree across a seam.
const margin = 64

// A canvas holds the layers of one window, from the water up.
type canvas struct {
	ground.Raster
	noise paint.Noise

	swell paint.Grid     // height of the water
	water []paint.Colour // before it is lit
	froth paint.Grid     // how much foam there is
	lace  paint.Grid     // how much froth it takes to show here
	calm  paint.Grid     // 1 in the eye

	solidOpacity paint.Grid // share of the cell that is solid
	height       paint.Grid // of the solid
	albedo       []paint.Colour
	shore        paint.Grid // 1 where the solid meets the water and raises surf

	mist        []paint.Colour // spray and cloud, multiplied by mistOpacity
	mistOpacity paint.Grid
}

func newCanvas(w ground.Window) *canvas {
	r := ground.NewRaster(w, ground.Sampling{Margin: ground.EvenMargin(margin), AtCorners: true})
	return &canvas{
		Raster: r, noise: paint.NewNoise("typhoon"),
		swell: r.NewGrid(), water: r.NewColours(), froth: r.NewGrid(), lace: r.NewGrid(), calm: r.NewGrid(),
		solidOpacity: r.NewGrid(), height: r.NewGrid(), albedo: r.NewColours(), shore: r.NewGrid(),
		mist: r.NewColours(), mistOpacity: r.NewGrid(),
	}
}

// blendSolid lays a solid over a share of cell i.
func (cv *canvas) blendSolid(i int, share, height float64, c paint.Colour) {
	if share <= 0 {
		return
	}
	cv.solidOpacity.Cells[i] += (1 - cv.solidOpacity.Cells[i]) * share
	cv.albedo[i] = cv.albedo[i].Mix(c, share/cv.solidOpacity.Cells[i])
	cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], height, share)
}

// blendAwash is blendSolid for a solid that stands in the water.
func (cv *canvas) blendAwash(i int, share, height float64, c paint.Colour) {
	cv.blendSolid(i, share, height, c)
	cv.shore.Cells[i] = max(cv.shore.Cells[i], share)
}

// blendMist lays mist over cell i.
func (cv *canvas) blendMist(i int, opacity float64, c paint.Colour) {
	cv.mist[i] = cv.mist[i].Mix(c, opacity)
	cv.mistOpacity.Cells[i] = paint.Lerp(cv.mistOpacity.Cells[i], 1, opacity)
}

// clearMist blows a share of the mist off cell i.
func (cv *canvas) clearMist(i int, share float64) {
	cv.mist[i] = cv.mist[i].Mul(1 - share)
	cv.mistOpacity.Cells[i] *= 1 - share
}
