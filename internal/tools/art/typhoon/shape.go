package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// edge is the share of a cell covered by a shape that it lies so far inside.
func edge(inside float64) float64 { return paint.Clamp(inside*pixelsPerUnit + .5) }

// inBox is how far p lies inside a box about the origin.
func inBox(p paint.Vec, halfX, halfY float64) float64 {
	return min(halfX-math.Abs(p.X), halfY-math.Abs(p.Y))
}

// offSegment is the distance from p to the segment from a to b.
func offSegment(p, a, b paint.Vec) float64 {
	step := b.Sub(a)
	return p.Sub(a).Sub(step.Mul(paint.Clamp(p.Sub(a).Dot(step) / step.Dot(step)))).Len()
}

// offRule is the distance from v to the nearest multiple of pitch.
func offRule(v, pitch float64) float64 { return math.Abs(v - pitch*math.Round(v/pitch)) }

func floor(v float64) int { return int(math.Floor(v)) }

// A voronoiCell is one polygon of an irregular honeycomb.
type voronoiCell struct {
	centre paint.Vec
	roll   float64 // 0..1, the same all over the cell
	rim    float64 // 0 at the cell's edge, up to about 1 within
}

// voronoiAt returns the cell that holds p, in a Voronoi pattern of cells size across.
func voronoiAt(n paint.Noise, p paint.Vec, size float64) voronoiCell {
	p = p.Mul(1 / size)
	col, row := floor(p.X), floor(p.Y)
	var c voronoiCell
	nearest, next := 9.0, 9.0
	for j := row - 1; j <= row+1; j++ {
		for i := col - 1; i <= col+1; i++ {
			roll := n.Roll(i, j)
			site := paint.V(float64(i)+roll, float64(j)+float64(int(roll*65536)&255)/256)
			off := site.Sub(p)
			if d := off.Dot(off); d < nearest {
				nearest, next, c = d, nearest, voronoiCell{centre: site.Mul(size), roll: roll}
			} else if d < next {
				next = d
			}
		}
	}
	c.rim = math.Sqrt(next) - math.Sqrt(nearest)
	return c
}
