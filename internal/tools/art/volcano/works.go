package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// layTracks wears cart tracks of red earth between the sites.
func (cv *canvas) layTracks() {
	const halfWidth, wander = 6, 40
	ruts := landNoise("ruts")
	for _, track := range cv.tracks {
		for n, to := range track[1:] {
			from := track[n].vec()
			for i, p := range cv.Within(paint.BoxBetween(from, to.vec(), 0), wander) {
				out := paint.DistanceToSegment(ruts.Warp(p.Vec, 110, 1, wander), from, to.vec())
				cv.room.Cells[i] = min(cv.room.Cells[i], out-halfWidth)
			}
		}
	}
	level := cv.height.Blur(cv.Pixels(4))
	for i, p := range cv.All() {
		if room := cv.room.Cells[i]; room < 3 {
			c := paint.Hex(0xc0a47c).Mul(1 + .16*ruts.Fractal(p, 9, 3) - .1*paint.Smoothstep(1.2, 0, math.Abs(room+3)))
			cv.build(i, c, level.Cells[i]-.5, paint.Smoothstep(1, -1, room+1.5*ruts.At(p, 7)))
		}
	}
}

// levelSites lays the pads and the yards.
func (cv *canvas) levelSites() {
	for _, pad := range cv.pads {
		cv.pave(paint.Disc(pad.vec(), padRadius), 21)
	}
	for _, yard := range cv.yards {
		cv.pave(yardAt(yard), 26)
	}
}

// pave lays level slabs of concrete inside a kerb of basalt blocks.
func (cv *canvas) pave(site paint.Box, slab float64) {
	const bank, kerb = 46, 3.5
	wear, elevation := landNoise("wear"), cv.Read(cv.height, site.Centre)
	blocks := mosaic{wear, 5, 8000, .6}
	for i, at := range cv.Within(site, bank) {
		dry := paint.Smoothstep(0, 10, cv.shore.Cells[i])
		cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], elevation, paint.Smoothstep(-bank, 0, at.Inside)*dry*paint.Smoothstep(8, 30, cv.shore.Cells[i]))
		cv.tint(i, paint.Hex(0xc4ac80), .8*dry*paint.Smoothstep(-9, -2, at.Inside+12*wear.Fractal(at.Vec, 14, 3)))
		q := site.Local(at.Vec)
		tone := .94 + .09*wear.Roll(paint.Floor(q.X/slab), paint.Floor(q.Y/slab)+int(site.Centre.Y)) + .26*wear.Fractal(at.Vec, 26, 5)
		c := paint.Hex(0xa8a8a0).Mul(tone - .2*ground.Coverage(.35-paint.DistanceToGrid(q, slab, slab)))
		c = c.Mix(paint.Hex(0x84806c), .6*paint.Smoothstep(14, 0, at.Inside+36*wear.Fractal(at.Vec, 19, 3)))
		block := blocks.at(at.Vec)
		edging := ground.Coverage(kerb - at.Inside)
		c = c.Mix(paint.Hex(0x64646a).Mul(.7+.3*block.dice.Roll(0, 0)+.2*min(block.inside, 1)), edging)
		cv.build(i, c, elevation+1.2+.8*edging, ground.Coverage(at.Inside))
	}
}

// buildHouses builds cottages whose thatch is roped down against the wind, each
// in a walled yard.
func (cv *canvas) buildHouses() {
	straw := landNoise("straw")
	for _, house := range cv.houses {
		yard := house.box(25, 21).Rounded(10)
		base := cv.Read(cv.height, yard.Centre)
		for i, at := range cv.Within(yard, 2) {
			wall := ground.Coverage(3 - at.Inside + straw.At(at.Vec, 3))
			c := paint.Hex(0x94906c).Mix(paint.Hex(0x505258), wall).Mul(1 + (.3+wall)*straw.Fractal(at.Vec, 3, 2))
			cv.build(i, c, base+2.6*wall, ground.Coverage(at.Inside))
			cv.room.Cells[i] = 3
		}
		roof := yard.Part(0, 4, 16, 10.5).Rounded(6)
		for i, at := range cv.Within(roof, 1) {
			ropes := ground.Coverage(.4 - paint.DistanceToGrid(roof.Local(at.Vec), 4, 4))
			c := paint.Hex(0xccb484).Mul(1 - .22*ropes + .12*straw.At(at.Vec, 30))
			cv.build(i, c, base+4+2*math.Sqrt(max(0, at.Inside)), ground.Coverage(at.Inside))
		}
	}
}

// moorBoats floats small fishing boats off the beaches.
func (cv *canvas) moorBoats() {
	for _, boat := range cv.boats {
		hull := boat.box(15, 4.6)
		for i, at := range cv.Within(hull, 1) {
			q := hull.Local(at.Vec)
			inside := min(at.Inside, hull.Half.Y*(1-math.Pow(math.Abs(q.X+2)/17, 2.6))-math.Abs(q.Y))
			timber := max(ground.Coverage(1.2-inside), ground.Coverage(.7-paint.DistanceToMultiple(q.X, 7)))
			cv.build(i, paint.Hex(0x8c6444).Mix(paint.Hex(0xe8d8b4), timber), 4+timber, ground.Coverage(inside))
		}
	}
}
