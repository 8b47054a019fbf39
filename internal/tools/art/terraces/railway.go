package terraces

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

const (
	ballastHalfWidth = 65
	railOffset       = 42 // from the centre line
	sleeperPitch     = 20 // divides the stride
)

// A railway is a broad line that runs straight up x from y, without end.
type railway place

func (r railway) bed() box {
	const length = 4 * stride
	return plot{r.x, r.y + length/2, 2 * ballastHalfWidth, length, 0}.box()
}

func (r railway) clearHills(cv site) {
	for i, at := range cv.within(r.bed(), 0, valleyWidth+16) {
		cv.limitClearance(i, -at.inside-16)
	}
}

func (r railway) build(cv site) {
	stones := noise("ballast")
	for i, at := range cv.within(r.bed(), 0, 24) {
		x, rough := at.X-r.x, stones.Fractal(at.Vec, 16, 3)
		cv.pave(i, paint.Hex(0x4c6234).Mul(1+.5*rough), 0, edge(at.inside+16+8*rough))
		c := paint.Ramp(.5+stones.Fractal(at.Vec, 70, 2), 0x5a5850, 0x747064).Mul(1 + .2*stones.At(at.Vec, 2.6))
		c = c.Mix(paint.Hex(0x564030), .5*paint.Smoothstep(13, 3, math.Abs(math.Abs(x)-railOffset))).Mul(1 - .25*paint.Smoothstep(18, 0, math.Abs(x)+20*rough))
		cv.pave(i, c, 4*paint.Smoothstep(0, 11, at.inside), edge(at.inside+4*rough))

		n, _ := split(at.Y/sleeperPitch + .5)
		const perTile = stride / sleeperPitch
		age, tie := stones.Roll((n%perTile+perTile)%perTile, 0), offGrid(at.Y, sleeperPitch)
		cv.pave(i, paint.Ramp(age+rough, 0x40342a, 0x5c4c38), 5.4, edge(min(4.2-tie, 53+3*age-math.Abs(x))))
		off := x - math.Copysign(railOffset, x)
		cv.pave(i, paint.Hex(0x34343a), 6, edge(min(3-tie, 7-math.Abs(off))))
		cv.pavePrelit(i, paint.Hex(0x3c3028), 7, edge(3.8-math.Abs(off)))
		cv.pavePrelit(i, paint.Ramp(.5+off/4, 0xc8c0a4, 0x8c949c, 0x545c68), 8.5, edge(2.1-math.Abs(off)))
	}
}

// A depot is an engine shed whose doors face up the field, in a cinder yard
// with workshops and heaps of coal.
type depot struct{ plot }

func (d depot) yard() box { return d.box().part(0, 0, d.length+290, d.width+30) }

func (d depot) clearHills(cv site) { cv.keepHillsOff(d.yard(), 20) }

func (d depot) build(cv site) {
	b, dice := d.box(), d.dice()
	for i, at := range cv.within(d.yard(), 20, 12) {
		rough := dice.Fractal(at.Vec, 30, 4)
		if q := b.local(at.Vec); q.Y > -b.half.Y || math.Abs(q.X) > ballastHalfWidth {
			cv.pave(i, paint.Ramp(.5+rough, 0x48463e, 0x6c6450), .5, edge(at.inside+16*rough))
		}
	}
	for n := range 3 {
		y := float64(n-1) * 68
		cv.tiledHouse(b.part(-b.half.X-76, y, 104-14*float64(n), 42), paint.Ramp(float64(n)/2, clayTile, slateTile), 11)
		for i, at := range cv.within(b.part(b.half.X+72, y, 100, 50), 24, 8) {
			heap := at.inside + 14*dice.Fractal(at.Vec, 22, 4)
			cv.pave(i, paint.Hex(0x303238), heap*.9, paint.Smoothstep(-2, 2, heap))
		}
	}
	d.shed(cv)
}

// shed builds three vaults of rusting iron, each with a line of skylights.
func (d depot) shed(cv site) {
	b, dice := d.box(), d.dice()
	for i, at := range cv.within(b, 0, 1) {
		q := b.local(at.Vec)
		vault, across := split((q.X + b.half.X) / (d.length / 3))
		bay, along := split((q.Y + b.half.Y) / (d.width / 7))
		across = 2*across - 1
		c := paint.Ramp(dice.Roll(bay, vault*9+int(across*3+3)), 0x52625c, 0x64726a)
		c = c.Mix(paint.Hex(0x644830), paint.Smoothstep(0, .5, dice.Fractal(paint.V(at.X*.15, at.Y), 7, 3))*math.Abs(across))
		c = c.Mix(paint.Hex(0x38647c), edge(min(6-math.Abs(across)*d.length/6, 9-math.Abs(along-.5)*d.width/7)))
		c = c.Mul(1-.3*paint.Smoothstep(.09, .03, along)).Mix(paint.Hex(0x8c8874), edge(4-at.inside))
		cv.pavePrelit(i, sunlit(c, paint.V(-1.3*across, 0)), 22+10*(1-across*across), edge(at.inside))
	}
}
