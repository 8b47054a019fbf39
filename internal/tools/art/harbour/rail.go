package harbour

import "math"

// railYard is sidings with trains standing on them, and crossovers between.
func railYard(cv *canvas, b box) {
	b = b.lengthwise()
	cv.fill(b, matt(0x504a44, 0))
	sidings := b.cells(2*stride, 14)
	for n, siding := range sidings {
		cv.track(siding)
		if n > 0 {
			x := cv.uniform(-.7, .7) * b.half.X
			cv.track(line(sidings[n-1].at(x-35, 0), siding.at(x+35, 0), 8))
		}
	}
	for _, siding := range sidings {
		for _, train := range siding.cells(170, stride) {
			if cv.chance(.5) {
				cv.train(train.part(0, 0, train.half.X*cv.uniform(.5, .95), 4.2))
			}
		}
	}
	for _, cell := range b.cells(115, 90) {
		cv.floodlight(cell.at(cv.uniform(-20, 20), 0), cv.pick(cool, warm))
	}
}

func (cv *canvas) track(b box) {
	cv.fillWith(b.part(0, 0, b.half.X, 4), func(p vec) surface {
		return matt(0x605850, 0).shaded(1-.35*stripe(p.X, 4, 1.8)).mix(matt(0xb0b4b8, 0), stripe(math.Abs(p.Y)-2.3, stride, .8))
	})
}

func (cv *canvas) train(b box) {
	rgb, tankers := cv.pick(0x8c6450, 0x587868, 0x8890a0, 0x486484), cv.chance(.3)
	for _, cell := range b.cells(27, stride) {
		wagon := cell.part(0, 0, cell.half.X-1, cell.half.Y)
		if tankers {
			wagon = wagon.rounded(4)
		}
		if cv.vacant(wagon) {
			cv.pitchedRoof(wagon, rgb, 6, false)
		}
	}
}

// station is a train shed of glass vaults, lit from within.
func station(cv *canvas, b box) {
	for _, vault := range cv.storeys(b, 2, 20).cells(stride, 44) {
		cv.fillWith(vault, func(p vec) surface {
			across := p.Y / vault.half.Y
			s := matt(0x8494a4, 28-8*across*across).shaded(moonlight(v(0, across)))
			rib := stripe(p.X, 12, 2.4)
			if math.Abs(across) < .42 {
				return s.shaded(.6).glowing(interior, .3*(1-rib)*(1-stripe(p.Y, 5, 1))*(1+.7*cv.noise.At(vault.at(p.X, p.Y), 25)))
			}
			return s.shaded(1 + .25*rib)
		})
	}
}
