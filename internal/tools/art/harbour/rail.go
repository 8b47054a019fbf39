package harbour

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// railYard is sidings with trains standing on them, and crossovers between.
func railYard(cv *canvas, b paint.Box) {
	b = b.Lengthwise()
	cv.fill(b, matt(0x504a44, 0))
	sidings := b.Subdivide(undivided, 14)
	for n, siding := range sidings {
		cv.track(siding)
		if n > 0 {
			x := cv.uniform(-.7, .7) * b.Half.X
			cv.track(paint.BoxBetween(sidings[n-1].At(x-35, 0), siding.At(x+35, 0), 8))
		}
	}
	for _, siding := range sidings {
		for _, train := range siding.Subdivide(170, undivided) {
			if cv.chance(.5) {
				cv.train(train.Part(0, 0, train.Half.X*cv.uniform(.5, .95), 4.2))
			}
		}
	}
	for _, section := range b.Subdivide(115, 90) {
		cv.floodlight(section.At(cv.uniform(-20, 20), 0), cv.pick(cool, warm))
	}
}

func (cv *canvas) track(b paint.Box) {
	cv.fillWith(b.Part(0, 0, b.Half.X, 4), func(p paint.Vec) surface {
		return matt(0x605850, 0).shaded(1-.35*stripe(p.X, 4, 1.8)).mix(matt(0xb0b4b8, 0), stripe(math.Abs(p.Y)-2.3, undivided, .8))
	})
}

func (cv *canvas) train(b paint.Box) {
	rgb, tankers := cv.pick(0x8c6450, 0x587868, 0x8890a0, 0x486484), cv.chance(.3)
	for _, section := range b.Subdivide(27, undivided) {
		wagon := section.Part(0, 0, section.Half.X-1, section.Half.Y)
		if tankers {
			wagon = wagon.Rounded(4)
		}
		if cv.vacant(wagon) {
			cv.pitchedRoof(wagon, rgb, 6, false)
		}
	}
}

// station is a train shed of glass vaults, lit from within.
func station(cv *canvas, b paint.Box) {
	for _, vault := range cv.storeys(b, 2, 20).Subdivide(undivided, 44) {
		cv.fillWith(vault, func(p paint.Vec) surface {
			across := p.Y / vault.Half.Y
			s := matt(0x8494a4, 28-8*across*across).shaded(moonlight(paint.V(0, across)))
			rib := stripe(p.X, 12, 2.4)
			if math.Abs(across) < .42 {
				return s.shaded(.6).glowing(interior, .3*(1-rib)*(1-stripe(p.Y, 5, 1))*(1+.7*cv.noise.At(vault.At(p.X, p.Y), 25)))
			}
			return s.shaded(1 + .25*rib)
		})
	}
}
