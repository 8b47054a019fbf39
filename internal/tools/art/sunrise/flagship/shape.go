package flagship

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A shape is an outline on one side of the keel.
type shape struct {
	centre, half paint.Vec                 // of the upright rectangle around it
	inside       func(p paint.Vec) float64 // the signed distance, positive inside
}

func boxed(b paint.Box) shape { return shape{b.Centre, b.Extent(), b.Inside} }

func disc(x, y, radius float64) shape { return boxed(paint.Disc(paint.V(x, y), radius)) }

func upright(x, y, halfX, halfY float64) paint.Box {
	return paint.NewBox(paint.V(x, y), paint.V(1, 0), paint.V(halfX, halfY))
}

func rect(x, y, halfX, halfY float64) shape { return boxed(upright(x, y, halfX, halfY)) }

// pill is a rectangle whose shorter sides are half circles.
func pill(x, y, halfX, halfY float64) shape {
	return boxed(upright(x, y, halfX, halfY).Rounded(min(halfX, halfY)))
}

// octagon is a rectangle with its corners cut off.
func octagon(x, y, halfX, halfY, cut float64) shape {
	s := rect(x, y, halfX, halfY)
	s.inside = func(p paint.Vec) float64 {
		dx, dy := halfX-math.Abs(p.X-x), halfY-math.Abs(p.Y-y)
		return min(dx, dy, (dx+dy-cut)/math.Sqrt2)
	}
	return s
}

func rod(from, to paint.Vec, width float64) shape { return boxed(paint.BoxBetween(from, to, width)) }

// drum is a length of tube along a box. Its distances shrink fast toward the
// ends, so that a round profile curves across it and not along it.
func drum(b paint.Box) shape {
	return shape{b.Centre, b.Extent(), func(p paint.Vec) float64 {
		q := b.Local(p)
		return min(b.Half.Y-math.Abs(q.Y), max(1, b.Half.Y/2)*(b.Half.X-math.Abs(q.X)))
	}}
}

// polygon joins corners given as X, Y pairs. A side along the keel is no edge,
// since the shape goes on beyond it.
func polygon(xy ...float64) shape {
	corners := make([]paint.Vec, len(xy)/2)
	for n := range corners {
		corners[n] = paint.V(xy[2*n], xy[2*n+1])
	}
	return joined(corners)
}

func joined(corners []paint.Vec) shape {
	low, high := corners[0], corners[0]
	for _, c := range corners {
		low, high = paint.V(min(low.X, c.X), min(low.Y, c.Y)), paint.V(max(high.X, c.X), max(high.Y, c.Y))
	}
	return shape{low.Add(high).Mul(.5), high.Sub(low).Mul(.5), func(p paint.Vec) float64 {
		distance, sign, a := math.Inf(1), -1.0, corners[len(corners)-1]
		for _, b := range corners {
			if a.X != 0 || b.X != 0 {
				distance = min(distance, paint.DistanceToSegment(p, a, b))
			}
			if (a.Y > p.Y) != (b.Y > p.Y) && p.X < paint.Lerp(a.X, b.X, (p.Y-a.Y)/(b.Y-a.Y)) {
				sign = -sign
			}
			a = b
		}
		return sign * distance
	}}
}

// chevron is a band across the keel whose point at y leads its ends by sweep.
func chevron(y, halfWidth, sweep, thickness float64) shape {
	return polygon(0, y, halfWidth, y-sweep, halfWidth, y-sweep-thickness, 0, y-thickness)
}

// blade is a feather that widens from its root, then comes to a point.
func blade(b paint.Box) shape {
	length, width := b.Half.X, b.Half.Y
	shoulder := length - 2.2*width
	return joined([]paint.Vec{b.At(-length, -.6*width), b.At(shoulder, -width), b.At(length, 0), b.At(shoulder, width), b.At(-length, .6*width)})
}

// horn tapers to a point along a curve that bends toward via.
func horn(root, via, tip paint.Vec, radius float64) shape {
	const steps = 14
	corners := make([]paint.Vec, 2*steps+1)
	for n := range steps + 1 {
		t := float64(n) / steps
		a, b := root.Add(via.Sub(root).Mul(t)), via.Add(tip.Sub(via).Mul(t))
		at, side := a.Add(b.Sub(a).Mul(t)), b.Sub(a).Unit().Perp().Mul(radius*(1-t*t))
		corners[n], corners[2*steps-n] = at.Add(side), at.Sub(side)
	}
	return joined(corners)
}

// inset moves the outline inward by d.
func (s shape) inset(d float64) shape {
	grown := max(0, -d)
	return shape{s.centre, s.half.Add(paint.V(grown, grown)), func(p paint.Vec) float64 { return s.inside(p) - d }}
}

// border is a band of that width just inside the outline.
func (s shape) border(width float64) shape {
	return shape{s.centre, s.half, func(p paint.Vec) float64 { return width/2 - math.Abs(s.inside(p)-width/2) }}
}

// within is the part of s that lies in t.
func (s shape) within(t shape) shape {
	return shape{s.centre, s.half, func(p paint.Vec) float64 { return min(s.inside(p), t.inside(p)) }}
}
