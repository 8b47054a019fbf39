package terrain

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Pad is a level disc of old concrete for a gun to stand on.
type Pad struct{ X, Y float64 }

const padRadius = 38

func (d Pad) build(s site) {
	const bank = 34
	centre, wear := paint.V(d.X, d.Y), s.noise("pad")
	grain := paint.Heading(90 * wear.Roll(int(d.X), int(d.Y)))
	ground := s.read(s.height, centre)
	for i, p := range s.around(centre, padRadius+bank) {
		inside := padRadius - p.Sub(centre).Len()
		s.level(i, ground, paint.Smooth(-bank, -3, inside)*paint.Smooth(0, 10, s.shore.Cells[i]))
		rough := inside + 9*wear.Fractal(p, 14, 3)
		s.fell(i, edge(rough+10))
		s.coat(i, paint.Hex(0x77734f).Mul(1+.4*wear.Fractal(p, 5, 2)), .85*paint.Smooth(-10, -3, rough)*edge(s.shore.Cells[i]-3))
		c := concrete(p.Sub(centre).Along(grain).Add(centre), 19, wear)
		c = c.Mul(.86 + .3*wear.Variant(3).Fractal(p, 11, 4)).Mul(1 + .14*edge(3-inside) - .3*edge(.4-math.Abs(inside-3.2)))
		c = c.Mix(paint.Hex(0x46583a), .8*paint.Smooth(7, -3, inside+40*wear.Fractal(p, 21, 4)))
		s.coat(i, c, edge(inside))
		s.height.Cells[i] += 1.4 * edge(inside)
		s.road.Cells[i] = max(s.road.Cells[i], edge(inside+6))
	}
}

// concrete is the colour at p of stained and cracked slabs of the given size.
func concrete(p paint.Vec, slab float64, wear paint.Noise) paint.Colour {
	col, u := split(p.X / slab)
	row, v := split(p.Y / slab)
	joint := edge(.3 - slab*min(u, 1-u, v, 1-v))
	crack := paint.Smooth(.03, 0, math.Abs(wear.Fractal(p, 24, 3))) * paint.Smooth(.1, .5, wear.Variant(1).At(p, 40))
	stain := paint.Smooth(.1, .45, wear.Variant(2).Fractal(p, 30, 4))
	return paint.Hex(0x858578).Mul(.93 + .13*wear.Roll(col, row) + .12*wear.Fractal(p, 3, 2) - .22*stain - .3*max(joint, .7*crack))
}
