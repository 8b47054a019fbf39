package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Pad is a level disc of old concrete for a gun to stand on.
type Pad struct{ X, Y float64 }

const padRadius = 38

func (d Pad) build(cv *canvas) {
	const bank = 34
	centre, wear := paint.V(d.X, d.Y), cv.noise("pad")
	grain := paint.Heading(90 * wear.Roll(int(d.X), int(d.Y)))
	elevation := cv.Read(cv.height, centre)
	for i, p := range cv.Around(centre, padRadius+bank) {
		inside := padRadius - p.Sub(centre).Len()
		cv.blendHeight(i, elevation, paint.Smoothstep(-bank, -3, inside)*paint.Smoothstep(0, 10, cv.shore.Cells[i]))
		rough := inside + 9*wear.Fractal(p, 14, 3)
		cv.clearTrees(i, ground.Coverage(rough+10))
		cv.blendAlbedo(i, paint.Hex(0x77734f).Mul(1+.4*wear.Fractal(p, 5, 2)), .85*paint.Smoothstep(-10, -3, rough)*ground.Coverage(cv.shore.Cells[i]-3))
		c := concrete(p.Sub(centre).InFrame(grain).Add(centre), 19, wear)
		c = c.Mul(.86 + .3*wear.Variant(3).Fractal(p, 11, 4)).Mul(1 + .14*ground.Coverage(3-inside) - .3*ground.Coverage(.4-math.Abs(inside-3.2)))
		c = c.Mix(paint.Hex(0x46583a), .8*paint.Smoothstep(7, -3, inside+40*wear.Fractal(p, 21, 4)))
		cv.blendAlbedo(i, c, ground.Coverage(inside))
		cv.height.Cells[i] += 1.4 * ground.Coverage(inside)
		cv.road.Cells[i] = max(cv.road.Cells[i], ground.Coverage(inside+6))
	}
}

// concrete is the colour at p of stained and cracked slabs of the given size.
func concrete(p paint.Vec, slab float64, wear paint.Noise) paint.Colour {
	col, u := paint.FloorFract(p.X / slab)
	row, v := paint.FloorFract(p.Y / slab)
	joint := ground.Coverage(.3 - slab*min(u, 1-u, v, 1-v))
	crack := paint.Smoothstep(.03, 0, math.Abs(wear.Fractal(p, 24, 3))) * paint.Smoothstep(.1, .5, wear.Variant(1).At(p, 40))
	stain := paint.Smoothstep(.1, .45, wear.Variant(2).Fractal(p, 30, 4))
	return paint.Hex(0x858578).Mul(.93 + .13*wear.Roll(col, row) + .12*wear.Fractal(p, 3, 2) - .22*stain - .3*max(joint, .7*crack))
}
