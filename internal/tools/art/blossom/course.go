package blossom

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A course is a line that winds up the strip on one side of the river.
type course struct {
	inland float64 // the sign of X away from the river
	bends  []bend  // in order of y; the line runs straight up the strip at each
}

type bend struct{ y, x float64 }

// x returns where the line crosses a layout's y.
func (c course) x(y float64) float64 {
	next, _ := slices.BinarySearchFunc(c.bends, y, func(b bend, y float64) int { return cmp.Compare(b.y, y) })
	next = max(1, min(len(c.bends)-1, next))
	from, to := c.bends[next-1], c.bends[next]
	return paint.Lerp(from.x, to.x, paint.Smoothstep(from.y, to.y, y))
}

// frame returns a box without size on the line at a layout's y. Its local X runs
// along the line and its local Y inland.
func (c course) frame(y float64) paint.Box {
	up := paint.V(c.x(y+1)-c.x(y-1), -2).Unit()
	return paint.Box{Centre: ground.FromLayout(c.x(y), y), Axis: up.Mul(c.inland)}
}

// beside yields every cell with its place by the line: X is about the Y of the
// nearest point on the line, and Y about the distance inland from it.
func (cv *canvas) beside(c course) iter.Seq2[int, paint.Vec] {
	return func(yield func(int, paint.Vec) bool) {
		for y := range cv.H {
			f := c.frame(-cv.Point(0, y).Y)
			for x := range cv.W {
				q := f.Local(cv.Point(x, y))
				if !yield(y*cv.W+x, paint.V(f.At(q.X, 0).Y, q.Y)) {
					return
				}
			}
		}
	}
}

// smoothMax is the greater of two distances, with the corner between them rounded.
func smoothMax(a, b, fillet float64) float64 {
	overlap := max(0, fillet-math.Abs(a-b))
	return max(a, b) + overlap*overlap/(4*fillet)
}
