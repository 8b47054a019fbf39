package ridges

import (
	"iter"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

const (
	stride        = 1000
	pixelsPerUnit = 1.5
	fullWidth     = 1248
	fullHeight    = 1512
	spareSide     = 16 // units beyond each side of the field
	overlap       = 4  // units beyond each end of a tile

	// Pixels painted outside the picture: most toward the sun, whence shadows come.
	apronLeft, apronTop, apronRest = 96, 330, 60
)

// A sheet holds the layers of one picture and its apron, a cell to a pixel.
type sheet struct {
	w, h   int
	origin paint.Vec
	noise  paint.Noise // repeats with every tile

	height, bank, mist, cold paint.Grid
	rock                     paint.Grid // 1 on bare granite
	joints                   paint.Grid // 1 in the cracks between its blocks
	cleared                  paint.Grid // 1 where no tree may stand
	colour                   []paint.Colour
	aloft                    map[int]overlay // by cell: what hangs above the ground and its mist
}

// An overlay is a colour, already lit, and its opacity.
type overlay struct {
	colour  paint.Colour
	opacity float64
}

func newSheet(foot float64) *sheet {
	w, h := apronLeft+fullWidth+apronRest, apronTop+fullHeight+apronRest
	corner := spot{-spareSide, foot + stride + overlap}.vec()
	return &sheet{
		w: w, h: h,
		origin:  corner.Sub(paint.V(apronLeft, apronTop).Mul(1 / pixelsPerUnit)),
		noise:   paint.NewNoise("ridges").Looping(stride),
		rock:    paint.NewGrid(w, h),
		joints:  paint.NewGrid(w, h),
		cleared: paint.NewGrid(w, h),
		colour:  make([]paint.Colour, w*h),
		aloft:   map[int]overlay{},
	}
}

func (s *sheet) point(x, y int) paint.Vec {
	return s.origin.Add(paint.V(float64(x)/pixelsPerUnit, float64(y)/pixelsPerUnit))
}

func (s *sheet) pixel(p paint.Vec) (x, y int) {
	p = p.Sub(s.origin).Mul(pixelsPerUnit)
	return int(math.Floor(p.X + .501)), int(math.Floor(p.Y + .501))
}

// index returns the cell nearest p.
func (s *sheet) index(p paint.Vec) int { return s.rock.Index(s.pixel(p)) }

// around yields each cell within radius of centre either way, with its offset
// from centre.
func (s *sheet) around(centre paint.Vec, radius float64) iter.Seq2[int, paint.Vec] {
	left, top := s.pixel(centre.Sub(paint.V(radius, radius)))
	right, bottom := s.pixel(centre.Add(paint.V(radius, radius)))
	return func(yield func(int, paint.Vec) bool) {
		for y := max(0, top); y <= min(s.h-1, bottom); y++ {
			for x := max(0, left); x <= min(s.w-1, right); x++ {
				if !yield(y*s.w+x, s.point(x, y).Sub(centre)) {
					return
				}
			}
		}
	}
}

// lay covers a share of cell i with a surface on which nothing grows.
func (s *sheet) lay(i int, c paint.Colour, height, share float64) {
	s.colour[i] = s.colour[i].Mix(c, share)
	s.height.Cells[i] = paint.Lerp(s.height.Cells[i], height, share)
	s.cleared.Cells[i] = max(s.cleared.Cells[i], share)
}

// edge antialiases a shape, given how far inside it a cell lies.
func edge(inside float64) float64 { return paint.Clamp(.5 + inside*pixelsPerUnit) }

// A lattice scatters one site in each square, and repeats with every tile.
type lattice struct {
	dice paint.Noise
	rows int // to a tile
}

func (l lattice) pitch() float64 { return stride / float64(l.rows) }

func (l lattice) square(p paint.Vec) (col, row int) {
	return int(math.Floor(p.X / l.pitch())), int(math.Floor(p.Y / l.pitch()))
}

// roll returns a square's k-th number in [0, 1), for k below 8.
func (l lattice) roll(col, row, k int) float64 {
	return l.dice.Roll(8*col+k, (row%l.rows+l.rows)%l.rows)
}

func (l lattice) site(col, row int) paint.Vec {
	return paint.V(float64(col)+l.roll(col, row, 0), float64(row)+l.roll(col, row, 1)).Mul(l.pitch())
}
