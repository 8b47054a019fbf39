package gfx

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

func (c Canvas) plainVertex(at Vec, k ink) { c.vertex(at, Vec{1.5, 1.5}, k) }

// Fill paints a rectangle, with its edges on whole pixels.
func (c Canvas) Fill(r Rect, color Color) { c.Shade(r, color, color) }

// Shade is Fill with a colour that changes from top to bottom.
func (c Canvas) Shade(r Rect, top, bottom Color) {
	if c.proof != nil && r == c.Bounds() {
		c.markPlate([]Vec{r.At(0, 0), r.At(1, 1)}, bottom)
	}
	area := c.pixels(r)
	if r.W > 0 && r.H > 0 { // a hairline never vanishes
		area.Max.X, area.Max.Y = max(area.Max.X, area.Min.X+1), max(area.Max.Y, area.Min.Y+1)
	}
	c.plainVertex(V(area.Min.X, area.Min.Y), top.ink(c.opacity))
	c.plainVertex(V(area.Max.X, area.Min.Y), top.ink(c.opacity))
	c.plainVertex(V(area.Max.X, area.Max.Y), bottom.ink(c.opacity))
	c.plainVertex(V(area.Min.X, area.Max.Y), bottom.ink(c.opacity))
	c.quad(0, 1, 2, 3)
	c.flush(c.white, ebiten.FilterNearest)
}

// Polygon paints a shape whose colour changes from top to bottom. Its corners go
// clockwise, and all must be in sight of their own centre.
func (c Canvas) Polygon(corners []Vec, top, bottom Color) {
	if c.proof != nil {
		c.markPlate(corners, bottom)
	}
	high, low, centre := math.Inf(1), math.Inf(-1), Vec{}
	for _, p := range corners {
		high, low = min(high, p.Y), max(low, p.Y)
		centre = centre.Add(p.Mul(1 / float64(len(corners))))
	}
	inkAt := func(p Vec) ink { return top.Mix(bottom, (p.Y-high)/max(low-high, 1e-9)).ink(c.opacity) }
	n := len(corners)
	// A rim one pixel wide, fading to nothing, smooths the edge.
	for i, p := range corners {
		inward := mitre(corners, i, true).Mul(.5)
		c.plainVertex(c.pixel(p).Add(inward), inkAt(p))
		c.plainVertex(c.pixel(p).Sub(inward), ink{})
		here, next := 2*i, 2*((i+1)%n)
		c.quad(here, here+1, next+1, next)
		c.indices = append(c.indices, uint32(here), uint32(next), uint32(2*n))
	}
	c.plainVertex(c.pixel(centre), inkAt(centre))
	c.flush(c.white, ebiten.FilterNearest)
}

// Halo paints a glow that fades outwards from a shape whose corners go clockwise.
func (c Canvas) Halo(corners []Vec, reach float64, color Color) {
	const rings = 5
	for i, p := range corners {
		outward, next := mitre(corners, i, true).Mul(-reach), (i+1)%len(corners)
		for ring := range rings {
			t := float64(ring) / (rings - 1)
			c.plainVertex(c.pixel(p.Add(outward.Mul(t))), color.ink(c.opacity*(1-t)*(1-t)))
			if ring > 0 {
				c.quad(rings*i+ring-1, rings*i+ring, rings*next+ring, rings*next+ring-1)
			}
		}
	}
	c.flush(c.white, ebiten.FilterNearest)
}

// Spotlight covers the canvas in a colour, but for a round hole that is clear out to one radius and closed at another.
func (c Canvas) Spotlight(centre Vec, open, closed float64, color Color) {
	const spokes, rings = 32, 6
	for spoke := range spokes {
		next := (spoke + 1) % spokes
		for ring := range rings {
			t := float64(ring) / (rings - 2)
			radius := open + (closed-open)*t
			if ring == rings-1 {
				radius = closed + 1.1*c.size.Len()
			}
			c.plainVertex(c.pixel(centre.Add(Polar(radius, 2*math.Pi*float64(spoke)/spokes))), color.ink(c.opacity*Ramp(t, 0, 1)))
			if ring > 0 {
				c.quad(rings*spoke+ring-1, rings*spoke+ring, rings*next+ring, rings*next+ring-1)
			}
		}
	}
	c.flush(c.white, ebiten.FilterNearest)
}

