package typhoon

import (
	"iter"

	"eaglesnake/internal/tools/art/paint"
)

// margin is painted around a window and cut off, so that shadows and blurs
// agree across a seam.
const margin = 64

// A canvas holds the layers of one window, from the water up.
type canvas struct {
	origin paint.Vec
	w, h   int
	noise  paint.Noise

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

func newCanvas(corner, size paint.Vec) *canvas {
	w, h := int((size.X+2*margin)*pixelsPerUnit), int((size.Y+2*margin)*pixelsPerUnit)
	grid := func() paint.Grid { return paint.NewGrid(w, h) }
	colours := func() []paint.Colour { return make([]paint.Colour, w*h) }
	return &canvas{
		origin: corner.Sub(paint.V(margin, margin)), w: w, h: h, noise: paint.NewNoise("typhoon"),
		swell: grid(), water: colours(), froth: grid(), lace: grid(), calm: grid(),
		solidOpacity: grid(), height: grid(), albedo: colours(), shore: grid(),
		mist: colours(), mistOpacity: grid(),
	}
}

func (cv *canvas) point(x, y int) paint.Vec {
	return cv.origin.Add(paint.V(float64(x), float64(y)).Mul(1 / pixelsPerUnit))
}

// all yields the index and position of every cell.
func (cv *canvas) all() iter.Seq2[int, paint.Vec] { return cv.around(cv.origin, float64(cv.w+cv.h)) }

// around yields the cells of the square that reaches radius from centre.
func (cv *canvas) around(centre paint.Vec, radius float64) iter.Seq2[int, paint.Vec] {
	c, r := centre.Sub(cv.origin).Mul(pixelsPerUnit), radius*pixelsPerUnit+1
	return func(yield func(int, paint.Vec) bool) {
		for y := max(0, int(c.Y-r)); y < min(cv.h, int(c.Y+r)); y++ {
			for x := max(0, int(c.X-r)); x < min(cv.w, int(c.X+r)); x++ {
				if !yield(y*cv.w+x, cv.point(x, y)) {
					return
				}
			}
		}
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
