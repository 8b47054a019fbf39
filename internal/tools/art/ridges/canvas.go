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

// A canvas holds the layers of one picture and its apron, a cell to a pixel.
type canvas struct {
	w, h   int
	origin paint.Vec
	noise  paint.Noise // repeats with every tile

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

func newCanvas(foot float64) *canvas {
	w, h := apronLeft+fullWidth+apronRest, apronTop+fullHeight+apronRest
	corner := place{-spareSide, foot + stride + overlap}.vec()
	return &canvas{
		w: w, h: h,
		origin:   corner.Sub(paint.V(apronLeft, apronTop).Mul(1 / pixelsPerUnit)),
		noise:    paint.NewNoise("ridges").Looping(stride),
		rock:     paint.NewGrid(w, h),
		joints:   paint.NewGrid(w, h),
		cleared:  paint.NewGrid(w, h),
		albedo:   make([]paint.Colour, w*h),
		overlays: map[int]overlay{},
	}
}

func (cv *canvas) point(x, y int) paint.Vec {
	return cv.origin.Add(paint.V(float64(x)/pixelsPerUnit, float64(y)/pixelsPerUnit))
}

func (cv *canvas) pixel(p paint.Vec) (x, y int) {
	p = p.Sub(cv.origin).Mul(pixelsPerUnit)
	return int(math.Floor(p.X + .501)), int(math.Floor(p.Y + .501))
}

// index returns the cell nearest p.
func (cv *canvas) index(p paint.Vec) int { return cv.rock.Index(cv.pixel(p)) }

// around yields each cell within radius of centre either way, with its offset
// from centre.
func (cv *canvas) around(centre paint.Vec, radius float64) iter.Seq2[int, paint.Vec] {
	left, top := cv.pixel(centre.Sub(paint.V(radius, radius)))
	right, bottom := cv.pixel(centre.Add(paint.V(radius, radius)))
	return func(yield func(int, paint.Vec) bool) {
		for y := max(0, top); y <= min(cv.h-1, bottom); y++ {
			for x := max(0, left); x <= min(cv.w-1, right); x++ {
				if !yield(y*cv.w+x, cv.point(x, y).Sub(centre)) {
					return
				}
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

// edge antialiases a shape, given how far inside it a cell lies.
func edge(inside float64) float64 { return paint.Clamp(.5 + inside*pixelsPerUnit) }

// A jitteredGrid scatters one site in each square, and repeats with every tile.
type jitteredGrid struct {
	dice paint.Noise
	rows int // to a tile
}

func (g jitteredGrid) pitch() float64 { return stride / float64(g.rows) }

func (g jitteredGrid) square(p paint.Vec) (col, row int) {
	return int(math.Floor(p.X / g.pitch())), int(math.Floor(p.Y / g.pitch()))
}

// roll returns a square's k-th number in [0, 1), for k below 8.
func (g jitteredGrid) roll(col, row, k int) float64 {
	return g.dice.Roll(8*col+k, (row%g.rows+g.rows)%g.rows)
}

func (g jitteredGrid) site(col, row int) paint.Vec {
	return paint.V(float64(col)+g.roll(col, row, 0), float64(row)+g.roll(col, row, 1)).Mul(g.pitch())
}
