package synth

import (
	"math"
	"math/cmplx"
)

// A Mode is one of the ways in which an object vibrates.
type Mode struct {
	Ratio float64 // its frequency, as a multiple of the object's pitch
	Level float64 // in decibels
	Life  float64 // the share of the sound's length that it takes to fall 60 dB
}

// Strike rings an object with the given modes: a bell, a drum, a steel panel.
func Strike(seconds float64, pitch Curve, modes []Mode) Wave {
	w := silence(seconds)
	for _, m := range modes {
		ringing := w[:Samples(seconds*min(m.Life, 1))]
		fall := math.Pow(0.001, 1/(seconds*m.Life*Rate))
		ringing.addPartial(pitch, m.Ratio, float64(Gain(m.Level)), fall)
	}
	return w.Sustain(0.0005, seconds/8)
}

// Pluck sounds a soft string pulled aside at position, a fraction of its
// length. The nearer the end, the more it twangs.
func Pluck(seconds float64, pitch Curve, position float64) Wave {
	const (
		harmonics = 14
		stiffness = 0.0001 // stretches the upper harmonics sharp
		damping   = 0.2    // shortens them
	)
	modes := make([]Mode, harmonics)
	for i := range modes {
		n := float64(i + 1)
		modes[i] = Mode{
			Ratio: n * (1 + stiffness*(n*n-1)),
			Level: 20 * math.Log10(math.Abs(math.Sin(math.Pi*n*position))/n),
			Life:  1 / (1 + damping*(n-1)),
		}
	}
	return Strike(seconds, pitch, modes)
}

// Bell sounds a small bronze bell. Its lowest mode is a close pair, whose slow
// beating is the shimmer.
func Bell(seconds, hz float64) Wave {
	return Strike(seconds, Steady(hz), []Mode{
		{1, 0, 1}, {1.004, -9, 1}, {2, -11, 0.6}, {2.76, -13, 0.4}, {5.4, -20, 0.2}, {8.93, -27, 0.1},
	})
}

// addPartial adds a sine at ratio times pitch, whose amplitude is multiplied
// by fall at every sample. It ends if it gets too high for Rate to carry.
func (w Wave) addPartial(pitch Curve, ratio, amplitude, fall float64) {
	phasor := complex(amplitude, 0)
	for t, run := range w.steps() {
		hz := ratio * pitch(t)
		if hz >= Rate/2 {
			return
		}
		turn := cmplx.Rect(fall, 2*math.Pi*hz/Rate)
		for i := range run {
			run[i] += float32(imag(phasor))
			phasor *= turn
		}
	}
}
