package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

func (cv *canvas) container(b paint.Box, floor float64) {
	tiers := float64(1 + cv.dice.IntN(3))
	s := matt(cv.pick(0x9c6c50, 0x4878a0, 0x508c7c, 0xa8aca8, 0x988c60, 0x606c78, 0x7c5844), floor+4*tiers)
	cv.fillWith(b, func(p paint.Vec) surface { return s.shaded(.8 + .1*tiers - .12*stripe(p.X, 3.4, 1.4)) })
}

// containers is a yard of stacks, with floodlit lanes between them.
func containers(cv *canvas, b paint.Box) {
	for _, stack := range b.Subdivide(90, 66) {
		for _, slot := range stack.Inset(6).Subdivide(26, 9) {
			if cv.chance(.84) && cv.vacant(slot) {
				cv.container(slot.Inset(.6), 0)
			}
		}
		if cv.chance(.75) {
			cv.floodlight(stack.At(cv.uniform(-30, 30), 2-stack.Half.Y), cv.pick(warm, warm, cool))
		}
	}
}

// sheds is a row of warehouses with cargo stacked between them.
func sheds(cv *canvas, b paint.Box) {
	if long := max(b.Half.X, b.Half.Y); long > 75 || !cv.vacant(b) && long > 24 {
		first, _, second := b.Cut(cv.uniform(.4, .6), 11)
		sheds(cv, first)
		sheds(cv, second)
		return
	}
	if cv.vacant(b) && min(b.Half.X, b.Half.Y) > 13 {
		shed(cv, b)
		return
	}
	cargo(cv, b)
}

// cargo is crates and drums left on a quay.
func cargo(cv *canvas, b paint.Box) {
	for _, section := range b.Subdivide(11, 11) {
		crate := section.Part(0, 0, cv.uniform(3, 5), cv.uniform(3, 4.5)).Turned(cv.uniform(-10, 10))
		if cv.noise.At(section.Centre, 40) < -.05 || cv.chance(.25) || !cv.vacant(crate) {
			continue
		}
		if cv.chance(.3) {
			cv.dome(paint.Disc(section.Centre, 3.4), 0x7890a0, 4, .5)
		} else {
			cv.fill(crate, matt(cv.pick(0x988060, 0x786850, 0x688078), cv.uniform(3, 7)))
		}
	}
}

// seaward returns b with its axis pointing at the middle of the channel.
func seaward(b paint.Box) paint.Box {
	if b.Centre.X > ground.FieldWidth/2 {
		return b.Turned(180)
	}
	return b
}

// gantry is a container crane, with its boom toward the channel.
func gantry(cv *canvas, b paint.Box) {
	b = seaward(b)
	steel := matt(0xb8b090, 28).glowing(warm, .1)
	portal := b.Part(-b.Half.X*.3, 0, 19, b.Half.Y)
	cv.fill(portal.Inset(-3), matt(0x383c40, 0))
	for _, side := range []float64{-1, 1} {
		cv.fill(portal.Part(side*19, 0, 3, b.Half.Y+5), matt(0x505860, 6))
		cv.fill(portal.Part(0, side*(b.Half.Y-2), 21, 2), steel)
		cv.fill(portal.Part(side*19, 0, 1.8, b.Half.Y), steel)
		cv.fill(paint.BoxBetween(portal.At(19, side*b.Half.Y), b.At(b.Half.X*.7, side*5), 1), steel)
	}
	cv.truss(b.Part(0, 0, b.Half.X, 6.5), steel, 2.6)
	cv.flatRoof(b.Part(12-b.Half.X, 0, 13, 9), 0xa8b0b8, 32)
	cv.skylight(b.Part(cv.uniform(.1, .6)*b.Half.X, 0, 5, 4), interior, 30)
	cv.floodlight(portal.At(19, 9), interior)
	cv.bulb(b.At(b.Half.X, 0), cool, 18)
	cv.addLamp(lamp{b.At(b.Half.X, 0), cool, 26, 30, .7})
}

