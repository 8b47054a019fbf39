package synth

// Sine is a pure tone.
func Sine(seconds float64, pitch Curve) Wave {
	w := silence(seconds)
	w.addPartial(pitch, 1, 1, 1)
	return w
}

// Saw is a buzzing tone with every harmonic.
func Saw(seconds float64, pitch Curve) Wave {
	w := silence(seconds)
	phase := 0.5 // where the ramp crosses zero
	for t, run := range w.steps() {
		step := pitch(t) / Rate
		for i := range run {
			run[i] = float32(2*phase - 1 - polyBLEP(phase, step))
			phase += step
			if phase >= 1 {
				phase--
			}
		}
	}
	return w
}

// polyBLEP is the correction that rounds off a sawtooth's jump, which would
// otherwise alias.
func polyBLEP(phase, step float64) float64 {
	switch {
	case phase < step:
		x := 1 - phase/step
		return -x * x
	case phase > 1-step:
		x := 1 - (1-phase)/step
		return x * x
	}
	return 0
}

// Harmonics is a tone with the given level of each harmonic, from the first.
func Harmonics(seconds float64, pitch Curve, db ...float64) Wave {
	w := silence(seconds)
	for i, level := range db {
		w.addPartial(pitch, float64(i+1), float64(Gain(level)), 1)
	}
	return w
}
