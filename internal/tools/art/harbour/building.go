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
func (cv *canvas) storeys(b paint.Box, floors int, height float64) paint.Box {
	const floor, bay = 4.0, 4.6
	rise := float64(floors) * floor
	wall := b.Part(0, rise/2-b.Half.Y, b.Half.X, rise/2)
	windows, awake, rgb := cv.noise.Variant(cv.dice.IntN(1e6)), cv.uniform(.2, .65), cv.pick(interior, interior, interior, cool)
	cv.fillWith(wall, func(p paint.Vec) surface {
		up := p.Y + rise/2
		s := matt(0x5c5c64, height*up/rise)
		pane := stripe(p.X, bay, 2.6) * stripe(up-floor/2, floor, 2) * paint.Clamp(wall.Half.X-math.Abs(p.X)-1)
		if luck := windows.Roll(int(math.Round(p.X/bay)), int(up/floor)); luck < awake {
			return s.glowing(rgb, pane*(.3+.35*luck/awake))
		}
		return s.shaded(1 - .6*pane)
	})
	return b.Part(0, rise/2, b.Half.X, b.Half.Y-rise/2)
}

func (cv *canvas) flatRoof(b paint.Box, rgb uint32, height float64) {
	cv.fill(b, matt(rgb, height+2).shaded(1.2))
	cv.fillWith(b.Inset(1.6), func(p paint.Vec) surface {
		return matt(rgb, height).shaded(.85 + .25*cv.noise.At(b.At(p.X, p.Y), 20))
	})
}

// tower is an office block, with plant and skylights on its roof. A broad one steps back.
func (cv *canvas) tower(b paint.Box, floors int) {
	floors = max(1, min(floors, int(b.Half.Y/4.5)))
	height, rgb := 8+5*float64(floors), cv.roofColour()
	roof := cv.storeys(b, floors, height)
	cv.flatRoof(roof, rgb, height)
	if min(roof.Half.X, roof.Half.Y) > 15 && cv.chance(.6) {
		height += 10
		roof = cv.storeys(roof.Inset(5), 1, height)
		cv.flatRoof(roof, rgb, height)
	}
	for _, section := range roof.Inset(2.5).Subdivide(13, 12) {
		switch luck := cv.uniform(0, 1); {
		case luck < .25:
			cv.fill(section.Inset(cv.uniform(1.5, 3)), matt(rgb, height+5).shaded(1.15))
		case luck < .37:
			cv.dome(paint.Disc(section.Centre, 3.2), 0xa0a8b0, height+5, .8)
		case luck < .46:
			cv.skylight(section.Part(0, 0, 4.5, 2.4), interior, height)
		}
	}
}

func (cv *canvas) skylight(b paint.Box, rgb uint32, height float64) {
	cv.fillWith(b, func(p paint.Vec) surface { return matt(0x404850, height).glowing(rgb, .38*(1-stripe(p.X, 3.4, 1))) })
}

// pitchedRoof has its ridge along the longer side, and sloping ends if hipped.
func (cv *canvas) pitchedRoof(b paint.Box, rgb uint32, eaves float64, hipped bool) {
	b = b.Lengthwise()
	cv.fillWith(b, func(p paint.Vec) surface {
		side, end := b.Half.Y-math.Abs(p.Y), b.Half.X-math.Abs(p.X)
		fall, rise, along, ridge := b.Axis.Perp().Mul(math.Copysign(.6, p.Y)), side, p.X, math.Abs(p.Y)
		if hipped {
			ridge = min(ridge, math.Abs(side-end))
			if end < side {
				fall, rise, along, ridge = b.Axis.Mul(math.Copysign(.6, p.X)), end, p.Y, side-end
			}
		}
		s := matt(rgb, eaves+rise*.3)
		return s.shaded(moonlight(fall)*(1-.13*stripe(along, 4, 1.3))).mix(s.shaded(1.45), paint.Clamp(1.3-ridge))
	})
}

// dome is a rounded box that curves down to its edge, the more so as steep nears 1.
func (cv *canvas) dome(b paint.Box, rgb uint32, height, steep float64) {
	cv.fillWith(b, func(p paint.Vec) surface {
		return matt(rgb, height).shaded(moonlight(b.At(p.X, p.Y).Sub(b.Centre).Mul(steep / b.Half.X)))
	})
}

func (cv *canvas) house(b paint.Box) {
	cv.pitchedRoof(cv.storeys(b, 1, 9), cv.roofColour(), cv.uniform(9, 13), cv.chance(.65))
}

// shed is a warehouse with lit skylights and a lamp over its door.
func shed(cv *canvas, b paint.Box) {
	height, rgb := cv.uniform(12, 18), cv.pick(interior, interior, cool)
	roof := cv.storeys(b, 1, height).Lengthwise()
	colour := cv.roofColour()
	for _, bay := range roof.Subdivide(undivided, 38) {
		cv.pitchedRoof(bay, colour, height, false)
		for _, section := range bay.Subdivide(24, undivided) {
			pane := section.Part(0, section.Half.Y/2, 6, 2)
			if cv.chance(.55) {
				cv.skylight(pane, rgb, height+3)
			} else {
				cv.fill(pane, matt(0x384458, height+3))
			}
		}
	}
	cv.streetLamp(b.At(cv.uniform(-.6, .6)*b.Half.X, -b.Half.Y-3), warm)
}

// pad is a bare flat roof with a cleared disc, on which the game draws a gun.
func pad(cv *canvas, at paint.Vec) {
	const height, radius = 10, 38
	cv.build(lot{func(cv *canvas, b paint.Box) {
		cv.storeys(b.Part(0, -4, padHalf-8, padHalf), 1, height)
		cv.flatRoof(b.Rounded(14), 0x747c88, height)
		cv.fillWith(paint.Disc(at, radius), func(p paint.Vec) surface {
			return matt(0x505866, height).shaded(1 + .25*cv.noise.At(at.Add(p), 20) - .2*max(stripe(p.X+9, 18, .8), stripe(p.Y+9, 18, .8)))
		})
		for _, corner := range b.Inset(-25).Subdivide(66, 66) {
			cv.bulb(corner.Centre, cool, height+2)
			cv.addLamp(lamp{corner.Centre, cool, height + 8, 24, .45})
		}
	}, at.X - padHalf, at.Y - padHalf, at.X + padHalf, at.Y + padHalf})
}
