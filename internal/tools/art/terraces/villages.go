package terraces

import "eaglesnake/internal/tools/art/paint"

// A village is walled farmsteads and their trees, with lanes between them.
type village struct {
	plot
	tiled float64 // the share of roofs that are not thatch
}

const steadLength, steadWidth = 72, 64

func (v village) clearHills(cv site) { cv.keepHillsOff(v.box(), 40) }

func (v village) build(cv site) {
	b, dice := v.box(), v.dice()
	for i, at := range cv.within(b, 40, 40) {
		rough := dice.Fractal(at.Vec, 40, 3)
		cv.pave(i, paint.Ramp(at.inside/45+rough, 0x486234, 0x62683c, 0x72684a), .5, edge(at.inside+14+24*rough))
		cv.treeDensity.Cells[i] += .55 * edge(at.inside+20) * edge(-at.inside-2)
	}
	cols, rows := int(v.length/steadLength), int(v.width/steadWidth)
	for row := range rows {
		for col := range cols {
			d := dice.Variant(row).Variant(col)
			x := (float64(col)-float64(cols-1)/2)*steadLength + 10*(d.Roll(0, 0)-.5)
			y := (float64(row)-float64(rows-1)/2)*steadWidth + 10*(d.Roll(1, 0)-.5)
			yard := box{b.at(x, y), paint.Heading(v.angle + 22*(d.Roll(2, 0)-.5)), paint.V(28+4*d.Roll(3, 0), 25)}
			if d.Roll(4, 0) < .07 {
				cv.tree(yard.centre, 17, paint.Hex(ginkgo), d)
				continue
			}
			cv.farmstead(yard, d.Roll(5, 0) < v.tiled, d)
		}
	}
}

// farmstead builds a house and its wing round a yard with a tree.
func (cv site) farmstead(yard box, tiled bool, dice paint.Noise) {
	side, shade := float64(1-2*int(2*dice.Roll(0, 1))), .85+.3*dice.Roll(1, 1)
	house, wing := yard.part(0, -10, 42+10*dice.Roll(2, 1), 22), yard.part(side*16, 9, 17, 28).turned()
	cv.court(yard)
	if tiled {
		tiles := paint.Ramp(dice.Roll(3, 1), glazedTile, slateTile, slateTile, slateTile, clayTile).Mul(shade)
		cv.tiledHouse(wing, tiles, 7)
		cv.tiledHouse(house, tiles, 9)
	} else {
		cv.thatchedHouse(wing, paint.Hex(straw).Mul(shade*.9))
		cv.thatchedHouse(house, paint.Hex(straw).Mul(shade))
	}
	cv.tree(yard.at(-side*23, 20), 7+5*dice.Roll(4, 1), paint.Ramp(dice.Roll(5, 1), cedar, pearLeaf, ginkgo), dice)
}

// A temple is halls round a paved court with a pagoda.
type temple struct{ plot }

func (t temple) clearHills(cv site) { cv.keepHillsOff(t.box(), 3) }

func (t temple) build(cv site) {
	b, tiles := t.box(), paint.Hex(glazedTile)
	for i, at := range cv.within(b, 3, 40) {
		cv.pave(i, paint.Hex(0x3c5832), 0, edge(at.inside+22))
		cv.treeDensity.Cells[i] += edge(at.inside+32) * edge(-at.inside-8)
	}
	cv.court(b)
	for i, at := range cv.within(b.part(0, 0, t.length*.5, t.width-10), 0, 1) {
		cv.pave(i, flagstones(b.local(at.Vec), t.dice()), 1.5, edge(at.inside))
	}
	for _, side := range []float64{-1, 1} {
		cv.tiledHouse(b.part(side*(b.half.X-22), 8, 28, t.width*.42).turned(), paint.Hex(slateTile), 9)
		cv.tree(b.at(side*(b.half.X-22), b.half.Y-24), 17, paint.Hex(ginkgo), t.dice().Variant(int(side)))
	}
	cv.tiledHouse(b.part(0, 42-b.half.Y, t.length*.7, 58), tiles, 12)
	cv.tiledHouse(b.part(0, 35-b.half.Y, t.length*.5, 36), tiles, 24)
	cv.tiledHouse(b.part(0, b.half.Y, 54, 26), tiles, 10)
	for storey := range 4 {
		up := float64(storey)
		cv.tiledHouse(b.part(0, 28-6*up, 38-6*up, 36-6*up), paint.Hex(slateTile), 10+8*up)
	}
}

// A ginseng garden is long beds under slanting shades of straw.
type ginseng struct{ plot }

func (g ginseng) clearHills(cv site) { cv.keepHillsOff(g.box(), 3) }

func (g ginseng) build(cv site) {
	b, dice := g.box(), g.dice()
	for i, at := range cv.within(b, 3, 1) {
		q := b.local(at.Vec).Add(b.half)
		bed, across := split((q.Y - 4) / 15)
		panel, _ := split(q.X/22 + dice.Roll(bed, 0))
		cv.pave(i, paint.Hex(0x44603a), 0, edge(at.inside))
		shade := paint.Ramp(dice.Roll(bed, panel), 0x5c5438, 0x7c6e44).Mul(1.3 - .6*across - .2*edge(.5-offGrid(q.X, 7)))
		cv.pavePrelit(i, shade, 4, edge(min(at.inside-4, 4.2-offGrid(across*15-5.5, 15))))
	}
}
