package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

func (cv *canvas) tree(at paint.Vec, radius float64) {
	rgb := cv.pick(0x487c50, 0x3c6c50, 0x5c8450)
	for n := range 5 {
		clump := at.Add(paint.Heading(float64(n)*90 + cv.uniform(0, 50)).Mul(radius * .45 * float64(min(1, 4-n))))
		cv.dome(paint.Disc(clump, radius*cv.uniform(.5, .7)), rgb, 5+float64(n)*.6, 1.1)
	}
}

// grove is grass with trees on a share of it.
func (cv *canvas) grove(b paint.Box, share float64) {
	cv.fillWith(b, func(p paint.Vec) surface { return matt(0x40603c, 0).shaded(1 + .3*cv.noise.At(b.At(p.X, p.Y), 25)) })
	for _, section := range b.Inset(3).Subdivide(15, 15) {
		if cv.chance(share) {
			cv.tree(section.At(cv.uniform(-4, 4), cv.uniform(-4, 4)), cv.uniform(6, 10))
		}
	}
}

// park is woods round a lake, with a lamplit walk and a pavilion.
func park(cv *canvas, b paint.Box) {
	cv.grove(b, .75)
	shore := func(angle, share float64) paint.Vec {
		h := paint.Heading(angle)
		k := share * (1 + .16*paint.Heading(3*angle+40).X + .1*paint.Heading(2*angle).Y)
		return paint.V(h.X*b.Half.X*k, h.Y*b.Half.Y*k)
	}
	within := func(share float64) func(paint.Vec) float64 {
		return func(p paint.Vec) float64 {
			return shore(math.Atan2(p.Y/b.Half.Y, p.X/b.Half.X)*180/math.Pi, share).Len() - p.Len()
		}
	}
	cv.fillShape(b, within(.64), func(paint.Vec) surface { return matt(0x8c8470, 0) })
	cv.fillShape(b, within(.57), func(paint.Vec) surface { return matt(0x486c40, 0) })
	cv.fillShape(b, within(.5), func(paint.Vec) surface { return water() })
	for angle := 0.0; angle < 360; angle += 36 {
		cv.streetLamp(b.Centre.Add(shore(angle, .6)), interior)
	}
	cv.fill(paint.BoxBetween(b.Centre, b.Centre.Add(shore(200, .6)), 4), matt(0x9c9480, 1))
	cv.fill(b.Part(0, 0, 16, 14), matt(0x9c9480, 1))
	cv.pitchedRoof(b.Part(0, 1, 12, 10), 0x6c8890, 10, true)
	cv.streetLamp(b.At(0, -12), warm)
}

// stadium is a floodlit football pitch inside its stands.
func stadium(cv *canvas, b paint.Box) {
	cv.grove(b, .6)
	bowl := b.Inset(12).Rounded(95)
	cv.fill(bowl.Inset(-9), matt(0x807c74, 0))
	cv.fillWith(bowl, func(p paint.Vec) surface {
		inside := bowl.InsideLocal(p)
		aisle := stripe(math.Atan2(p.Y, p.X)*100, math.Pi*100/16, 1.6)
		switch {
		case inside < 20:
			return matt(0x8c949c, 34).shaded(moonlight(p.Unit().Mul((10-inside)/16)) * (1 - .35*aisle))
		case inside < 46:
			return matt(0x486c94, (46-inside)*.7).shaded(1-.3*stripe(inside, 4, 1.5)).mix(matt(0x909498, 8), aisle)
		}
		return matt(0x706450, 0).shaded(1 + .25*stripe(inside, 3.5, .8))
	})
	pitch := b.Part(0, 0, bowl.Half.X-68, bowl.Half.Y-62)
	cv.fillWith(pitch, func(p paint.Vec) surface {
		area := pitch.Part(0, 0, 20, 24)
		chalk := min(math.Abs(pitch.InsideLocal(p)-2), math.Abs(p.X), math.Abs(p.Len()-13), math.Abs(area.InsideLocal(paint.V(math.Abs(p.X)-pitch.Half.X, p.Y))))
		return matt(0x345c38, 0).shaded(1+.16*stripe(p.X, 24, 12)).mix(matt(0xa0b8a0, 0), paint.Clamp(1-chalk))
	})
	for _, quarter := range pitch.Subdivide(pitch.Half.X*.7, pitch.Half.Y) {
		cv.addLamp(lamp{quarter.Centre, cool, 28, 105, .36})
	}
	for angle := 15.0; angle < 360; angle += 30 {
		at := paint.Heading(angle)
		for bowl.InsideLocal(at) > 19 {
			at = at.Add(paint.Heading(angle))
		}
		cv.bulb(b.Centre.Add(at), cool, 34)
	}
}
