package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Seaweed is a farm of nets floating in rows, with its first row's first net at
// (X, Y).
type Seaweed struct {
	X, Y, Angle float64
	Rows, Nets  int
}

func (w Seaweed) build(cv *canvas) {
	const length, width, gap = 58, 8, 5
	farm := paint.Box{Centre: paint.V(w.X, w.Y), Axis: paint.Heading(w.Angle)}
	dice, tide := cv.noise("seaweed").Variant(int(w.X)), cv.noise("tide")
	for row := range w.Rows {
		for n := range w.Nets {
			if dice.Roll(row, n) < .1 {
				continue // taken in for harvest
			}
			roll := dice.Variant(row)
			net := paint.NewBox(farm.At(float64(n)*(length+gap)+3*roll.Roll(n, 0), float64(row)*(width+gap)), farm.Axis, paint.V(length/2, width/2))
			c, grown := pick(roll.Roll(n, 1), 0x0e2c30, 0x12342e, 0x1c3a2c, 0x0c2832), paint.Lerp(.55, .9, roll.Roll(n, 2))
			for i, p := range cv.Around(net.Centre, length*.7) {
				p = tide.Warp(p, 120, 1, 12)
				q, inside := net.Local(p), net.InsideMitred(p)
				if inside < -2 {
					continue
				}
				cv.blendColour(i, c, 1, ground.Coverage(inside+.4*tide.At(p, 3))*grown*(.85+.15*math.Sin(q.Y*2.4)))
				float := paint.V(math.Remainder(q.X, length/2.0), math.Abs(q.Y)-width/2)
				cv.blendColour(i, paint.Hex(0x6fa39c), 1, .3*ground.Coverage(.2-math.Abs(inside)))
				cv.blendColour(i, paint.Hex(0x9db8ae), 1, .75*ground.Coverage(.7-float.Len()))
			}
		}
	}
}
