package ridges

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A jitteredGrid scatters one site in each square, and repeats with every tile.
type jitteredGrid struct {
	dice paint.Noise
	rows int // to a tile
}

func (g jitteredGrid) pitch() float64 { return ground.TileLength / float64(g.rows) }

func (g jitteredGrid) square(p paint.Vec) (col, row int) {
	return paint.Floor(p.X / g.pitch()), paint.Floor(p.Y / g.pitch())
}

// roll returns a square's k-th number in [0, 1), for k below 8.
func (g jitteredGrid) roll(col, row, k int) float64 {
	return g.dice.Roll(8*col+k, paint.Wrap(row, g.rows))
}

func (g jitteredGrid) site(col, row int) paint.Vec {
	return paint.V(float64(col)+g.roll(col, row, 0), float64(row)+g.roll(col, row, 1)).Mul(g.pitch())
}

// block is the height, about 0..1, of a pavement of tilted blocks with worn edges.
func (g jitteredGrid) block(p paint.Vec) float64 {
	first, second, top := math.Inf(1), math.Inf(1), 0.0
	col, row := g.square(p)
	for k := range 9 {
		c, r := col+k%3-1, row+k/3-1
		d := p.Sub(g.site(c, r)).Mul(1 / g.pitch())
		if far := d.Dot(d); far < first {
			first, second = far, first
			top = .2 + g.roll(c, r, 2) + 1.6*d.Dot(paint.V(g.roll(c, r, 3)-.5, g.roll(c, r, 4)-.5))
		} else if far < second {
			second = far
		}
	}
	worn := 1 - paint.Clamp(1.6*(math.Sqrt(second)-math.Sqrt(first)))
	return top * (1 - worn*worn)
}
