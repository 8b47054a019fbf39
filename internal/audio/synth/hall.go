package synth

// A Hall is a large reverberant space for a stream that has no end. It is built
// like a [Room], with twice the delay lines, which a long decay needs to stay smooth.
type Hall struct {
	smear [4]delayLine
	lines [8]delayLine
	bass  float32
}

// NewHall returns a hall whose echoes take decay seconds to fall 60 dB.
func NewHall(decay float64) *Hall {
	h := new(Hall)
	for i, length := range [...]int{149, 293, 431, 647} {
		h.smear[i].samples = make(Wave, length)
	}
	for i, length := range [...]int{1433, 1787, 2111, 2503, 2903, 3373, 3889, 4421} {
		h.lines[i] = delayLine{samples: make(Wave, length), gain: Gain(-60 * float64(length) / Rate / decay)}
	}
	return h
}

// Add feeds the hall the next stretch of sound, and adds its echoes to out.
func (h *Hall) Add(out Clip, send Wave) {
	const (
		bassCut = 0.028 // about 220 Hz
		level   = 0.3
	)
	for i, in := range send {
		h.bass += bassCut * (in + hair - h.bass)
		in -= h.bass
		for j := range h.smear {
			in = h.smear[j].allPass(in)
		}
		var v [8]float32
		var sum float32
		for j := range h.lines {
			v[j] = h.lines[j].read()
			sum += v[j]
		}
		// A Householder reflection scatters each line into all eight and loses nothing.
		for j := range h.lines {
			h.lines[j].write(in + hair + v[(j+3)%8] - sum/4)
		}
		out[i].L += level * (v[0] - v[2] + v[5] - v[7])
		out[i].R += level * (v[1] - v[3] + v[4] - v[6])
	}
}

// An Echo repeats a stream, left and then right, fainter and duller each time.
type Echo struct{ left, right delayLine }

// NewEcho returns an echo with the given time between repeats, each db quieter than the last.
func NewEcho(seconds, db float64) *Echo {
	line := func() delayLine { return delayLine{samples: silence(seconds), gain: Gain(db)} }
	return &Echo{line(), line()}
}

// Add feeds the echo the next stretch of sound, and adds its repeats to out.
func (e *Echo) Add(out Clip, send Wave) {
	for i, in := range send {
		left, right := e.left.read(), e.right.read()
		e.left.write(in + hair + right)
		e.right.write(left)
		out[i].L += left
		out[i].R += right
	}
}
