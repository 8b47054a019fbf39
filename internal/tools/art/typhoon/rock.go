package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A stack is a pillar of basalt columns with surf bursting on its weather side.
type stack struct{ x, y, radius, height float64 }

func (k stack) build(cv *canvas) {
	k.raise(cv)
	for n, heading := range []float64{-75, -8, 55} {
		roll := cv.noise.Roll(int(k.y), n)
		at := ground.FromLayout(k.x, k.y).Sub(paint.Heading(windHeading + heading + 25*roll).Mul(k.radius + 7))
		cv.splash(at, (4+k.radius*.46)*(.6+.6*roll))
	}
}

func (k stack) raise(cv *canvas) {
	centre, n := ground.FromLayout(k.x, k.y), cv.noise.Variant(50)
	for i, p := range cv.Around(centre, 1.5*k.radius+12) {
		column := voronoiAt(n, p, 8.5)
		in := 1 - column.centre.Sub(centre).Len()/k.radius + .6*n.Fractal(column.centre, k.radius*.8, 3)
		if in < 0 {
			continue
		}
		rise := .5*paint.Smoothstep(0, .3, in) + .5*paint.Clamp(math.Round(in*5)/4)
		top := k.height*rise + 7*column.roll + p.Sub(column.centre).Dot(paint.Heading(3600*column.roll))*.22
		c := paint.Ramp(rise*.8+.2*column.roll, 0x11161b, 0x22282e, 0x353b40, 0x4b5052)
		c = c.Mix(paint.Hex(0x3f5236), paint.Smoothstep(0, .3, n.Fractal(p, 22, 4))*paint.Smoothstep(.55, .9, rise))
		c = c.Mul((1 + .5*n.Fractal(p, 3, 2)) * (.6 + .4*paint.Smoothstep(0, .16, column.rim)))
		sunward := n.Ridged(column.centre, 60, 2) - n.Ridged(column.centre.Sub(paint.V(7, 7)), 60, 2) -
			.5*column.centre.Sub(centre).Dot(paint.Heading(45))/k.radius
		c = c.Mul(.55 + .95*paint.Smoothstep(-.3, .3, sunward))
		cv.blendAwash(i, 1, max(top, cv.height.Cells[i]), c)
	}
}
