package terraces

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A field is one cell's view of the plot of land that it lies in.
type field struct {
	dice   paint.Noise
	crop   float64 // 0..1: picks what grows here
	furrow float64 // distance across the rows of the crop
	toBank float64 // distance to the nearest bank
}

// cropNoise colours fields.
type cropNoise struct{ sky, growth paint.Noise }

func newCropNoise() cropNoise { return cropNoise{noise("sky"), noise("growth")} }

// sowFields covers the whole canvas with a patchwork of fields, and sows hedges
// between its districts.
func (cv *canvas) sowFields(districts []district) {
	crops, bends, hedges := newCropNoise(), noise("bends"), noise("hedges")
	for i, p := range cv.All() {
		q := bends.Warp(p, 200, 2, 44)
		home, border := nearestDistrict(districts, q)
		f := home.field(q)
		f.toBank = min(f.toBank, border-3)
		if home.flooded {
			cv.plantRice(i, p, crops, f, 0)
		} else {
			cv.blendAlbedo(i, crops.dryCrop(p, f), 1)
			cv.pave(i, paint.Hex(0x506034), .9, paint.Smoothstep(2, .6, f.toBank))
		}
		cv.blendAlbedo(i, paint.Hex(0x857a52), .8*ground.Coverage(1.6-border))
		if border < 9 {
			cv.treeDensity.Cells[i] = .9 * paint.Smoothstep(0, .4, hedges.At(p, 110))
		}
	}
}

// field cuts the district into strips, and the strips into plots.
func (d district) field(p paint.Vec) field {
	q, width := p.Sub(d.centre).InFrame(d.axis), 40+22*d.dice.Roll(5, 0)
	strip, across := paint.FloorFract(q.Y / width)
	length := 70 + 80*d.dice.Roll(strip, 1)
	n, along := paint.FloorFract(q.X/length + d.dice.Roll(strip, 2))
	const corner = 7
	x, y := min(along, 1-along)*length, min(across, 1-across)*width
	toBank := min(x, y)
	if max(x, y) < corner {
		toBank = corner - paint.V(corner-x, corner-y).Len()
	}
	dice := d.dice.Variant(strip).Variant(n)
	crop := dice.Roll(0, 0)
	if !d.flooded && dice.Roll(3, 0) < .55 {
		crop = .7 * d.dice.Roll(6, 0) // neighbours mostly grow the same
	}
	return field{dice, crop, q.Y, toBank}
}

// dryCrop is barley, greens or ploughed earth.
func (crops cropNoise) dryCrop(p paint.Vec, f field) paint.Colour {
	lush := .5 + .8*crops.growth.Fractal(p, 60, 3) + .7*(f.dice.Roll(1, 0)-.5)
	rows := math.Sin(f.furrow*1.05) * paint.Smoothstep(2, 6, f.toBank)
	switch crop := f.crop; {
	case crop < .5:
		gust := crops.growth.At(paint.V(p.X*.35, p.Y+.3*p.X), 11)
		return paint.Ramp(lush, 0x78743c, 0x8e8244, 0xa49250).Mul(1 + .07*gust + .04*rows)
	case crop < .72:
		return paint.Ramp(lush, 0x466c36, 0x5a7e3a, 0x76883c).Mul(1 + .04*rows)
	case crop < .87:
		return paint.Hex(0x5a5236).Mix(paint.Ramp(lush, 0x38602f, 0x547c38), paint.Smoothstep(-.8, .2, rows))
	default:
		return paint.Ramp(lush, 0x584834, 0x726040).Mul(1 + .09*rows)
	}
}

// plantRice makes cell i part of a paddy at height: flooded, or grown green.
func (cv *canvas) plantRice(i int, p paint.Vec, crops cropNoise, f field, height float64) {
	age := f.crop
	rice := paint.Ramp(f.dice.Roll(1, 0)+.6*crops.growth.Fractal(p, 50, 2), 0x3c7040, 0x54863e, 0x74943e, 0x8c9440)
	rows := math.Sin(f.furrow * 1.2)
	if age < .62 {
		water := mirroredSky(p, crops.sky, .24*(f.dice.Roll(2, 0)-.5)).Mix(paint.Hex(0x40583c), .5*paint.Smoothstep(8, 0, f.toBank))
		shoots := paint.Smoothstep(.3, .62, age) * paint.Smoothstep(3, 6, f.toBank) * (.42 + .26*rows)
		cv.pavePrelit(i, water.Mix(rice, shoots), height, 1)
	} else {
		cv.pave(i, rice.Mul(1+.035*rows), height, 1)
	}
	cv.pave(i, paint.Hex(0x6c7a3c), height+1.5, paint.Smoothstep(2.3, 1, f.toBank))
}
