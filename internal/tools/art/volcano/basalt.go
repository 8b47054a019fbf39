package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// raiseColumns builds the rocky coasts and the stacks from columns of basalt.
func (cv *canvas) raiseColumns() {
	small, large := mosaic{paint.NewNoise("columns"), 6, 6000, .4}, mosaic{paint.NewNoise("columns"), 13, 10400, .3}
	steps, t := paint.NewNoise("steps"), newTerrain()
	for i, p := range cv.All() {
		columns, band := small, 20.0
		if onMainIsland(p) {
			columns, band = large, 135
		}
		if shore := cv.shore.Cells[i]; shore > band+30 || shore < -40 && insideAny(cv.stacks, p, 1) < -20 {
			continue
		}
		column := columns.at(p)
		at, roll := column.centre, column.dice.Roll(0, 0)
		shore, stack := cv.Read(cv.shore, at), insideAny(cv.stacks, at, 1)+10*steps.At(at, 24)
		height := 3 + 3.5*roll + max(0, min(shore, band-shore))*(.3+.3*steps.At(at, 40))
		switch {
		case stack > 0:
			height = 4 + 5*roll + 30*(1-math.Exp(-stack/9))
		case cv.Read(cv.rocky, at) < .3+.5*roll, shore < -4-16*roll*roll, shore > band*(.7+.3*roll+.4*steps.At(at, 30)), cv.tuffCone.inside(at) > 4:
			continue
		}
		c := paint.Ramp(.12+height/46+.3*column.dice.Roll(0, 1), 0x34404c, 0x565e68, 0x787c84, 0x989894)
		c = c.Mul(paint.Lerp(.72, 1, paint.Smoothstep(.1, .9, column.inside)))
		cv.build(i, c, max(cv.height.Cells[i], height+.4*min(column.inside, 1.5)), 1)
		turf := paint.Smoothstep(14, 19, insideAny(cv.stacks, p, 1)+14*steps.Fractal(p, 14, 3))
		cv.build(i, t.grass(p), 36+2*steps.At(p, 12), turf)
		cv.woods.Cells[i] = .4 * turf
	}
}

// strewBoulders leaves lava bombs on the ash, and a few rocks on the beach.
func (cv *canvas) strewBoulders() {
	drifts := landNoise("drifts")
	for p, dice := range cv.scatter("boulders", 20, craterLoop) {
		chance := .4 * paint.Smoothstep(9400, 10100, p.Y) * paint.Smoothstep(10900, 10800, p.Y)
		chance += .2 * paint.Smoothstep(90, 30, math.Abs(p.Y-shoreline-110))
		chance *= paint.Smoothstep(-.1, .6, drifts.At(p, 90))
		if dice.Roll(0, 0) < chance && cv.Read(cv.room, p) > 10 && cv.Read(cv.heat, p) < .05 {
			cv.placeBoulder(p, 1.8+7*math.Pow(dice.Roll(0, 1), 4), dice)
		}
	}
}

func (cv *canvas) placeBoulder(centre paint.Vec, radius float64, dice paint.Noise) {
	base := cv.Read(cv.height, centre)
	for i, p := range cv.Around(centre, 1.5*radius+1) {
		inside := radius*(1+.4*dice.At(p, radius*1.2)) - p.Sub(centre).Len()
		c := paint.Ramp(dice.Roll(0, 2)+.4*dice.At(p, 3), 0x54505a, 0x84766e)
		cv.build(i, c, base+min(1.5*inside, .5*radius+.4*inside), ground.Coverage(inside))
	}
}
