package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

func (cv *canvas) container(b box, floor float64) {
	tiers := float64(1 + cv.dice.IntN(3))
	s := matt(cv.pick(0x9c6c50, 0x4878a0, 0x508c7c, 0xa8aca8, 0x988c60, 0x606c78, 0x7c5844), floor+4*tiers)
	cv.fillWith(b, func(p vec) surface { return s.shaded(.8 + .1*tiers - .12*stripe(p.X, 3.4, 1.4)) })
}

// containers is a yard of stacks, with floodlit lanes between them.
func containers(cv *canvas, b box) {
	for _, stack := range b.cells(90, 66) {
		for _, slot := range stack.inset(6).cells(26, 9) {
			if cv.chance(.84) && cv.vacant(slot) {
				cv.container(slot.inset(.6), 0)
			}
		}
		if cv.chance(.75) {
			cv.floodlight(stack.at(cv.uniform(-30, 30), 2-stack.half.Y), cv.pick(warm, warm, cool))
		}
	}
}

// sheds is a row of warehouses with cargo stacked between them.
func sheds(cv *canvas, b box) {
	if long := max(b.half.X, b.half.Y); long > 75 || !cv.vacant(b) && long > 24 {
		first, _, second := b.cut(cv.uniform(.4, .6), 11)
		sheds(cv, first)
		sheds(cv, second)
		return
	}
	if cv.vacant(b) && min(b.half.X, b.half.Y) > 13 {
		shed(cv, b)
		return
	}
	cargo(cv, b)
}

// cargo is crates and drums left on a quay.
func cargo(cv *canvas, b box) {
	for _, cell := range b.cells(11, 11) {
		crate := cell.part(0, 0, cv.uniform(3, 5), cv.uniform(3, 4.5)).turned(cv.uniform(-10, 10))
		if cv.noise.At(cell.centre, 40) < -.05 || cv.chance(.25) || !cv.vacant(crate) {
			continue
		}
		if cv.chance(.3) {
			cv.dome(disc(cell.centre, 3.4), 0x7890a0, 4, .5)
		} else {
			cv.fill(crate, matt(cv.pick(0x988060, 0x786850, 0x688078), cv.uniform(3, 7)))
		}
	}
}

// seaward returns b with its axis pointing at the middle of the channel.
func seaward(b box) box {
	if b.centre.X > fieldWidth/2 {
		return b.turned(180)
	}
	return b
}

// gantry is a container crane, with its boom toward the channel.
func gantry(cv *canvas, b box) {
	b = seaward(b)
	steel := matt(0xb8b090, 28).glowing(warm, .1)
	portal := b.part(-b.half.X*.3, 0, 19, b.half.Y)
	cv.fill(portal.inset(-3), matt(0x383c40, 0))
	for _, side := range []float64{-1, 1} {
		cv.fill(portal.part(side*19, 0, 3, b.half.Y+5), matt(0x505860, 6))
		cv.fill(portal.part(0, side*(b.half.Y-2), 21, 2), steel)
		cv.fill(portal.part(side*19, 0, 1.8, b.half.Y), steel)
		cv.fill(line(portal.at(19, side*b.half.Y), b.at(b.half.X*.7, side*5), 1), steel)
	}
	cv.truss(b.part(0, 0, b.half.X, 6.5), steel, 2.6)
	cv.flatRoof(b.part(12-b.half.X, 0, 13, 9), 0xa8b0b8, 32)
	cv.skylight(b.part(cv.uniform(.1, .6)*b.half.X, 0, 5, 4), interior, 30)
	cv.floodlight(portal.at(19, 9), interior)
	cv.bulb(b.at(b.half.X, 0), cool, 18)
	cv.addLamp(lamp{b.at(b.half.X, 0), cool, 26, 30, .7})
}

// tankFarm is oil tanks in their bunds, joined by pipes.
func tankFarm(cv *canvas, b box) {
	for _, bund := range b.cells(72, 72) {
		if !cv.vacant(bund.inset(8)) {
			cargo(cv, bund)
			continue
		}
		cv.fill(bund.inset(1), matt(0x8c8880, 3))
		cv.fill(bund.inset(3), matt(0x504c48, 0))
		cv.fill(bund.part(0, 0, bund.half.X, 1.2), matt(0xa0a8b0, 3))
		cv.fill(bund.part(6, 0, 1.2, bund.half.Y), matt(0xa0a8b0, 3))
		if room := min(bund.half.X, bund.half.Y); cv.chance(.75) {
			cv.tank(bund.centre, room-cv.uniform(6, 10))
		} else {
			for _, quarter := range bund.inset(4).cells(bund.half.X, bund.half.Y) {
				cv.dome(disc(quarter.centre, room/2-4), 0xa8b0b8, 15, 1.4)
			}
		}
		cv.streetLamp(bund.at(bund.half.X-6, 6-bund.half.Y), cv.pick(warm, warm, cool))
	}
}

func (cv *canvas) tank(at vec, radius float64) {
	rgb := cv.pick(0xa0a8b0, 0x889498, 0x98948c)
	cv.fillWith(disc(at.Sub(v(0, 4)), radius), func(p vec) surface { return matt(rgb, 4).shaded(.5 - .25*p.X/radius) })
	cv.fillWith(disc(at, radius), func(p vec) surface {
		seams := stripe(math.Atan2(p.Y, p.X)*p.Len(), math.Pi/7*max(1, p.Len()), .7)
		rust := .25 * cv.noise.At(at.Add(p), 12.5)
		return matt(rgb, 20).shaded(moonlight(p.Mul(.4/max(3, p.Len())))*(.9-.15*seams+rust) + .25*paint.Clamp(p.Len()-radius+2))
	})
	stair := at.Add(paint.Heading(cv.uniform(0, 360)).Mul(radius))
	cv.fill(line(at, stair, 2.2), matt(0x505860, 22))
	cv.bulb(stair, interior, 22)
}

// dryDock is a drained basin with stepped sides, and a hull being plated in it.
func dryDock(cv *canvas, b box) {
	basin := b.lengthwise().rounded(18)
	cv.fillWith(basin, func(p vec) surface {
		inside := basin.depth(p)
		step := min(4, math.Floor(inside/4))
		return matt(0x949088, -3*step).shaded(1 - .12*step - .3*stripe(min(inside, 18), 4, 1))
	})
	hull := basin.part(0, 0, basin.half.X-20, basin.half.Y-22)
	cv.fillShape(hull, insideHull(hull), func(p vec) surface {
		if edge := insideHull(hull)(p); p.X < -hull.half.X*.3 || edge < 2.5 {
			return matt(0x8c7468, 6).shaded(1 - .2*max(stripe(p.X, 16, .8), stripe(p.Y, 9, .8)))
		}
		return matt(0x302c2c, -4).mix(matt(0xa08470, 4), max(stripe(p.X, 8, 2), stripe(p.Y, hull.half.Y*.6, 2)))
	})
	cv.flatRoof(hull.part(-hull.half.X*.65, 0, 16, hull.half.Y*.6), 0x98a0a8, 16)
	for _, cell := range hull.cells(80, stride) {
		cv.addLamp(lamp{cell.centre, warm, 14, 55, 1})
	}
	for _, cell := range basin.cells(70, basin.half.Y) {
		cv.floodlight(cell.at(0, math.Copysign(cell.half.Y-6, basin.own(cell.centre).Y)), cv.pick(cool, cool, interior))
	}
	cv.truss(basin.part(basin.half.X*.25, 0, basin.half.Y+6, 6).turned(90), matt(0xc0b078, 22), 2.6)
}
