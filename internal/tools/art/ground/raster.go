package ground

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Margin is the ground that is worked on beyond a window and then cut off, so
// that the shadows and blurs that reach into the window are whole.
type Margin struct{ Left, Top, Right, Bottom float64 }

// EvenMargin returns a margin of one width on every side.
func EvenMargin(width float64) Margin { return Margin{width, width, width, width} }

// Sampling says how a Raster lies over its window. Most painters need only a Margin.
type Sampling struct {
	Margin    Margin
	Scale     float64 // pixels a unit; 0 for PixelsPerUnit
	YUp       bool    // the raster's points are a layout's, whose y runs up
	AtCorners bool    // a cell stands for its upper left corner, not its centre
}

// Raster maps between points on the ground and the cells, one to a pixel, of a
// window and its margin. A cell's index is its place in any of the raster's grids.
type Raster struct {
	W, H    int
	Scale   float64         // pixels a unit
	Picture image.Rectangle // the cells of the window

	origin paint.Vec // the upper left corner, with Y running down
	down   float64   // the sign of Y down the picture
	offset float64   // from a cell's corner to its point, in cells
	bias   float64   // rounds to the nearest point, and settles a tie alike in every window
}

// NewRaster lays cells over a window.
func NewRaster(w Window, s Sampling) Raster {
	r := Raster{Scale: PixelsPerUnit, down: 1, offset: .5, bias: 1e-6}
	if s.Scale > 0 {
		r.Scale = s.Scale
	}
	if s.YUp {
		r.down = -1
	}
	if s.AtCorners {
		r.offset, r.bias = 0, .501
	}
	m := s.Margin
	r.origin = w.Corner.Sub(paint.V(m.Left, m.Top))
	r.Picture = image.Rect(0, 0, r.Pixels(w.Size.X), r.Pixels(w.Size.Y)).Add(image.Pt(r.Pixels(m.Left), r.Pixels(m.Top)))
	r.W, r.H = r.Picture.Max.X+r.Pixels(m.Right), r.Picture.Max.Y+r.Pixels(m.Bottom)
	return r
}

// Shifted returns the same cells, with dy added to the Y of each one's point.
func (r Raster) Shifted(dy float64) Raster {
	r.origin.Y += dy * r.down
	return r
}

// Pixels converts a length.
func (r Raster) Pixels(units float64) int { return int(math.Round(units * r.Scale)) }

// Point returns where cell (x, y) lies on the ground.
func (r Raster) Point(x, y int) paint.Vec {
	p := r.origin.Add(paint.V(float64(x)+r.offset, float64(y)+r.offset).Mul(1 / r.Scale))
	return paint.V(p.X, p.Y*r.down)
}

// PointOf returns where the cell of index i lies on the ground.
func (r Raster) PointOf(i int) paint.Vec { return r.Point(i%r.W, i/r.W) }

// ToCells returns how far p lies from the raster's upper left corner, in cells.
func (r Raster) ToCells(p paint.Vec) paint.Vec {
	return paint.V(p.X, p.Y*r.down).Sub(r.origin).Mul(r.Scale)
}

// Cell returns the cell whose point is nearest p, which may be off the raster.
func (r Raster) Cell(p paint.Vec) (x, y int) {
	p = r.ToCells(p)
	return paint.Floor(p.X + r.bias), paint.Floor(p.Y + r.bias)
}

// Index returns the index of the raster's cell that is nearest p.
func (r Raster) Index(p paint.Vec) int { return paint.Grid{W: r.W, H: r.H}.Index(r.Cell(p)) }

// Read returns a layer's value at p.
func (r Raster) Read(layer paint.Grid, p paint.Vec) float64 { return layer.Cells[r.Index(p)] }

// NewGrid returns a layer of zeros.
func (r Raster) NewGrid() paint.Grid { return paint.NewGrid(r.W, r.H) }

// NewColours returns a layer of black.
func (r Raster) NewColours() []paint.Colour { return make([]paint.Colour, r.W*r.H) }

// Image returns the window as an opaque picture, given the colour of each cell.
func (r Raster) Image(colour func(x, y int) paint.Colour) *image.NRGBA {
	corner := r.Picture.Min
	return paint.Image(r.Picture.Dx(), r.Picture.Dy(), func(x, y int) (paint.Colour, float64) {
		return colour(corner.X+x, corner.Y+y), 1
	})
}
