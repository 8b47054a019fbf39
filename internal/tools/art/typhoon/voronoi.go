package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A voronoiCell is one polygon of an irregular honeycomb.
type voronoiCell struct {
	centre paint.Vec
	roll   float64 // 0..1, the same all over the cell
	rim    float64 // 0 at the cell's edge, up to about 1 within
}

// voronoiAt returns the cell that holds p, in a Voronoi pattern of cells size across.
func voronoiAt(n paint.Noise, p paint.Vec, size float64) voronoiCell {
	p = p.Mul(1 / size)
	col, row := paint.Floor(p.X), paint.Floor(p.Y)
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
