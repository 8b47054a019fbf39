package southsea

import (
	"iter"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Oval is an ellipse: its centre, its two radii and the angle of the first.
type Oval struct{ X, Y, RX, RY, Angle float64 }

func (o Oval) centre() paint.Vec { return paint.V(o.X, o.Y) }
func (o Oval) reach() float64    { return max(o.RX, o.RY) }

// inside returns a function that tells roughly how far within the oval a point
// lies; outside it is negative.
func (o Oval) inside() func(paint.Vec) float64 {
	axis := paint.Heading(o.Angle)
	return func(p paint.Vec) float64 {
		q := p.Sub(o.centre()).InFrame(axis)
		out := paint.V(q.X/o.RX, q.Y/o.RY).Len()
		if out <= 1 {
			return (1 - out) * min(o.RX, o.RY)
		}
		return (1 - out) * out / paint.V(q.X/(o.RX*o.RX), q.Y/(o.RY*o.RY)).Len()
	}
}

// A spot is a cell's position and how far inside some shape it lies.
type spot struct {
	paint.Vec
	inside float64
}

// withinRagged yields the cells in an oval with a ragged outline, and those up to
// fringe outside it.
func (cv site) withinRagged(o Oval, fringe float64) iter.Seq2[int, spot] {
	inside, outline, ragged := o.inside(), cv.noise("patch"), min(o.RX, o.RY)*.45
	return func(yield func(int, spot) bool) {
		for i, p := range cv.around(o.centre(), o.reach()+fringe+ragged) {
			d := inside(p) + ragged*outline.Fractal(p, 70, 4)
			if d > -fringe && !yield(i, spot{p, d}) {
				return
			}
		}
	}
}

// XY is a point on a chart.
type XY struct{ X, Y float64 }

// Path is a line through two or more points.
type Path []XY

// smoothed returns the path's points with its corners rounded off.
func (path Path) smoothed() []paint.Vec {
	points := make([]paint.Vec, len(path))
	for i, p := range path {
		points[i] = paint.Vec(p)
	}
	for range 3 {
		cut := []paint.Vec{points[0]}
		for i, b := range points[1:] {
			quarter := b.Sub(points[i]).Mul(.25)
			cut = append(cut, points[i].Add(quarter), b.Sub(quarter))
		}
		cut = append(cut, points[len(points)-1])
		points = cut
	}
	return points
}

// A pathSample places a cell against a path.
type pathSample struct {
	paint.Vec
	distance float64 // distance from the path
	progress float64 // 0 at the path's start, 1 at its end
}

// nearPath returns the cells within reach of a path, by index.
func (cv site) nearPath(path Path, reach float64) map[int]pathSample {
	points, near := path.smoothed(), map[int]pathSample{}
	for n, b := range points[1:] {
		a, step := points[n], b.Sub(points[n])
		for i, p := range cv.around(a.Add(step.Mul(.5)), step.Len()/2+reach) {
			t := paint.Clamp(p.Sub(a).Dot(step) / step.Dot(step))
			off := p.Sub(a.Add(step.Mul(t))).Len()
			if old, seen := near[i]; off < reach && (!seen || off < old.distance) {
				near[i] = pathSample{p, off, (float64(n) + t) / float64(len(points)-1)}
			}
		}
	}
	return near
}

// A box is a rectangle whose length lies along the unit vector axis.
type box struct{ centre, axis, half paint.Vec }

// local returns p relative to the box: X along its length, Y across.
func (b box) local(p paint.Vec) paint.Vec { return p.Sub(b.centre).InFrame(b.axis) }

// at is the inverse of local.
func (b box) at(x, y float64) paint.Vec {
	return b.centre.Add(b.axis.Mul(x)).Add(b.axis.Perp().Mul(y))
}

func (b box) inside(p paint.Vec) float64 {
	q := b.local(p)
	return min(b.half.X-math.Abs(q.X), b.half.Y-math.Abs(q.Y))
}

// split returns the whole part of v, rounded down, and the rest.
func split(v float64) (int, float64) {
	whole := math.Floor(v)
	return int(whole), v - whole
}

// Rect is an upright rectangle.
type Rect struct{ Left, Top, Right, Bottom float64 }

func (r Rect) box() box {
	middle := (r.Top + r.Bottom) / 2
	return between(XY{r.Left, middle}, XY{r.Right, middle}, r.Bottom-r.Top)
}

// withinMitred yields the cells in a box, and those up to fringe outside it.
func (cv site) withinMitred(b box, fringe float64) iter.Seq2[int, spot] {
	return func(yield func(int, spot) bool) {
		for i, p := range cv.around(b.centre, b.half.Len()+fringe) {
			if d := b.inside(p); d > -fringe && !yield(i, spot{p, d}) {
				return
			}
		}
	}
}
