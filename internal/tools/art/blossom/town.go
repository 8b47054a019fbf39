package blossom

import (
	"math"
	"slices"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A town is rows of homesteads behind the path along one bank.
type town struct{ bank course }

func (t town) build(cv *canvas) {
	const frontage, depth = 76, 72
	t.buildQuay(cv)
	var homes []homestead
	for row := range 3 {
		for y := townBegins + 30*float64(row%2); y < townEnds; y += frontage {
			lot := t.bank.frame(y).Part(0, 0, frontage/2-6, depth/2-5)
			lot.Centre.X += t.bank.inland * (pathSetback + 44 + depth*float64(row))
			lot.Axis = lot.Axis.Add(paint.V(0, -1.5*t.bank.inland)).Unit()
			if dice := diceAt(lot.Centre); dice.Roll(0, 0) > .14 && !crowdsAGun(lot) {
				homes = append(homes, homestead{lot.Turned(6*dice.Roll(1, 0) - 3), dice.Roll(2, 0) < .12+.2*float64(row)})
			}
		}
	}
	for _, home := range homes {
		for i, at := range cv.Within(home.Box, 12) {
			cv.stain(i, earth().Mul(.95), paint.Smoothstep(-11, -6, at.Inside))
		}
	}
	for _, home := range homes {
		home.build(cv)
	}
}

// buildQuay faces the bank with dressed stone.
func (t town) buildQuay(cv *canvas) {
	for i, at := range cv.beside(t.bank) {
		if inside := min(10-math.Abs(at.Y-2), -at.X-townBegins-80, townEnds+at.X-200); inside > -1 {
			stone := weathered(ashlar(at.Add(paint.V(0, 8)), 20, 10), cv.PointOf(i))
			cv.lay(i, stone.Mul(1.06), landLevel+5, ground.Coverage(inside), noTrunk)
		}
	}
}

// crowdsAGun reports whether a lot comes too near a pad or a yard.
func crowdsAGun(lot paint.Box) bool {
	return slices.ContainsFunc(pads(), func(p pad) bool { return lot.Inside(p.disc().Centre) > -padRadius-4 }) ||
		slices.ContainsFunc(yards(), func(y yard) bool { return y.box().Inside(lot.Centre) > -lot.Half.X-8 })
}

// A homestead is a walled yard with a house along one side, a wing, and a tree.
type homestead struct {
	paint.Box
	thatched bool
}

func (h homestead) build(cv *canvas) {
	dice := diceAt(h.Centre)
	lot := h.Turned(90 * float64(int(4*dice.Roll(3, 0))))
	for i, at := range cv.Within(lot, 1) {
		cv.lay(i, paint.Hex(0xe0d4b4), landLevel, ground.Coverage(at.Inside), noTrunk)
		cv.lay(i, paint.Hex(0xa8a8a0), landLevel+4, ground.Coverage(min(at.Inside, 2.6-at.Inside)), noTrunk)
	}
	x, y := lot.Half.X, lot.Half.Y
	house, wing := lot.Part(0, 13-y, x-1-5*dice.Roll(4, 0), 14), lot.Part(12-x, 5, 11, y-9-6*dice.Roll(5, 0))
	if h.thatched {
		cv.thatch(lot.Part(13-x, y-17, 10, 14))
		cv.thatch(house)
	} else {
		tiles := slate().Mix(paint.Hex(0x848888), dice.Roll(6, 0))
		cv.tiledRoof(wing, 11, tiles)
		cv.tiledRoof(house, 13, tiles)
	}
	kinds := [...]species{cherry, whiteCherry, cherry, zelkova}
	cv.growTree(tree{lot.At(x-13, y-13), 15 + 6*dice.Roll(7, 0), kinds[int(4*dice.Roll(8, 0))], dice})
}

// A landing is a plank jetty on a bank, with skiffs tied up to it.
type landing struct {
	bank course
	y    float64
}

func (l landing) build(cv *canvas) {
	root := l.bank.frame(l.y)
	for n, side := range []float64{-15, 15, 29} {
		dice := diceAt(root.At(side, 0))
		cv.skiff(root.Part(side, -31-8*dice.Roll(n, 0), 5.5, 18).Lengthwise().Turned(20*dice.Roll(n, 1) - 10))
	}
	jetty := root.Part(0, -22, 6, 26)
	for i, at := range cv.Within(jetty, 1) {
		plank := noise("planks").Roll(paint.Floor(jetty.Local(at.Vec).Y/4), 0)
		cv.lay(i, paint.Hex(0xb49c78).Mul(.88+.22*plank), 8, ground.Coverage(at.Inside), noCrown)
	}
}

func (cv *canvas) skiff(hull paint.Box) {
	for i, at := range cv.Within(hull, 1) {
		q := hull.Local(at.Vec)
		along := q.X / hull.Half.X
		inside := min(at.Inside, hull.Half.Y*(1-.7*along*along)-max(q.Y, -q.Y))
		well := ground.Coverage(min(inside-1.3, paint.DistanceToMultiple(q.X+5, 10)-1))
		cv.lay(i, paint.Hex(0xd0bc94).Mix(paint.Hex(0x80684c), well), 3, ground.Coverage(inside), noTrunk)
	}
}
