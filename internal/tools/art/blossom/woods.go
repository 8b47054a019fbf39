package blossom

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// growWoods plants whatever ground is left: cherries and willows by the water,
// green woods behind them, and hedges of forsythia.
func (cv *canvas) growWoods() {
	groves, stands, hedges := noise("groves"), noise("stands"), noise("hedges")
	for p, dice := range cv.scatter("bushes", 10) {
		if inland := cv.Read(cv.turf, p); inland > 12 && math.Abs(hedges.At(p, 120)) < .06 && hedges.Variant(0).At(unrepeated(p), 160) > .1 {
			cv.plant(tree{p, 10 + 3*dice.Roll(0, 0), forsythia, dice})
		}
	}
	for p, dice := range cv.scatter("trees", 31.25) {
		inland := cv.Read(cv.turf, p)
		waterside := paint.Smoothstep(130, 50, inland)
		if inland < 8 || groves.At(unrepeated(p), 130)+.3*waterside+.3*dice.Roll(0, 0) < .06 {
			continue
		}
		t := tree{at: p, radius: 20 + 13*dice.Roll(1, 0), dice: dice}
		switch stand := stands.At(unrepeated(p), 170) + .3*waterside + .3*(dice.Roll(2, 0)-.5); {
		case stand > -.05 && dice.Roll(3, 0) < .3:
			t.species = whiteCherry
		case stand > -.05:
			t.species = cherry
		case inland < 45:
			t.species = willow
		case stand > -.32:
			t.species = zelkova
		default:
			t.species = pine
		}
		cv.plant(t)
	}
}

// plant grows a tree as large as there is room for, if there is any.
func (cv *canvas) plant(t tree) {
	if cv.claims[cv.Index(t.at)] != unclaimed {
		return
	}
	for smallest := .62 * t.radius; t.radius > smallest; t.radius *= .85 {
		if cv.hasRoom(t) {
			cv.growTree(t)
			return
		}
	}
}

func (cv *canvas) hasRoom(t tree) bool {
	if math.Abs(t.at.X-ground.FieldWidth/2)-1.2*t.radius < fairway(-t.at.Y) {
		return false
	}
	for angle := 0.0; angle < 360; angle += 30 {
		if cv.claims[cv.Index(t.at.Add(paint.Heading(angle).Mul(t.radius)))] == noCrown {
			return false
		}
	}
	return true
}

// An orchard is rows of one kind of fruit tree on mown grass.
type orchard struct {
	paint.Box
	species species
}

func (o orchard) build(cv *canvas) {
	const rowPitch, spacing = 48, 38
	for i, at := range cv.Within(o.Rounded(10), 3) {
		mown := paint.Hex(0x94b864).Mul(1 + .04*math.Sin(o.Local(at.Vec).X*8*math.Pi/rowPitch))
		cv.lay(i, mown, landLevel, paint.Smoothstep(-3, 3, at.Inside), noCrown)
	}
	for _, bed := range o.Subdivide(rowPitch, spacing) {
		dice := diceAt(bed.Centre)
		cv.growTree(tree{bed.At(4*dice.Roll(0, 0)-2, 4*dice.Roll(1, 0)-2), 21 + 4*dice.Roll(2, 0), o.species, dice})
	}
}
