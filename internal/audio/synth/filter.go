package synth

import "math"

// LowPass removes what lies above cutoff, at 12 dB an octave.
func (w Wave) LowPass(cutoff Curve) Wave {
	return w.filter(cutoff, flat, response{low: 1})
}

// HighPass removes what lies below cutoff, at 12 dB an octave.
func (w Wave) HighPass(cutoff Curve) Wave {
	return w.filter(cutoff, flat, response{high: 1})
}

// BandPass keeps a band about centre/q wide.
func (w Wave) BandPass(centre Curve, q float64) Wave {
	return w.filter(centre, q, response{band: 1 / q})
}

// Drive saturates w: gently at 1, harshly at 10, whatever its level. The added
// harmonics let a small speaker suggest bass that it cannot play.
func (w Wave) Drive(amount float32) Wave {
	peak := w.Peak()
	if peak == 0 {
		return w
	}
	for i, v := range w {
		x := v * amount / peak
		w[i] = x / float32(math.Sqrt(float64(1+x*x)))
	}
	return w
}

// Comb adds an echo so close that it is heard as a colour, with a peak at every
// multiple of spacing. Swept, it is the ground's reflection of a passing jet.
func (w Wave) Comb(spacing Curve) Wave {
	for i := len(w) - 1; i >= 0; i-- { // backwards, so the echo is of the dry sound
		if at := float64(i) - Rate/spacing(float64(i)/Rate); at >= 0 {
			j := int(at)
			w[i] += w[j] + (w[j+1]-w[j])*float32(at-float64(j))
		}
	}
	return w
}

// flat is the highest q with no resonant peak.
const flat = math.Sqrt2 / 2

// hair is an offset far below hearing that keeps feedback from decaying into
// denormal numbers, which are many times slower.
const hair = 1e-18

// A response weights the three outputs of the filter.
type response struct{ low, band, high float64 }

// filter is a trapezoidal state-variable filter, which stays stable however
// fast its frequency moves.
func (w Wave) filter(frequency Curve, q float64, out response) Wave {
	var s1, s2 float64
	for t, run := range w.steps() {
		g := math.Tan(math.Pi * min(frequency(t)/Rate, 0.49))
		damping := 1 / q
		a1 := 1 / (1 + g*(g+damping))
		a2, a3 := g*a1, g*g*a1
		for i, v := range run {
			in := float64(v) + hair
			band := a1*s1 + a2*(in-s2)
			low := s2 + a2*s1 + a3*(in-s2)
			high := in - damping*band - low
			s1, s2 = 2*band-s1, 2*low-s2
			run[i] = float32(out.low*low + out.band*band + out.high*high)
		}
	}
	return w
}
