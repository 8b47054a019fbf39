package synth

import "math"

// Decay shapes w like something struck: it rises during attack, then dies
// away exponentially, reaching silence at its end.
func (w Wave) Decay(attack float64) Wave {
	const floor = 0.01 // subtracted, so that the curve arrives at zero
	rise := min(Samples(attack), len(w))
	w[:rise].fadeIn()
	tail := w[rise:]
	level, fall := 1.0, math.Pow(floor, 1/float64(len(tail)))
	for i := range tail {
		level *= fall
		tail[i] *= float32(level - floor)
	}
	return w
}

// Sustain shapes w like something blown: it rises during attack, holds, and
// fades during the final release.
func (w Wave) Sustain(attack, release float64) Wave {
	w[:min(Samples(attack), len(w))].fadeIn()
	w[max(len(w)-Samples(release), 0):].fadeOut()
	return w
}

// Shape takes w through two or more levels, spread evenly over its length.
func (w Wave) Shape(db ...float64) Wave {
	seconds := float64(len(w)) / Rate
	for t, run := range w.steps() {
		run.scale(Gain(interpolate(db, t/seconds)))
	}
	return w
}

// Tremolo makes w pulse at rate, dipping by the fraction depth. It starts on a
// crest.
func (w Wave) Tremolo(rate Curve, depth float32) Wave {
	half := make(Wave, len(w))
	half.addPartial(rate, 0.5, 1, 1) // squared, a sine doubles its frequency
	for i, v := range half {
		w[i] *= 1 - depth*v*v
	}
	return w
}

func (w Wave) scale(gain float32) {
	for i := range w {
		w[i] *= gain
	}
}

func (w Wave) fadeIn() {
	for i := range w {
		w[i] *= ease(i, len(w))
	}
}

func (w Wave) fadeOut() {
	for i := range w {
		w[i] *= ease(len(w)-1-i, len(w))
	}
}

// ease goes from 0 to 1, with no corner at either end, as i goes from 0 to n.
func ease(i, n int) float32 {
	x := float32(i) / float32(n)
	return x * x * (3 - 2*x)
}
