package terraces

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// The colours of planted trees.
const (
	pearLeaf = 0x4c7636
	plumLeaf = 0x7c8c5c // coming into blossom
	ginkgo   = 0x94903a
	cedar    = 0x2c5438
)

// growWoods plants wild trees wherever treeDensity allows.
func (cv *canvas) growWoods() {
	const spacing = 10
	const rows = ground.TileLength / spacing
	seeds, stands := noise("seeds"), noise("stands")
	for col, row := range cv.Squares(spacing) {
		dice := seeds.Variant(col).Variant(paint.Wrap(row, rows))
		trunk := paint.V(float64(col)+dice.Roll(0, 0), float64(row)+dice.Roll(1, 0)).Mul(spacing)
		if dice.Roll(2, 0) < .85*cv.Read(cv.treeDensity, trunk) && cv.Read(cv.clearance, trunk) > 9 {
			kind := .42 + stands.Fractal(trunk, 90, 2) + .5*(dice.Roll(3, 0)-.5)
			cv.tree(trunk, 6+5*dice.Roll(4, 0)*dice.Roll(5, 0), paint.Ramp(kind, 0x224838, 0x2e5a38, 0x487038, 0x7c8838), dice)
		}
	}
}

// tree raises a crown of overlapping domes, each shaded for itself.
func (cv *canvas) tree(trunk paint.Vec, radius float64, leaf paint.Colour, dice paint.Noise) {
	const boughs = 10
	elevation := (cv.Read(cv.relief, trunk) + .4) * riser
	for n := range boughs {
		centre, size, lift := trunk, radius*.6, radius*.6
		if n > 0 {
			centre = trunk.Add(paint.Heading(40 * (float64(n) + dice.Roll(n, 6))).Mul(radius * (.45 + .3*dice.Roll(n, 8))))
			size, lift = radius*(.3+.2*dice.Roll(n, 7)), radius*.6
		}
		for i, p := range cv.Around(centre, size+1) {
			off := p.Sub(centre)
			rustle := dice.At(p.Sub(trunk), 2.6)
			top := elevation + lift + math.Sqrt(max(0, size*size-off.Dot(off)))
			if cover := ground.Coverage(size + .5*rustle - off.Len()); cover > 0 && top > cv.height.Cells[i] {
				slope := off.Mul(-.5 / size).Add(trunk.Sub(p).Mul(.7 / radius))
				cv.blendAlbedo(i, sunlit(leaf, slope).Mul(1.05+.12*(slope.X+slope.Y)+.06*rustle), cover)
				cv.prelit.Cells[i] += cover
				cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], top, cover)
			}
		}
	}
}

// An orchard is rows of one kind of tree on mown grass.
type orchard struct {
	plot
	leaf uint32
}

func (o orchard) clearHills(cv *canvas) { cv.keepHillsOff(o.box().Rounded(8)) }

func (o orchard) build(cv *canvas) {
	const pitch = 23
	b, dice := o.box(), o.dice()
	for i, at := range cv.Within(b.Rounded(8), 1) {
		grass := paint.Ramp(.5+dice.Fractal(at.Vec, 40, 2), 0x4a6434, 0x6c7a3c)
		cv.pave(i, grass.Mix(paint.Hex(0x66583a), .6*paint.Smoothstep(6, 3, paint.DistanceToMultiple(b.Local(at.Vec).Y, pitch))), 0, ground.Coverage(at.Inside))
		cv.pave(i, paint.Hex(0x74705a), 2, ground.Coverage(1.2-math.Abs(at.Inside-1)))
	}
	cols, rows := int((b.Half.X-12)/pitch), int((b.Half.Y-10)/pitch)
	for row := -rows; row <= rows; row++ {
		for col := -cols; col <= cols; col++ {
			if d := dice.Variant(row).Variant(col); d.Roll(0, 0) < .95 {
				trunk := b.At(float64(col)*pitch+4*d.Roll(1, 0)-2, float64(row)*pitch)
				cv.tree(trunk, 7+3*d.Roll(2, 0), paint.Hex(o.leaf).Mix(paint.Hex(pearLeaf), .5*d.Roll(3, 0)), d)
			}
		}
	}
}

// An avenue is a straight line of tall trees.
type avenue struct {
	from, to place
	leaf     uint32
}

func (a avenue) build(cv *canvas) {
	line := a.to.vec().Sub(a.from.vec())
	for along := 0.0; along <= line.Len(); along += 25 {
		dice := noise("avenue").Variant(int(a.from.x + along))
		trunk := a.from.vec().Add(line.Unit().Mul(along + 6*dice.Roll(0, 0)))
		if dice.Roll(3, 0) < .85 {
			cv.tree(trunk, 9+6*dice.Roll(1, 0), paint.Hex(a.leaf).Mix(paint.Hex(pearLeaf), dice.Roll(2, 0)), dice)
		}
	}
}
