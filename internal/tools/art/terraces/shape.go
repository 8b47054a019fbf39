package terraces

import (
	"iter"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A place is a point of the layout, whose y runs up.
type place struct{ x, y float64 }

func (p place) vec() paint.Vec { return paint.V(p.x, -p.y) }

// A plot is a rectangle of the layout: its centre, its size, and its turn in
// degrees clockwise.
type plot struct{ x, y, length, width, angle float64 }

func (p plot) box() box {
	return box{paint.V(p.x, -p.y), paint.Heading(p.angle), paint.V(p.length/2, p.width/2)}
}

// dice returns rolls that belong to this plot alone.
func (p plot) dice() paint.Noise { return noise("plot").Variant(int(p.x)).Variant(int(p.y)) }

// A box is a rectangle whose length lies along the unit vector axis.
type box struct{ centre, axis, half paint.Vec }

// local returns p relative to the box: X along its length, Y across.
func (b box) local(p paint.Vec) paint.Vec { return p.Sub(b.centre).InFrame(b.axis) }

// at is the inverse of local.
func (b box) at(x, y float64) paint.Vec {
	return b.centre.Add(b.axis.Mul(x)).Add(b.axis.Perp().Mul(y))
}

// part returns a box of the given size, centred at (x, y) within b.
func (b box) part(x, y, length, width float64) box {
	return box{b.at(x, y), b.axis, paint.V(length/2, width/2)}
}

// turned returns the same ground with its length and width exchanged.
func (b box) turned() box { return box{b.centre, b.axis.Perp(), paint.V(b.half.Y, b.half.X)} }

// inside is how far within the box p lies once its corners are rounded to radius.
func (b box) inside(p paint.Vec, radius float64) float64 {
	q := b.local(p)
	x, y := math.Abs(q.X)-b.half.X+radius, math.Abs(q.Y)-b.half.Y+radius
	return radius - paint.V(max(x, 0), max(y, 0)).Len() - min(max(x, y), 0)
}

// A spot is a cell's position and how far inside some shape it lies.
type spot struct {
	paint.Vec
	inside float64
}

// within yields the cells in a rounded box, and those up to fringe outside it.
func (cv site) within(b box, radius, fringe float64) iter.Seq2[int, spot] {
	cos, sin := math.Abs(b.axis.X), math.Abs(b.axis.Y)
	reach := paint.V(b.half.X*cos+b.half.Y*sin+fringe, b.half.X*sin+b.half.Y*cos+fringe)
	return func(yield func(int, spot) bool) {
		for i, p := range cv.between(b.centre.Sub(reach), b.centre.Add(reach)) {
			if d := b.inside(p, radius); d > -fringe && !yield(i, spot{p, d}) {
				return
			}
		}
	}
}

// keepHillsOff keeps the hills off a box.
func (cv site) keepHillsOff(b box, radius float64) {
	for i, at := range cv.within(b, radius, valleyWidth) {
		cv.limitClearance(i, -at.inside)
	}
}

// edge is how much of a pixel is covered by a shape that it lies inside by the
// given distance.
func edge(inside float64) float64 { return paint.Clamp(.5 + inside*pixelsPerUnit) }

// split returns the whole part of v, rounded down, and the rest.
func split(v float64) (int, float64) {
	whole := math.Floor(v)
	return int(whole), v - whole
}

// offGrid is the distance from v to the nearest multiple of pitch.
func offGrid(v, pitch float64) float64 { return math.Abs(v - pitch*math.Round(v/pitch)) }
