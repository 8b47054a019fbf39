package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

type vec = paint.Vec

func v(x, y float64) vec { return vec{X: x, Y: y} }

// A box is the one shape that everything is built from: a rectangle that may
// be turned and rounded. Its own coordinates start at its centre.
type box struct {
	centre vec
	half   vec // half the size, along and across the axis
	axis   vec // a unit vector
	radius float64
}

func rect(west, south, east, north float64) box {
	return box{centre: v(west+east, south+north).Mul(.5), half: v(east-west, north-south).Mul(.5), axis: v(1, 0)}
}

func disc(centre vec, radius float64) box { return box{centre, v(radius, radius), v(1, 0), radius} }

func line(from, to vec, width float64) box {
	run := to.Sub(from)
	return box{centre: from.Add(to).Mul(.5), half: v(run.Len(), width).Mul(.5), axis: run.Unit()}
}

// at returns the place in the plan of a point in b's own coordinates.
func (b box) at(x, y float64) vec { return b.centre.Add(b.axis.Mul(x)).Add(b.axis.Perp().Mul(y)) }

// own is the inverse of at.
func (b box) own(p vec) vec { return p.Sub(b.centre).InFrame(b.axis) }

// part returns a box aligned with b, given its centre in b's coordinates and half its size.
func (b box) part(x, y, halfX, halfY float64) box {
	return box{centre: b.at(x, y), half: v(halfX, halfY), axis: b.axis}
}

func (b box) inset(d float64) box {
	return box{b.centre, b.half.Sub(v(d, d)), b.axis, max(0, b.radius-d)}
}

func (b box) rounded(radius float64) box {
	b.radius = min(radius, b.half.X, b.half.Y)
	return b
}

func (b box) turned(degrees float64) box {
	h := paint.Heading(degrees)
	b.axis = b.axis.Mul(h.X).Add(b.axis.Perp().Mul(h.Y))
	return b
}

// lengthwise returns the same shape with its axis along the longer side.
func (b box) lengthwise() box {
	if b.half.X >= b.half.Y {
		return b
	}
	return box{b.centre, v(b.half.Y, b.half.X), b.axis.Perp(), b.radius}
}

// cut divides the longer side at a share of its length. It returns the two
// pieces and the gap left between them.
func (b box) cut(share, gap float64) (first, between, second box) {
	piece := func(from, to float64) box {
		if b.half.X >= b.half.Y {
			return b.part((from+to)/2, 0, (to-from)/2, b.half.Y)
		}
		return b.part(0, (from+to)/2, b.half.X, (to-from)/2)
	}
	end := max(b.half.X, b.half.Y)
	at := paint.Lerp(-end, end, share)
	return piece(-end, at-gap/2), piece(at-gap/2, at+gap/2), piece(at+gap/2, end)
}

// cells divides b into equal cells as near as may be to the given size.
func (b box) cells(length, width float64) []box {
	columns, rows := max(1, math.Round(2*b.half.X/length)), max(1, math.Round(2*b.half.Y/width))
	half := v(b.half.X/columns, b.half.Y/rows)
	var cells []box
	for row := rows - 1; row >= 0; row-- {
		for column := range int(columns) {
			cells = append(cells, b.part(float64(2*column+1)*half.X-b.half.X, (2*row+1)*half.Y-b.half.Y, half.X, half.Y))
		}
	}
	return cells
}

// depth is how far a point in b's own coordinates lies inside it; negative outside.
func (b box) depth(p vec) float64 {
	x, y := math.Abs(p.X)-b.half.X+b.radius, math.Abs(p.Y)-b.half.Y+b.radius
	if x > 0 && y > 0 {
		return b.radius - math.Sqrt(x*x+y*y)
	}
	return b.radius - max(x, y)
}

// extent is half the size of the upright rectangle around b.
func (b box) extent() vec {
	cos, sin := math.Abs(b.axis.X), math.Abs(b.axis.Y)
	return v(b.half.X*cos+b.half.Y*sin, b.half.X*sin+b.half.Y*cos)
}

// stripe is 1 on lines of the given width that repeat every period, and 0 between them.
func stripe(x, period, width float64) float64 {
	return paint.Clamp((width/2-math.Abs(x-period*math.Round(x/period)))*scale + .5)
}
