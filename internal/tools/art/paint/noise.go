package paint

import (
	"hash/crc32"
	"math"
)

// Noise is a repeatable source of smooth patterns and of dice rolls.
type Noise struct {
	seed uint32
	loop float64 // the patterns repeat after this far in Y; 0 for never
}

// NewNoise returns the noise called name. Different names are unrelated.
func NewNoise(name string) Noise { return Noise{seed: crc32.ChecksumIEEE([]byte(name))} }

// Looping returns noise whose patterns repeat every length units in Y.
func (n Noise) Looping(length float64) Noise { return Noise{n.seed, length} }

// Variant returns the i-th of a family of unrelated noises.
func (n Noise) Variant(i int) Noise { return Noise{n.hash(i, -1), n.loop} }

// Roll returns a number in [0, 1) that depends only on the noise, i and j.
func (n Noise) Roll(i, j int) float64 { return float64(n.hash(i, j)) / (1 << 32) }

func (n Noise) hash(i, j int) uint32 {
	h := uint32(i)*374761393 + uint32(j)*668265263 + n.seed
	h = (h ^ h>>15) * 2246822519
	h = (h ^ h>>13) * 3266489917
	return h ^ h>>16
}

// At is gradient noise, about -1..1, with features about size across.
func (n Noise) At(p Vec, size float64) float64 {
	rows, perY := math.MaxInt32, 1/size
	if n.loop > 0 {
		rows = max(1, int(n.loop*perY+.5))
		perY = float64(rows) / n.loop
	}
	// The seed shifts the lattice, or all noises would be zero at the same points.
	x, y := p.X/size+float64(n.seed&0xff)/256, p.Y*perY+float64(n.seed>>8&0xff)/256
	left, top := math.Floor(x), math.Floor(y)
	x, y = x-left, y-top
	col, row := int(left), int(top)%rows
	if row < 0 {
		row += rows
	}
	below := row + 1
	if below == rows {
		below = 0
	}
	u := fade(x)
	return 1.8 * Lerp(
		Lerp(dotGradient(n.hash(col, row), x, y), dotGradient(n.hash(col+1, row), x-1, y), u),
		Lerp(dotGradient(n.hash(col, below), x, y-1), dotGradient(n.hash(col+1, below), x-1, y-1), u),
		fade(y))
}

// dotGradient is the height at (x, y) of a plane whose gradient is drawn from hash.
func dotGradient(hash uint32, x, y float64) float64 {
	return (float64(int16(hash))*x + float64(int16(hash>>16))*y) / (1 << 15)
}

func fade(t float64) float64 { return t * t * t * (t*(t*6-15) + 10) }

// Fractal sums octaves of ever finer noise; about -0.5..0.5.
func (n Noise) Fractal(p Vec, size float64, octaves int) float64 {
	return n.sum(p, size, octaves, func(v float64) float64 { return v })
}

// Ridged is fractal noise folded into sharp crests; about 0.2..0.9.
func (n Noise) Ridged(p Vec, size float64, octaves int) float64 {
	return n.sum(p, size, octaves, func(v float64) float64 { v = 1 - math.Abs(v); return v * v })
}

// Billow is fractal noise folded into round lumps; about 0..0.6.
func (n Noise) Billow(p Vec, size float64, octaves int) float64 {
	return n.sum(p, size, octaves, func(v float64) float64 { return math.Sqrt(v*v + .004) })
}

// Warp moves p by up to about reach/2, so that regular shapes look natural.
func (n Noise) Warp(p Vec, size float64, octaves int, reach float64) Vec {
	return p.Add(V(n.Fractal(p, size, octaves), n.Variant(0).Fractal(p, size, octaves)).Mul(reach))
}

func (n Noise) sum(p Vec, size float64, octaves int, shape func(float64) float64) float64 {
	total, weight := 0.0, .5
	for range octaves {
		total += weight * shape(n.At(p, size))
		n = Noise{n.seed*1664525 + 1013904223, n.loop}
		weight, size = weight/2, size/2.03
	}
	return total
}
