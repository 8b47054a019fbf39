package terraces

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

const (
	ballastHalfWidth = 65
	railOffset       = 42 // from the centre line
	sleeperPitch     = 20 // divides the length of a tile
)

// A railway is a broad line that runs straight up x from y, without end.
type railway place

func (r railway) bed() paint.Box {
	const length = 4 * ground.TileLength
	return plot{r.x, r.y + length/2, 2 * ballastHalfWidth, length, 0}.box()
}

func (r railway) clearHills(cv *canvas) {
	for i, at := range cv.Within(r.bed(), valleyWidth+16) {
		cv.limitClearance(i, -at.Inside-16)
	}
}

func (r railway) build(cv *canvas) {
	stones := noise("ballast")
	for i, at := range cv.Within(r.bed(), 24) {
		x, rough := at.X-r.x, stones.Fractal(at.Vec, 16, 3)
		cv.pave(i, paint.Hex(0x4c6234).Mul(1+.5*rough), 0, ground.Coverage(at.Inside+16+8*rough))
		c := paint.Ramp(.5+stones.Fractal(at.Vec, 70, 2), 0x5a5850, 0x747064).Mul(1 + .2*stones.At(at.Vec, 2.6))
		c = c.Mix(paint.Hex(0x564030), .5*paint.Smoothstep(13, 3, math.Abs(math.Abs(x)-railOffset))).Mul(1 - .25*paint.Smoothstep(18, 0, math.Abs(x)+20*rough))
		cv.pave(i, c, 4*paint.Smoothstep(0, 11, at.Inside), ground.Coverage(at.Inside+4*rough))

		n, _ := paint.FloorFract(at.Y/sleeperPitch + .5)
		const perTile = ground.TileLength / sleeperPitch
		age, tie := stones.Roll(paint.Wrap(n, perTile), 0), paint.DistanceToMultiple(at.Y, sleeperPitch)
		cv.pave(i, paint.Ramp(age+rough, 0x40342a, 0x5c4c38), 5.4, ground.Coverage(min(4.2-tie, 53+3*age-math.Abs(x))))
		off := x - math.Copysign(railOffset, x)
		cv.pave(i, paint.Hex(0x34343a), 6, ground.Coverage(min(3-tie, 7-math.Abs(off))))
		cv.pavePrelit(i, paint.Hex(0x3c3028), 7, ground.Coverage(3.8-math.Abs(off)))
		cv.pavePrelit(i, paint.Ramp(.5+off/4, 0xc8c0a4, 0x8c949c, 0x545c68), 8.5, ground.Coverage(2.1-math.Abs(off)))
	}
}

// A depot is an engine shed whose doors face up the field, in a cinder yard
// with workshops and heaps of coal.
type depot struct{ plot }

func (d depot) yard() paint.Box { return d.box().Part(0, 0, d.length/2+145, d.width/2+15) }

func (d depot) clearHills(cv *canvas) { cv.keepHillsOff(d.yard().Rounded(20)) }

func (d depot) build(cv *canvas) {
	b, dice := d.box(), d.dice()
	for i, at := range cv.Within(d.yard().Rounded(20), 12) {
		rough := dice.Fractal(at.Vec, 30, 4)
		if q := b.Local(at.Vec); q.Y > -b.Half.Y || math.Abs(q.X) > ballastHalfWidth {
			cv.pave(i, paint.Ramp(.5+rough, 0x48463e, 0x6c6450), .5, ground.Coverage(at.Inside+16*rough))
		}
	}
	for n := range 3 {
		y := float64(n-1) * 68
		cv.tiledHouse(b.Part(-b.Half.X-76, y, 52-7*float64(n), 21), paint.Ramp(float64(n)/2, clayTile, slateTile), 11)
		for i, at := range cv.Within(b.Part(b.Half.X+72, y, 50, 25).Rounded(24), 8) {
			heap := at.Inside + 14*dice.Fractal(at.Vec, 22, 4)
			cv.pave(i, paint.Hex(0x303238), heap*.9, paint.Smoothstep(-2, 2, heap))
		}
	}
	d.shed(cv)
}

// shed builds three vaults of rusting iron, each with a line of skylights.
func (d depot) shed(cv *canvas) {
	b, dice := d.box(), d.dice()
	for i, at := range cv.Within(b, 1) {
		q := b.Local(at.Vec)
		vault, across := paint.FloorFract((q.X + b.Half.X) / (d.length / 3))
		bay, along := paint.FloorFract((q.Y + b.Half.Y) / (d.width / 7))
		across = 2*across - 1
		c := paint.Ramp(dice.Roll(bay, vault*9+int(across*3+3)), 0x52625c, 0x64726a)
		c = c.Mix(paint.Hex(0x644830), paint.Smoothstep(0, .5, dice.Fractal(paint.V(at.X*.15, at.Y), 7, 3))*math.Abs(across))
		c = c.Mix(paint.Hex(0x38647c), ground.Coverage(min(6-math.Abs(across)*d.length/6, 9-math.Abs(along-.5)*d.width/7)))
		c = c.Mul(1-.3*paint.Smoothstep(.09, .03, along)).Mix(paint.Hex(0x8c8874), ground.Coverage(4-at.Inside))
		cv.pavePrelit(i, sunlit(c, paint.V(-1.3*across, 0)), 22+10*(1-across*across), ground.Coverage(at.Inside))
	}
}
