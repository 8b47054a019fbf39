package paint

import "math"

// Box is a rectangle that may be turned and have rounded corners. Its local
// coordinates start at its centre: X along its axis, Y across.
type Box struct {
	Centre Vec
	Axis   Vec     // a unit vector
	Half   Vec     // half the size, along and across the axis
	Radius float64 // of the corners
}

// NewBox returns a box with square corners.
func NewBox(centre, axis, half Vec) Box { return Box{Centre: centre, Axis: axis, Half: half} }

// BoxBetween returns the box that runs from one point to another.
func BoxBetween(from, to Vec, width float64) Box {
	run := to.Sub(from)
	return NewBox(from.Add(to).Mul(.5), run.Unit(), V(run.Len(), width).Mul(.5))
}

// Disc returns a box that is rounded into a circle.
func Disc(centre Vec, radius float64) Box { return Box{centre, V(1, 0), V(radius, radius), radius} }

// Local returns p in the box's local coordinates.
func (b Box) Local(p Vec) Vec { return p.Sub(b.Centre).InFrame(b.Axis) }

// At is the inverse of Local.
func (b Box) At(x, y float64) Vec { return b.Centre.Add(b.Axis.Mul(x)).Add(b.Axis.Perp().Mul(y)) }

// Inside is the signed distance from p to the outline: positive inside.
func (b Box) Inside(p Vec) float64 { return b.InsideLocal(b.Local(p)) }

// InsideLocal is Inside for a point in local coordinates.
func (b Box) InsideLocal(q Vec) float64 {
	x, y := math.Abs(q.X)-b.Half.X+b.Radius, math.Abs(q.Y)-b.Half.Y+b.Radius
	if x > 0 && y > 0 {
		return b.Radius - V(x, y).Len()
	}
	return b.Radius - max(x, y)
}

// InsideMitred is like Inside, but ignores Radius, and its contours keep square
// corners outside the box too.
func (b Box) InsideMitred(p Vec) float64 { return InsideRect(b.Local(p), b.Half.X, b.Half.Y) }

// Extent is half the size of the upright rectangle around b.
func (b Box) Extent() Vec {
	cos, sin := math.Abs(b.Axis.X), math.Abs(b.Axis.Y)
	return V(b.Half.X*cos+b.Half.Y*sin, b.Half.X*sin+b.Half.Y*cos)
}

// Part returns a square-cornered box aligned with b, given its centre in local
// coordinates and half its size.
func (b Box) Part(x, y, halfX, halfY float64) Box { return NewBox(b.At(x, y), b.Axis, V(halfX, halfY)) }

// Inset moves the outline inward by d.
func (b Box) Inset(d float64) Box {
	return Box{b.Centre, b.Axis, b.Half.Sub(V(d, d)), max(0, b.Radius-d)}
}

// Rounded returns b with corners of that radius.
func (b Box) Rounded(radius float64) Box {
	b.Radius = radius
	return b
}

// Turned rotates b about its centre, from its local X toward its local Y.
func (b Box) Turned(degrees float64) Box {
	h := Heading(degrees)
	b.Axis = b.Axis.Mul(h.X).Add(b.Axis.Perp().Mul(h.Y))
	return b
}

// Transposed returns the same shape with its axis along the other side.
func (b Box) Transposed() Box { return Box{b.Centre, b.Axis.Perp(), V(b.Half.Y, b.Half.X), b.Radius} }

// Lengthwise returns the same shape with its axis along the longer side.
func (b Box) Lengthwise() Box {
	if b.Half.X >= b.Half.Y {
		return b
	}
	return b.Transposed()
}

// Cut divides the longer side at a share of its length. It returns the two
// pieces and the gap left between them.
func (b Box) Cut(share, gap float64) (first, between, second Box) {
	piece := func(from, to float64) Box {
		if b.Half.X >= b.Half.Y {
			return b.Part((from+to)/2, 0, (to-from)/2, b.Half.Y)
		}
		return b.Part(0, (from+to)/2, b.Half.X, (to-from)/2)
	}
	end := max(b.Half.X, b.Half.Y)
	at := Lerp(-end, end, share)
	return piece(-end, at-gap/2), piece(at-gap/2, at+gap/2), piece(at+gap/2, end)
}

// Subdivide divides b into equal parts as near as may be to the given size, row
// by row from the greatest local Y.
func (b Box) Subdivide(length, width float64) []Box {
	columns, rows := max(1, math.Round(2*b.Half.X/length)), max(1, math.Round(2*b.Half.Y/width))
	half := V(b.Half.X/columns, b.Half.Y/rows)
	var parts []Box
	for row := rows - 1; row >= 0; row-- {
		for column := range int(columns) {
			parts = append(parts, b.Part(float64(2*column+1)*half.X-b.Half.X, (2*row+1)*half.Y-b.Half.Y, half.X, half.Y))
		}
	}
	return parts
}
