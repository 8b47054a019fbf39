package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

func (cv *canvas) tree(at vec, radius float64) {
	rgb := cv.pick(0x487c50, 0x3c6c50, 0x5c8450)
	for n := range 5 {
		clump := at.Add(paint.Heading(float64(n)*90 + cv.uniform(0, 50)).Mul(radius * .45 * float64(min(1, 4-n))))
		cv.dome(disc(clump, radius*cv.uniform(.5, .7)), rgb, 5+float64(n)*.6, 1.1)
	}
}

// grove is grass with trees on a share of it.
func (cv *canvas) grove(b box, share float64) {
	cv.fillWith(b, func(p vec) surface { return matt(0x40603c, 0).shaded(1 + .3*cv.noise.At(b.at(p.X, p.Y), 25)) })
	for _, cell := range b.inset(3).cells(15, 15) {
		if cv.chance(share) {
			cv.tree(cell.at(cv.uniform(-4, 4), cv.uniform(-4, 4)), cv.uniform(6, 10))
		}
	}
}

// park is woods round a lake, with a lamplit walk and a pavilion.
func park(cv *canvas, b box) {
	cv.grove(b, .75)
	shore := func(angle, share float64) vec {
		h := paint.Heading(angle)
		k := share * (1 + .16*paint.Heading(3*angle+40).X + .1*paint.Heading(2*angle).Y)
		return v(h.X*b.half.X*k, h.Y*b.half.Y*k)
	}
	within := func(share float64) func(vec) float64 {
		return func(p vec) float64 {
			return shore(math.Atan2(p.Y/b.half.Y, p.X/b.half.X)*180/math.Pi, share).Len() - p.Len()
		}
	}
	cv.fillShape(b, within(.64), func(vec) surface { return matt(0x8c8470, 0) })
	cv.fillShape(b, within(.57), func(vec) surface { return matt(0x486c40, 0) })
	cv.fillShape(b, within(.5), func(vec) surface { return water() })
	for angle := 0.0; angle < 360; angle += 36 {
		cv.streetLamp(b.centre.Add(shore(angle, .6)), interior)
	}
	cv.fill(line(b.centre, b.centre.Add(shore(200, .6)), 4), matt(0x9c9480, 1))
	cv.fill(b.part(0, 0, 16, 14), matt(0x9c9480, 1))
	cv.pitchedRoof(b.part(0, 1, 12, 10), 0x6c8890, 10, true)
	cv.streetLamp(b.at(0, -12), warm)
}

// stadium is a floodlit football pitch inside its stands.
func stadium(cv *canvas, b box) {
	cv.grove(b, .6)
	bowl := b.inset(12).rounded(95)
	cv.fill(bowl.inset(-9), matt(0x807c74, 0))
	cv.fillWith(bowl, func(p vec) surface {
		inside := bowl.depth(p)
		aisle := stripe(math.Atan2(p.Y, p.X)*100, math.Pi*100/16, 1.6)
		switch {
		case inside < 20:
			return matt(0x8c949c, 34).shaded(moonlight(p.Unit().Mul((10-inside)/16)) * (1 - .35*aisle))
		case inside < 46:
			return matt(0x486c94, (46-inside)*.7).shaded(1-.3*stripe(inside, 4, 1.5)).mix(matt(0x909498, 8), aisle)
		}
		return matt(0x706450, 0).shaded(1 + .25*stripe(inside, 3.5, .8))
	})
	pitch := b.part(0, 0, bowl.half.X-68, bowl.half.Y-62)
	cv.fillWith(pitch, func(p vec) surface {
		area := pitch.part(0, 0, 20, 24)
		chalk := min(math.Abs(pitch.depth(p)-2), math.Abs(p.X), math.Abs(p.Len()-13), math.Abs(area.depth(v(math.Abs(p.X)-pitch.half.X, p.Y))))
		return matt(0x345c38, 0).shaded(1+.16*stripe(p.X, 24, 12)).mix(matt(0xa0b8a0, 0), paint.Clamp(1-chalk))
	})
	for _, quarter := range pitch.cells(pitch.half.X*.7, pitch.half.Y) {
		cv.addLamp(lamp{quarter.centre, cool, 28, 105, .36})
	}
	for angle := 15.0; angle < 360; angle += 30 {
		at := paint.Heading(angle)
		for bowl.depth(at) > 19 {
			at = at.Add(paint.Heading(angle))
		}
		cv.bulb(b.centre.Add(at), cool, 34)
	}
}