// Cone adds a beam of light that reaches from a point along a vector, spreads by an
// angle each way, and fades towards its edges and its end.
func (c Canvas) Cone(from, reach Vec, spread float64, color Color) {
	across, along := [...]float64{-1, -.7, .7, 1}, [...]float64{0, .75, 1}
	for i, distance := range along {
		for j, side := range across {
			var light ink
			if i < len(along)-1 && j > 0 && j < len(across)-1 {
				light = color.ink(c.opacity * (1 - .55*distance))
				light.a = 0
			}
			c.plainVertex(c.pixel(from.Add(reach.Mul(distance).Turn(side*spread)).Add(reach.Unit().Normal().Mul(side*9))), light)
			if corner := i*len(across) + j; i > 0 && j > 0 {
				c.quad(corner-len(across)-1, corner-len(across), corner, corner-1)
			}
		}
	}
	c.flush(c.white, ebiten.FilterNearest)
}

// Line strokes a path.
func (c Canvas) Line(points []Vec, width float64, color Color) { c.stroke(points, false, width, color) }

// Outline strokes a closed path.
func (c Canvas) Outline(points []Vec, width float64, color Color) {
	c.stroke(points, true, width, color)
}

func (c Canvas) stroke(points []Vec, closed bool, width float64, color Color) {
	half, solid := max(width*c.scale, 1)/2, color.ink(c.opacity)
	for i, p := range points {
		side, at := mitre(points, i, closed), c.pixel(p)
		c.plainVertex(at.Add(side.Mul(half+.5)), ink{})
		c.plainVertex(at.Add(side.Mul(half-.5)), solid)
		c.plainVertex(at.Sub(side.Mul(half-.5)), solid)
		c.plainVertex(at.Sub(side.Mul(half+.5)), ink{})
		if next := (i + 1) % len(points); closed || next > 0 {
			for band := range 3 {
				c.quad(4*i+band, 4*i+band+1, 4*next+band+1, 4*next+band)
			}
		}
	}
	c.flush(c.white, ebiten.FilterNearest)
}

// mitre returns the offset that moves both edges at a corner one unit to their right.
func mitre(points []Vec, i int, closed bool) Vec {
	n := len(points)
	in := points[i].Sub(points[(i+n-1)%n]).Unit().Normal()
	out := points[(i+1)%n].Sub(points[i]).Unit().Normal()
	switch {
	case !closed && i == 0:
		return out
	case !closed && i == n-1:
		return in
	}
	return in.Add(out).Mul(1 / max(1+in.Dot(out), .3))
}

// Snap moves a rectangle's edges to the middles of pixels, where a thin outline is sharpest.
func (c Canvas) Snap(r Rect) Rect {
	area := c.pixels(r)
	corner := V(area.Min.X, area.Min.Y).Plus(.5, .5).Sub(c.origin).Mul(1 / c.scale)
	return Rect{corner.X, corner.Y, float64(area.Dx()-1) / c.scale, float64(area.Dy()-1) / c.scale}
}

// Arc returns points along a circle, clockwise between two angles.
func Arc(centre Vec, radius, from, to float64) []Vec {
	points := make([]Vec, 2+int((to-from)*6))
	for i := range points {
		points[i] = centre.Add(Polar(radius, from+(to-from)*float64(i)/float64(len(points)-1)))
	}
	return points
}

// Circle returns the corners of a disc.
func Circle(centre Vec, radius float64) []Vec { return Arc(centre, radius, 0, 2*math.Pi)[1:] }
