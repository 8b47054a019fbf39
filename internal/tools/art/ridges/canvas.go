package ridges

import (
	"iter"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A canvas holds the layers of one picture and its margin, a cell to a pixel.
type canvas struct {
	ground.Raster
	noise paint.Noise // repeats with every tile

	height, toWater, mist, cold paint.Grid
	rock                        paint.Grid // 1 on bare granite
	joints                      paint.Grid // 1 in the cracks between its blocks
	cleared                     paint.Grid // 1 where no tree may stand
	albedo                      []paint.Colour
	overlays                    map[int]overlay // by cell: what hangs above the ground and its mist
}

// An overlay is a colour, already lit, and its opacity.
type overlay struct {
	colour  paint.Colour
	opacity float64
}

func newCanvas(w ground.Window) *canvas {
	margin := ground.Margin{Left: 64, Top: 220, Right: 40, Bottom: 40} // widest toward the sun, whence shadows come
	r := ground.NewRaster(w, ground.Sampling{Margin: margin, AtCorners: true})
	return &canvas{
		Raster:   r,
		noise:    paint.NewNoise("ridges").Looping(ground.TileLength),
		rock:     r.NewGrid(),
		joints:   r.NewGrid(),
		cleared:  r.NewGrid(),
		albedo:   r.NewColours(),
		overlays: map[int]overlay{},
	}
}

// offsets is like Around, but yields each cell's offset from centre.
func (cv *canvas) offsets(centre paint.Vec, reach float64) iter.Seq2[int, paint.Vec] {
	return func(yield func(int, paint.Vec) bool) {
		for i, p := range cv.Around(centre, reach) {
			if !yield(i, p.Sub(centre)) {
				return
			}
		}
	}
}

// pave covers a share of cell i with a surface on which nothing grows.
func (cv *canvas) pave(i int, c paint.Colour, height, share float64) {
	cv.albedo[i] = cv.albedo[i].Mix(c, share)
	cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], height, share)
	cv.cleared.Cells[i] = max(cv.cleared.Cells[i], share)
}
