package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Terraces is a hillside cut into rice paddies, some green and some flooded.
type Terraces struct {
	Oval
	Summit XY // the point that the steps climb toward
}

func (t Terraces) build(cv *canvas) {
	const tread, riser, plotLength = 14, 1.9, 62
	summit, contours, crops := paint.Vec(t.Summit), cv.noise("contours"), cv.noise("paddies")
	steps := (summit.Sub(t.centre()).Len() + t.reach()) / tread
	for i, at := range cv.withinRagged(t.Oval, 50) {
		inland := cv.shore.Cells[i] - 19
		if inland < -8 {
			continue
		}
		fromTop := at.Sub(summit)
		level := steps - (fromTop.Len()+66*contours.Fractal(at.Vec, 100, 2))/tread
		step, up := paint.FloorFract(level)
		plot, along := paint.FloorFract(math.Atan2(fromTop.Y, fromTop.X)*(steps-float64(step))*tread/plotLength + crops.Roll(step, 0))

		c := paint.Ramp(.5+.45*crops.At(at.Vec, 130)+.7*(crops.Roll(step, plot)-.5), 0x3f7544, 0x588a45, 0x789a48, 0x9fa250)
		c = c.Mul(1 + .035*math.Sin(up*6*math.Pi) + .08*crops.Fractal(at.Vec, 5, 2))
		if crops.Variant(1).Roll(step, plot) < .24 {
			c = paint.Ramp(up*.7+.3*crops.Roll(plot, step), 0x6aa5a6, 0x508c94, 0x3d7078)
		}
		bund := max(paint.Smoothstep(.17, .09, math.Abs(up-.03)), paint.Smoothstep(.022, .008, min(along, 1-along)))
		c = c.Mix(paint.Hex(0x8f9d5c), bund*.8).Mix(paint.Hex(0x2f4c2e), paint.Smoothstep(.8, .92, up))

		within := min(at.Inside, inland)
		cv.blendHeight(i, (level-3)*riser*paint.Smoothstep(-8, 25, inland)+1, paint.Smoothstep(-50, 0, at.Inside)*paint.Smoothstep(-8, 4, inland))
		cv.height.Cells[i] += riser * (paint.Smoothstep(.78, 1, up) - up) * ground.Coverage(within)
		cv.blendAlbedo(i, c, ground.Coverage(within))
		cv.treeDensity.Cells[i] = max(cv.treeDensity.Cells[i], paint.Smoothstep(6, 3, math.Abs(within+2))*.8)
		cv.clearTrees(i, ground.Coverage(within))
	}
}

// Fields is a patchwork of ploughed and planted plots between hedges.
type Fields struct{ Oval }

func (f Fields) build(cv *canvas) {
	const plotLength, plotWidth = 36, 21
	axis, crops := paint.Heading(f.Angle), cv.noise("fields")
	for i, at := range cv.withinRagged(f.Oval, 45) {
		cv.lowerToPlain(i, paint.Smoothstep(-45, 0, at.Inside))
		q := crops.Warp(at.Vec, 110, 1, 26).InFrame(axis)
		row, v := paint.FloorFract(q.Y / plotWidth)
		col, u := paint.FloorFract(q.X/plotLength + crops.Roll(row, 0))
		furrow := q.Y
		if crops.Roll(col, row) < .4 {
			furrow = q.X
		}
		c := pick(crops.Roll(row, col), 0x6f9044, 0x588444, 0x8b9c4b, 0x7c7250, 0xa09d52, 0x477548)
		c = c.Mul(1 + .08*math.Sin(furrow*2.2) + .14*crops.Fractal(at.Vec, 14, 3))
		hedge := ground.Coverage(1 - min(min(u, 1-u)*plotLength, min(v, 1-v)*plotWidth))
		amount := ground.Coverage(min(at.Inside, cv.shore.Cells[i]-18))
		cv.blendAlbedo(i, c.Mix(paint.Hex(0x36553a), hedge), amount)
		cv.height.Cells[i] += hedge * amount * .9
		cv.treeDensity.Cells[i] = paint.Lerp(cv.treeDensity.Cells[i], hedge*.22, amount)
	}
}

// lowerToPlain lowers hills to a coastal plain.
func (cv *canvas) lowerToPlain(i int, amount float64) {
	cv.blendHeight(i, min(cv.height.Cells[i], max(0, cv.shore.Cells[i])*.12), amount)
}
