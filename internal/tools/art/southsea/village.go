package southsea

import "eaglesnake/internal/tools/art/paint"

// Village is a cluster of houses and gardens, lined up with its oval. It keeps
// off the beach, and off any Road that was built before it.
type Village struct{ Oval }

func (v Village) build(cv *canvas) {
	dice := cv.noise("village").Variant(int(v.X + v.Y))
	for i, at := range cv.withinRagged(v.Oval, 45) {
		cv.lowerToPlain(i, paint.Smoothstep(-45, 0, at.Inside))
		amount := paint.Smoothstep(-4, 6, at.Inside) * paint.Smoothstep(7, 13, cv.shore.Cells[i]) * (1 - cv.road.Cells[i])
		cv.blendAlbedo(i, paint.Ramp(.5+1.6*dice.Fractal(at.Vec, 20, 3), 0x466c40, 0x66784a, 0x8a8462), amount)
		cv.treeDensity.Cells[i] = paint.Lerp(cv.treeDensity.Cells[i], .16, amount)
	}
	const lotLength, lotWidth = 21, 18
	town, inside := paint.Box{Centre: v.centre(), Axis: paint.Heading(v.Angle)}, v.inside()
	lots := int(v.reach()/lotWidth) + 1
	for row := -lots; row <= lots; row++ {
		for col := -lots; col <= lots; col++ {
			roll := dice.Variant(row)
			centre := town.At((float64(col)+dice.Roll(row, 0))*lotLength+3*roll.Roll(col, 0), float64(row)*lotWidth+3*roll.Roll(col, 1))
			turn := v.Angle + 45*dice.At(centre, 90) + 14*(roll.Roll(col, 2)-.5)
			if roll.Roll(col, 3) < .25 {
				turn += 90
			}
			plan := paint.NewBox(centre, paint.Heading(turn), paint.V(6.2+2.6*roll.Roll(col, 4), 4.3+roll.Roll(col, 5)))
			if inside(centre) > 30*roll.Roll(col, 6)-10 && roll.Roll(col, 8) > .1 && cv.vacant(plan) {
				cv.house(plan, pick(roll.Roll(col, 7), 0x5d6875, 0x4f5a68, 0x6a747c, 0x3f76a0, 0x3f8b88, 0xa8986a, 0x97865c))
			}
		}
	}
}

// vacant reports whether a plan is clear of the beach and of roads.
func (cv *canvas) vacant(plan paint.Box) bool {
	for i, p := range cv.Around(plan.Centre, plan.Half.Len()) {
		if plan.InsideMitred(p) > 0 && (cv.shore.Cells[i] < 8 || cv.road.Cells[i] > .5) {
			return false
		}
	}
	return true
}
