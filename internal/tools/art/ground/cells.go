package ground

import (
	"image"
	"iter"

	"eaglesnake/internal/tools/art/paint"
)

// All yields the index and point of every cell.
func (r Raster) All() iter.Seq2[int, paint.Vec] { return r.cells(0, 0, r.W, r.H) }

// Around yields the cells of the square that reaches so far from centre.
func (r Raster) Around(centre paint.Vec, reach float64) iter.Seq2[int, paint.Vec] {
	return r.InRect(centre, paint.V(reach, reach))
}

// InRect yields the cells of an upright rectangle, given half its size.
func (r Raster) InRect(centre, half paint.Vec) iter.Seq2[int, paint.Vec] {
	half.Y *= r.down
	left, top := r.Cell(centre.Sub(half))
	right, bottom := r.Cell(centre.Add(half))
	return r.cells(max(0, left), max(0, top), min(r.W, right+1), min(r.H, bottom+1))
}

func (r Raster) cells(left, top, right, bottom int) iter.Seq2[int, paint.Vec] {
	return func(yield func(int, paint.Vec) bool) {
		for y := top; y < bottom; y++ {
			for x := left; x < right; x++ {
				if !yield(y*r.W+x, r.Point(x, y)) {
					return
				}
			}
		}
	}
}

// Sample is a cell's point and how far inside some shape it lies.
type Sample struct {
	paint.Vec
	Inside float64
}

// Within yields the cells in a box, and those up to fringe outside it.
func (r Raster) Within(b paint.Box, fringe float64) iter.Seq2[int, Sample] {
	return Clip(r.InRect(b.Centre, b.Extent().Add(paint.V(fringe, fringe))), b.Inside, fringe)
}

// Clip keeps the cells in a shape, and those up to fringe outside it. The shape
// is given by its signed distance, which is positive inside.
func Clip(cells iter.Seq2[int, paint.Vec], inside func(paint.Vec) float64, fringe float64) iter.Seq2[int, Sample] {
	return func(yield func(int, Sample) bool) {
		for i, p := range cells {
			if d := inside(p); d > -fringe && !yield(i, Sample{p, d}) {
				return
			}
		}
	}
}

// Squares yields the column and row of each square of a grid that is fixed to
// the ground, for scattering things alike in every window. It may miss those at
// the raster's border, so the margin must be wider than spacing.
func (r Raster) Squares(spacing float64) iter.Seq2[int, int] {
	a, b := r.Point(0, 0).Mul(1/spacing), r.Point(r.W, r.H).Mul(1/spacing)
	grid := image.Rect(int(a.X), int(a.Y), int(b.X), int(b.Y))
	return func(yield func(col, row int) bool) {
		for row := grid.Min.Y; row < grid.Max.Y; row++ {
			for col := grid.Min.X; col < grid.Max.X; col++ {
				if !yield(col, row) {
					return
				}
			}
		}
	}
}
