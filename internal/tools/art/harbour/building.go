package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// padHalf is half the side of the flat roof that carries a gun.
const padHalf = 41

func (cv *canvas) roofColour() uint32 {
	return cv.pick(0x8890a0, 0x6c7888, 0x9aa0a8, 0x5c7880, 0x94847c, 0x586478, 0x78908c)
}

// storeys draws the south wall of a building, with its windows, and returns
// the rest of the plot for the roof.
func (cv *canvas) storeys(b box, floors int, height float64) box {
	const floor, bay = 4.0, 4.6
	rise := float64(floors) * floor
	wall := b.part(0, rise/2-b.half.Y, b.half.X, rise/2)
	windows, awake, rgb := cv.noise.Variant(cv.dice.IntN(1e6)), cv.uniform(.2, .65), cv.pick(interior, interior, interior, cool)
	cv.fillWith(wall, func(p vec) surface {
		up := p.Y + rise/2
		s := matt(0x5c5c64, height*up/rise)
		pane := stripe(p.X, bay, 2.6) * stripe(up-floor/2, floor, 2) * paint.Clamp(wall.half.X-math.Abs(p.X)-1)
		if luck := windows.Roll(int(math.Round(p.X/bay)), int(up/floor)); luck < awake {
			return s.glowing(rgb, pane*(.3+.35*luck/awake))
		}
		return s.shaded(1 - .6*pane)
	})
	return b.part(0, rise/2, b.half.X, b.half.Y-rise/2)
}

func (cv *canvas) flatRoof(b box, rgb uint32, height float64) {
	cv.fill(b, matt(rgb, height+2).shaded(1.2))
	cv.fillWith(b.inset(1.6), func(p vec) surface {
		return matt(rgb, height).shaded(.85 + .25*cv.noise.At(b.at(p.X, p.Y), 20))
	})
}

// tower is an office block, with plant and skylights on its roof. A broad one steps back.
func (cv *canvas) tower(b box, floors int) {
	floors = max(1, min(floors, int(b.half.Y/4.5)))
	height, rgb := 8+5*float64(floors), cv.roofColour()
	roof := cv.storeys(b, floors, height)
	cv.flatRoof(roof, rgb, height)
	if min(roof.half.X, roof.half.Y) > 15 && cv.chance(.6) {
		height += 10
		roof = cv.storeys(roof.inset(5), 1, height)
		cv.flatRoof(roof, rgb, height)
	}
	for _, cell := range roof.inset(2.5).cells(13, 12) {
		switch luck := cv.uniform(0, 1); {
		case luck < .25:
			cv.fill(cell.inset(cv.uniform(1.5, 3)), matt(rgb, height+5).shaded(1.15))
		case luck < .37:
			cv.dome(disc(cell.centre, 3.2), 0xa0a8b0, height+5, .8)
		case luck < .46:
			cv.skylight(cell.part(0, 0, 4.5, 2.4), interior, height)
		}
	}
}

func (cv *canvas) skylight(b box, rgb uint32, height float64) {
	cv.fillWith(b, func(p vec) surface { return matt(0x404850, height).glowing(rgb, .38*(1-stripe(p.X, 3.4, 1))) })
}

// pitchedRoof has its ridge along the longer side, and sloping ends if hipped.
func (cv *canvas) pitchedRoof(b box, rgb uint32, eaves float64, hipped bool) {
	b = b.lengthwise()
	cv.fillWith(b, func(p vec) surface {
		side, end := b.half.Y-math.Abs(p.Y), b.half.X-math.Abs(p.X)
		fall, rise, along, ridge := b.axis.Perp().Mul(math.Copysign(.6, p.Y)), side, p.X, math.Abs(p.Y)
		if hipped {
			ridge = min(ridge, math.Abs(side-end))
			if end < side {
				fall, rise, along, ridge = b.axis.Mul(math.Copysign(.6, p.X)), end, p.Y, side-end
			}
		}
		s := matt(rgb, eaves+rise*.3)
		return s.shaded(moonlight(fall)*(1-.13*stripe(along, 4, 1.3))).mix(s.shaded(1.45), paint.Clamp(1.3-ridge))
	})
}

// dome is a rounded box that curves down to its edge, the more so as steep nears 1.
func (cv *canvas) dome(b box, rgb uint32, height, steep float64) {
	cv.fillWith(b, func(p vec) surface {
		return matt(rgb, height).shaded(moonlight(b.at(p.X, p.Y).Sub(b.centre).Mul(steep / b.half.X)))
	})
}

func (cv *canvas) house(b box) {
	cv.pitchedRoof(cv.storeys(b, 1, 9), cv.roofColour(), cv.uniform(9, 13), cv.chance(.65))
}

// shed is a warehouse with lit skylights and a lamp over its door.
func shed(cv *canvas, b box) {
	height, rgb := cv.uniform(12, 18), cv.pick(interior, interior, cool)
	roof := cv.storeys(b, 1, height).lengthwise()
	colour := cv.roofColour()
	for _, bay := range roof.cells(stride, 38) {
		cv.pitchedRoof(bay, colour, height, false)
		for _, cell := range bay.cells(24, stride) {
			pane := cell.part(0, cell.half.Y/2, 6, 2)
			if cv.chance(.55) {
				cv.skylight(pane, rgb, height+3)
			} else {
				cv.fill(pane, matt(0x384458, height+3))
			}
		}
	}
	cv.streetLamp(b.at(cv.uniform(-.6, .6)*b.half.X, -b.half.Y-3), warm)
}

// pad is a bare flat roof with a cleared disc, on which the game draws a gun.
func pad(cv *canvas, at vec) {
	const height, radius = 10, 38
	cv.build(lot{func(cv *canvas, b box) {
		cv.storeys(b.part(0, -4, padHalf-8, padHalf), 1, height)
		cv.flatRoof(b.rounded(14), 0x747c88, height)
		cv.fillWith(disc(at, radius), func(p vec) surface {
			return matt(0x505866, height).shaded(1 + .25*cv.noise.At(at.Add(p), 20) - .2*max(stripe(p.X+9, 18, .8), stripe(p.Y+9, 18, .8)))
		})
		for _, corner := range b.inset(-25).cells(66, 66) {
			cv.bulb(corner.centre, cool, height+2)
			cv.addLamp(lamp{corner.centre, cool, height + 8, 24, .45})
		}
	}, at.X - padHalf, at.Y - padHalf, at.X + padHalf, at.Y + padHalf})
}
