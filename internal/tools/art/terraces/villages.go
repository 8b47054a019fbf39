package terraces

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A village is walled farmsteads and their trees, with lanes between them.
type village struct {
	plot
	tiled float64 // the share of roofs that are not thatch
}

const steadLength, steadWidth = 72, 64

func (v village) clearHills(cv *canvas) { cv.keepHillsOff(v.box().Rounded(40)) }

func (v village) build(cv *canvas) {
	b, dice := v.box(), v.dice()
	for i, at := range cv.Within(b.Rounded(40), 40) {
		rough := dice.Fractal(at.Vec, 40, 3)
		cv.pave(i, paint.Ramp(at.Inside/45+rough, 0x486234, 0x62683c, 0x72684a), .5, ground.Coverage(at.Inside+14+24*rough))
		cv.treeDensity.Cells[i] += .55 * ground.Coverage(at.Inside+20) * ground.Coverage(-at.Inside-2)
	}
	cols, rows := int(v.length/steadLength), int(v.width/steadWidth)
	for row := range rows {
		for col := range cols {
			d := dice.Variant(row).Variant(col)
			x := (float64(col)-float64(cols-1)/2)*steadLength + 10*(d.Roll(0, 0)-.5)
			y := (float64(row)-float64(rows-1)/2)*steadWidth + 10*(d.Roll(1, 0)-.5)
			yard := paint.NewBox(b.At(x, y), paint.Heading(v.angle+22*(d.Roll(2, 0)-.5)), paint.V(28+4*d.Roll(3, 0), 25))
			if d.Roll(4, 0) < .07 {
				cv.tree(yard.Centre, 17, paint.Hex(ginkgo), d)
				continue
			}
			cv.farmstead(yard, d.Roll(5, 0) < v.tiled, d)
		}
	}
}

// farmstead builds a house and its wing round a yard with a tree.
func (cv *canvas) farmstead(yard paint.Box, tiled bool, dice paint.Noise) {
	side, shade := float64(1-2*int(2*dice.Roll(0, 1))), .85+.3*dice.Roll(1, 1)
	house, wing := yard.Part(0, -10, 21+5*dice.Roll(2, 1), 11), yard.Part(side*16, 9, 8.5, 14).Transposed()
	cv.court(yard)
	if tiled {
		tiles := paint.Ramp(dice.Roll(3, 1), glazedTile, slateTile, slateTile, slateTile, clayTile).Mul(shade)
		cv.tiledHouse(wing, tiles, 7)
		cv.tiledHouse(house, tiles, 9)
	} else {
		cv.thatchedHouse(wing, paint.Hex(straw).Mul(shade*.9))
		cv.thatchedHouse(house, paint.Hex(straw).Mul(shade))
	}
	cv.tree(yard.At(-side*23, 20), 7+5*dice.Roll(4, 1), paint.Ramp(dice.Roll(5, 1), cedar, pearLeaf, ginkgo), dice)
}

// A temple is halls round a paved court with a pagoda.
type temple struct{ plot }

func (t temple) clearHills(cv *canvas) { cv.keepHillsOff(t.box().Rounded(3)) }

func (t temple) build(cv *canvas) {
	b, tiles := t.box(), paint.Hex(glazedTile)
	for i, at := range cv.Within(b.Rounded(3), 40) {
		cv.pave(i, paint.Hex(0x3c5832), 0, ground.Coverage(at.Inside+22))
		cv.treeDensity.Cells[i] += ground.Coverage(at.Inside+32) * ground.Coverage(-at.Inside-8)
	}
	cv.court(b)
	for i, at := range cv.Within(b.Part(0, 0, b.Half.X*.5, b.Half.Y-5), 1) {
		cv.pave(i, flagstones(b.Local(at.Vec), t.dice()), 1.5, ground.Coverage(at.Inside))
	}
	for _, side := range []float64{-1, 1} {
		cv.tiledHouse(b.Part(side*(b.Half.X-22), 8, 14, b.Half.Y*.42).Transposed(), paint.Hex(slateTile), 9)
		cv.tree(b.At(side*(b.Half.X-22), b.Half.Y-24), 17, paint.Hex(ginkgo), t.dice().Variant(int(side)))
	}
	cv.tiledHouse(b.Part(0, 42-b.Half.Y, b.Half.X*.7, 29), tiles, 12)
	cv.tiledHouse(b.Part(0, 35-b.Half.Y, b.Half.X*.5, 18), tiles, 24)
	cv.tiledHouse(b.Part(0, b.Half.Y, 27, 13), tiles, 10)
	for storey := range 4 {
		up := float64(storey)
		cv.tiledHouse(b.Part(0, 28-6*up, 19-3*up, 18-3*up), paint.Hex(slateTile), 10+8*up)
	}
}

// A ginseng garden is long beds under slanting shades of straw.
type ginseng struct{ plot }

func (g ginseng) clearHills(cv *canvas) { cv.keepHillsOff(g.box().Rounded(3)) }

func (g ginseng) build(cv *canvas) {
	b, dice := g.box(), g.dice()
	for i, at := range cv.Within(b.Rounded(3), 1) {
		q := b.Local(at.Vec).Add(b.Half)
		bed, across := paint.FloorFract((q.Y - 4) / 15)
		panel, _ := paint.FloorFract(q.X/22 + dice.Roll(bed, 0))
		cv.pave(i, paint.Hex(0x44603a), 0, ground.Coverage(at.Inside))
		shade := paint.Ramp(dice.Roll(bed, panel), 0x5c5438, 0x7c6e44).Mul(1.3 - .6*across - .2*ground.Coverage(.5-paint.DistanceToMultiple(q.X, 7)))
		cv.pavePrelit(i, shade, 4, ground.Coverage(min(at.Inside-4, 4.2-paint.DistanceToMultiple(across*15-5.5, 15))))
	}
}
