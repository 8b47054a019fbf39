package synth

import "math/rand/v2"

// Noise is white noise.
func Noise(rng *rand.Rand, seconds float64) Wave {
	w := silence(seconds)
	for i := range w {
		w[i] = 2*rng.Float32() - 1
	}
	return w
}

// Crackle is a scatter of tiny bursts of noise, density of them a second, most
// faint and a few loud. Filtered, it is gravel, leaves or a crunch.
func Crackle(rng *rand.Rand, seconds float64, density Curve) Wave {
	const grain = 0.004
	w := silence(seconds)
	for t := 0.0; Samples(t) < len(w); t += rng.ExpFloat64() / density(t) {
		size := 0.4 + 0.6*rng.Float32()
		w.add(Noise(rng, grain).Decay(0), Samples(t), size*size)
	}
	return w
}

// Roughen makes the level lurch at random, hz times a second, which turns a
// smooth hiss into flame or thunder.
func (w Wave) Roughen(rng *rand.Rand, hz float64) Wave {
	span := Samples(1 / hz)
	level, slope := float32(1), float32(0)
	for i := range w {
		if i%span == 0 {
			slope = (0.15 + 0.85*rng.Float32() - level) / float32(span)
		}
		level += slope
		w[i] *= level
	}
	return w
}
