package farmland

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

// A sheet is the work in progress on one window: layers with a cell for each pixel.
type sheet struct {
	w, h   int
	colour []paint.Colour
	relief paint.Grid // of the hills, in terrace steps
	room   paint.Grid // distance from levelled ground, up to valleyWidth
	height paint.Grid
	shaded paint.Grid // 0..1: how much of colour has its light already
	wood   paint.Grid // 0..1: the chance of a tree
}

// A site is a sheet addressed from some origin.
type site struct {
	*sheet
	corner paint.Vec // of cell (0, 0)
}

func newSheet(corner, size paint.Vec) site {
	w, h := int(size.X*pixelsPerUnit)+2*apron, int(size.Y*pixelsPerUnit)+2*apron
	return site{&sheet{
		w: w, h: h, colour: make([]paint.Colour, w*h),
		relief: paint.NewGrid(w, h), height: paint.NewGrid(w, h), shaded: paint.NewGrid(w, h), wood: paint.NewGrid(w, h),
		room: paint.GridOf(w, h, func(int, int) float64 { return valleyWidth }),
	}, corner.Sub(paint.V(apron, apron).Mul(1 / pixelsPerUnit))}
}

// shifted moves the origin up by y.
func (s site) shifted(y float64) site { return site{s.sheet, s.corner.Add(paint.V(0, y))} }

// noise returns a noise that is the same at every seam.
func noise(name string) paint.Noise { return paint.NewNoise("farmland/" + name).Looping(stride) }

// point returns the middle of cell (x, y).
func (s site) point(x, y int) paint.Vec {
	return s.corner.Add(paint.V(float64(x)+.5, float64(y)+.5).Mul(1 / pixelsPerUnit))
}

func (s site) cell(p paint.Vec) (x, y int) {
	const nudge = 1e-6 // settles a point on a cell's border the same way on every sheet
	p = p.Sub(s.corner).Mul(pixelsPerUnit)
	return int(math.Floor(p.X + nudge)), int(math.Floor(p.Y + nudge))
}

// read returns a layer's value at p.
func (s site) read(layer paint.Grid, p paint.Vec) float64 { return layer.At(s.cell(p)) }

// all yields the index and position of every cell.
func (s site) all() iter.Seq2[int, paint.Vec] { return s.between(s.point(0, 0), s.point(s.w, s.h)) }

// around yields the cells in the square that reaches from centre.
func (s site) around(centre paint.Vec, reach float64) iter.Seq2[int, paint.Vec] {
	return s.between(centre.Sub(paint.V(reach, reach)), centre.Add(paint.V(reach, reach)))
}

// between yields the cells from an upper left corner to a lower right one.
func (s site) between(from, to paint.Vec) iter.Seq2[int, paint.Vec] {
	left, top := s.cell(from)
	right, bottom := s.cell(to)
	return func(yield func(int, paint.Vec) bool) {
		for y := max(0, top); y < min(s.h, bottom+1); y++ {
			for x := max(0, left); x < min(s.w, right+1); x++ {
				if !yield(y*s.w+x, s.point(x, y)) {
					return
				}
			}
		}
	}
}

// coat gives cell i a share of a colour that the light will fall on later.
func (s *sheet) coat(i int, c paint.Colour, amount float64) {
	s.colour[i] = s.colour[i].Mix(c, amount)
	s.shaded.Cells[i] *= 1 - amount
}

// pave coats cell i, levels it to height and keeps trees off it.
func (s *sheet) pave(i int, c paint.Colour, height, amount float64) {
	s.coat(i, c, amount)
	s.height.Cells[i] = paint.Lerp(s.height.Cells[i], height, amount)
	s.wood.Cells[i] *= 1 - amount
}

// erect paves with a colour that has its light already: water, or a roof, which
// a height map this coarse would give ragged edges.
func (s *sheet) erect(i int, c paint.Colour, height, amount float64) {
	s.pave(i, c, height, amount)
	s.shaded.Cells[i] += amount
}

// reserve records that levelled ground lies distance from cell i.
func (s *sheet) reserve(i int, distance float64) { s.room.Cells[i] = min(s.room.Cells[i], distance) }