// tankFarm is oil tanks in their bunds, joined by pipes.
func tankFarm(cv *canvas, b paint.Box) {
	for _, bund := range b.Subdivide(72, 72) {
		if !cv.vacant(bund.Inset(8)) {
			cargo(cv, bund)
			continue
		}
		cv.fill(bund.Inset(1), matt(0x8c8880, 3))
		cv.fill(bund.Inset(3), matt(0x504c48, 0))
		cv.fill(bund.Part(0, 0, bund.Half.X, 1.2), matt(0xa0a8b0, 3))
		cv.fill(bund.Part(6, 0, 1.2, bund.Half.Y), matt(0xa0a8b0, 3))
		if room := min(bund.Half.X, bund.Half.Y); cv.chance(.75) {
			cv.tank(bund.Centre, room-cv.uniform(6, 10))
		} else {
			for _, quarter := range bund.Inset(4).Subdivide(bund.Half.X, bund.Half.Y) {
				cv.dome(paint.Disc(quarter.Centre, room/2-4), 0xa8b0b8, 15, 1.4)
			}
		}
		cv.streetLamp(bund.At(bund.Half.X-6, 6-bund.Half.Y), cv.pick(warm, warm, cool))
	}
}

func (cv *canvas) tank(at paint.Vec, radius float64) {
	rgb := cv.pick(0xa0a8b0, 0x889498, 0x98948c)
	cv.fillWith(paint.Disc(at.Sub(paint.V(0, 4)), radius), func(p paint.Vec) surface { return matt(rgb, 4).shaded(.5 - .25*p.X/radius) })
	cv.fillWith(paint.Disc(at, radius), func(p paint.Vec) surface {
		seams := stripe(math.Atan2(p.Y, p.X)*p.Len(), math.Pi/7*max(1, p.Len()), .7)
		rust := .25 * cv.noise.At(at.Add(p), 12.5)
		return matt(rgb, 20).shaded(moonlight(p.Mul(.4/max(3, p.Len())))*(.9-.15*seams+rust) + .25*paint.Clamp(p.Len()-radius+2))
	})
	stair := at.Add(paint.Heading(cv.uniform(0, 360)).Mul(radius))
	cv.fill(paint.BoxBetween(at, stair, 2.2), matt(0x505860, 22))
	cv.bulb(stair, interior, 22)
}

// dryDock is a drained basin with stepped sides, and a hull being plated in it.
func dryDock(cv *canvas, b paint.Box) {
	basin := b.Lengthwise().Rounded(18)
	cv.fillWith(basin, func(p paint.Vec) surface {
		inside := basin.InsideLocal(p)
		step := min(4, math.Floor(inside/4))
		return matt(0x949088, -3*step).shaded(1 - .12*step - .3*stripe(min(inside, 18), 4, 1))
	})
	hull := basin.Part(0, 0, basin.Half.X-20, basin.Half.Y-22)
	cv.fillShape(hull, insideHull(hull), func(p paint.Vec) surface {
		if edge := insideHull(hull)(p); p.X < -hull.Half.X*.3 || edge < 2.5 {
			return matt(0x8c7468, 6).shaded(1 - .2*max(stripe(p.X, 16, .8), stripe(p.Y, 9, .8)))
		}
		return matt(0x302c2c, -4).mix(matt(0xa08470, 4), max(stripe(p.X, 8, 2), stripe(p.Y, hull.Half.Y*.6, 2)))
	})
	cv.flatRoof(hull.Part(-hull.Half.X*.65, 0, 16, hull.Half.Y*.6), 0x98a0a8, 16)
	for _, section := range hull.Subdivide(80, undivided) {
		cv.addLamp(lamp{section.Centre, warm, 14, 55, 1})
	}
	for _, section := range basin.Subdivide(70, basin.Half.Y) {
		cv.floodlight(section.At(0, math.Copysign(section.Half.Y-6, basin.Local(section.Centre).Y)), cv.pick(cool, cool, interior))
	}
	cv.truss(basin.Part(basin.Half.X*.25, 0, basin.Half.Y+6, 6).Turned(90), matt(0xc0b078, 22), 2.6)
}
