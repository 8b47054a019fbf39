package southsea

import (
	"iter"

	"eaglesnake/internal/tools/art/ground"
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

// withinRagged yields the cells in an oval with a ragged outline, and those up
// to fringe outside it.
func (cv *canvas) withinRagged(o Oval, fringe float64) iter.Seq2[int, ground.Sample] {
	inside, outline, ragged := o.inside(), cv.noise("patch"), min(o.RX, o.RY)*.45
	roughened := func(p paint.Vec) float64 { return inside(p) + ragged*outline.Fractal(p, 70, 4) }
	return ground.Clip(cv.Around(o.centre(), o.reach()+fringe+ragged), roughened, fringe)
}

// XY is a point on a chart.
type XY struct{ X, Y float64 }

func (p XY) boxTo(end XY, width float64) paint.Box {
	return paint.BoxBetween(paint.Vec(p), paint.Vec(end), width)
}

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
	distance float64 // from the path
	progress float64 // 0 at the path's start, 1 at its end
}

// nearPath returns the cells within reach of a path, by index.
func (cv *canvas) nearPath(path Path, reach float64) map[int]pathSample {
	points, near := path.smoothed(), map[int]pathSample{}
	for n, b := range points[1:] {
		a, step := points[n], b.Sub(points[n])
		for i, p := range cv.Around(a.Add(step.Mul(.5)), step.Len()/2+reach) {
			t, distance := paint.NearestOnSegment(p, a, b)
			if old, seen := near[i]; distance < reach && (!seen || distance < old.distance) {
				near[i] = pathSample{p, distance, (float64(n) + t) / float64(len(points)-1)}
			}
		}
	}
	return near
}

// Rect is an upright rectangle.
type Rect struct{ Left, Top, Right, Bottom float64 }

func (r Rect) box() paint.Box {
	middle := (r.Top + r.Bottom) / 2
	return XY{r.Left, middle}.boxTo(XY{r.Right, middle}, r.Bottom-r.Top)
}

// withinMitred is like Within, but its fringe has square corners.
func (cv *canvas) withinMitred(b paint.Box, fringe float64) iter.Seq2[int, ground.Sample] {
	return ground.Clip(cv.Around(b.Centre, b.Half.Len()+fringe), b.InsideMitred, fringe)
}
