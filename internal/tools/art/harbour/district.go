package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// downtown is blocks of offices; suburb is blocks of mostly houses.
func downtown(cv *canvas, b paint.Box) { cv.blocks(b, .85) }
func suburb(cv *canvas, b paint.Box)   { cv.blocks(b, .2) }

// blocks cuts b with streets until the pieces are small enough to build on.
// offices is the share of plots that get a tower.
func (cv *canvas) blocks(b paint.Box, offices float64) {
	if max(b.Half.X, b.Half.Y) < 80 {
		cv.plots(b, offices)
		return
	}
	first, between, second := b.Cut(cv.uniform(.36, .64), 21)
	street(cv, between)
	cv.blocks(first, offices)
	cv.blocks(second, offices)
}

func (cv *canvas) plots(b paint.Box, offices float64) {
	long, short := max(b.Half.X, b.Half.Y), min(b.Half.X, b.Half.Y)
	tall, vacant := cv.chance(offices), cv.vacant(b)
	switch {
	case vacant && tall && long < 42 && short > 11:
		cv.tower(b, 1+cv.dice.IntN(2+int(5*offices)))
	case long > 22 || !vacant && long > 11:
		first, _, second := b.Cut(cv.uniform(.4, .6), 3)
		cv.plots(first, offices)
		cv.plots(second, offices)
	case !vacant:
	case short < 7 || cv.chance(.14):
		cv.grove(b, .9)
	default:
		cv.house(b)
	}
}

// oldTown is tiled houses and their courtyards, on lanes that lie askew to the streets.
func oldTown(cv *canvas, b paint.Box) {
	cv.grove(b, .55)
	diagonal := b.Half.Len()
	lanes := b.Part(0, 0, diagonal, diagonal).Turned(math.Copysign(cv.uniform(14, 24), b.Centre.X-ground.FieldWidth/2))
	for _, plot := range lanes.Subdivide(44, 42) {
		if b.Inside(plot.Centre) < 21 || !cv.vacant(plot.Inset(6)) {
			continue
		}
		cv.fill(plot.Inset(-.5), matt(0x746c60, 0))
		plot = plot.Turned(cv.uniform(-5, 5))
		rgb := cv.pick(0x687488, 0x788494, 0x586478, 0x887c78)
		if cv.chance(.75) {
			cv.pitchedRoof(plot.Part(math.Copysign(11, cv.uniform(-1, 1)), -2, 7, cv.uniform(12, 16)), rgb, 9, true)
		}
		cv.pitchedRoof(cv.storeys(plot.Part(0, 7, cv.uniform(16, 19), 11), 1, 9), rgb, 11, true)
		if cv.chance(.6) {
			cv.streetLamp(plot.At(0, -13), warm)
		} else {
			cv.tree(plot.At(0, -13), 6)
		}
	}
}

// palace is walled courts and halls under double roofs, lit from the ground.
func palace(cv *canvas, b paint.Box) {
	const tiles = 0x6c8890
	cv.fillWith(b, func(p paint.Vec) surface {
		return matt(0x847c6c, 0).shaded(1 - .15*max(stripe(p.X, 8, .8), stripe(p.Y, 8, .8)))
	})
	cv.fill(b.Part(0, 0, 7, b.Half.Y), matt(0xa09884, 0))
	hall := func(h paint.Box) {
		cv.fill(h.Inset(-6), matt(0xa8a090, 2))
		cv.pitchedRoof(cv.storeys(h, 1, 14), tiles, 14, true)
		cv.pitchedRoof(h.Part(0, 3, h.Half.X-8, h.Half.Y-9), tiles, 25, true)
		for _, side := range []float64{-1, 1} {
			cv.streetLamp(h.At(side*h.Half.X*.6, -h.Half.Y-10), warm)
		}
	}
	for _, side := range []float64{-1, 1} {
		cv.pitchedRoof(b.Part(side*(b.Half.X-7), 0, 7, b.Half.Y), tiles, 10, true)
		cv.pitchedRoof(b.Part(0, side*(b.Half.Y-7), b.Half.X, 7), tiles, 10, true)
		cv.grove(b.Part(side*(b.Half.X-38), b.Half.Y*.5, 20, b.Half.Y*.38), 1)
		hall(b.Part(side*(b.Half.X-42), -b.Half.Y*.35, 18, 30))
		cv.floodlight(b.At(side*28, -b.Half.Y*.45), warm)
	}
	hall(b.Part(0, b.Half.Y*.08, 54, 32))
	hall(b.Part(0, b.Half.Y*.64, 40, 21))
	hall(b.Part(0, 18-b.Half.Y, 32, 18))
}

// market is rows of awnings with lamps strung between them.
func market(cv *canvas, b paint.Box) {
	for _, section := range b.Subdivide(15, 23) {
		if stall := section.Part(0, cv.uniform(-1, 1), 6, 6.5); cv.vacant(stall) && cv.chance(.88) {
			cv.pitchedRoof(stall, cv.pick(0xb8b098, 0x589890, 0xa88868, 0x6888b0), 3, true)
		}
		if cv.chance(.3) {
			cv.bulb(section.At(0, -11), interior, 2)
			cv.addLamp(lamp{section.At(0, -11), warm, 12, 24, .7})
		}
	}
}
