package terraces

import (
	"iter"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// apron is how many pixels are worked on beyond a window, so that the shadows
// and trees that reach into it are whole.
const apron = 90

// valleyWidth is how far from levelled ground a hill regains its full height.
const valleyWidth = 130

// A canvas is the work in progress on one window: layers with a cell for each pixel.
type canvas struct {
	w, h        int
	albedo      []paint.Colour
	relief      paint.Grid // of the hills, in terrace steps
	clearance   paint.Grid // distance from levelled ground, up to valleyWidth
	height      paint.Grid
	prelit      paint.Grid // 0..1: how much of albedo has its light already
	treeDensity paint.Grid // 0..1: the chance of a tree
}

// A site is a canvas addressed from some origin.
type site struct {
	*canvas
	corner paint.Vec // of cell (0, 0)
}

func newCanvas(corner, size paint.Vec) site {
	w, h := int(size.X*pixelsPerUnit)+2*apron, int(size.Y*pixelsPerUnit)+2*apron
	return site{&canvas{
		w: w, h: h, albedo: make([]paint.Colour, w*h),
		relief: paint.NewGrid(w, h), height: paint.NewGrid(w, h), prelit: paint.NewGrid(w, h), treeDensity: paint.NewGrid(w, h),
		clearance: paint.GridOf(w, h, func(int, int) float64 { return valleyWidth }),
	}, corner.Sub(paint.V(apron, apron).Mul(1 / pixelsPerUnit))}
}

// shifted moves the origin up by y.
func (cv site) shifted(y float64) site { return site{cv.canvas, cv.corner.Add(paint.V(0, y))} }

// noise returns a noise that is the same at every seam.
func noise(name string) paint.Noise { return paint.NewNoise("farmland/" + name).Looping(stride) }

// point returns the middle of cell (x, y).
func (cv site) point(x, y int) paint.Vec {
	return cv.corner.Add(paint.V(float64(x)+.5, float64(y)+.5).Mul(1 / pixelsPerUnit))
}

func (cv site) cell(p paint.Vec) (x, y int) {
	const nudge = 1e-6 // settles a point on a cell's border the same way on every canvas
	p = p.Sub(cv.corner).Mul(pixelsPerUnit)
	return int(math.Floor(p.X + nudge)), int(math.Floor(p.Y + nudge))
}

// read returns a layer's value at p.
func (cv site) read(layer paint.Grid, p paint.Vec) float64 { return layer.At(cv.cell(p)) }

// all yields the index and position of every cell.
func (cv site) all() iter.Seq2[int, paint.Vec] {
	return cv.between(cv.point(0, 0), cv.point(cv.w, cv.h))
}

// around yields the cells in the square that reaches from centre.
func (cv site) around(centre paint.Vec, reach float64) iter.Seq2[int, paint.Vec] {
	return cv.between(centre.Sub(paint.V(reach, reach)), centre.Add(paint.V(reach, reach)))
}

// between yields the cells from an upper left corner to a lower right one.
func (cv site) between(from, to paint.Vec) iter.Seq2[int, paint.Vec] {
	left, top := cv.cell(from)
	right, bottom := cv.cell(to)
	return func(yield func(int, paint.Vec) bool) {
		for y := max(0, top); y < min(cv.h, bottom+1); y++ {
			for x := max(0, left); x < min(cv.w, right+1); x++ {
				if !yield(y*cv.w+x, cv.point(x, y)) {
					return
				}
			}
		}
	}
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
