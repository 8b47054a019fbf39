package synth

import "slices"

// A Room is a reverberant space.
type Room struct {
	Decay float64 // seconds for the echoes to fall 60 dB
	Wet   float64 // their level against the direct sound, in decibels
}

// Record returns w as heard in the room, in the middle of the stereo field
// with its echoes to either side. The clip ends in silence.
//
// The room is a feedback delay network: all-pass filters smear the sound, which
// then circles four delay lines that feed one another, duller on every lap.
func (r Room) Record(w Wave) Clip {
	const lowest = 180 // hertz; bass would only muddy the echoes
	dry := make(Wave, len(w)+Samples(r.Decay*tailDepth/60))
	copy(dry, w)
	send := slices.Clone(dry).HighPass(Steady(lowest))
	for _, delay := range []int{113, 229, 373, 557} {
		smear := delayLine{samples: make(Wave, delay)}
		for i, v := range send {
			send[i] = smear.allPass(v)
		}
	}

	// Prime lengths keep the echoes from coinciding.
	var lines [4]delayLine
	for i, length := range [4]int{887, 1223, 1601, 2011} {
		lines[i] = delayLine{
			samples: make(Wave, length),
			gain:    Gain(-60 * float64(length) / Rate / r.Decay),
		}
	}

	wet := Gain(r.Wet)
	clip := make(Clip, len(dry))
	for i, in := range send {
		a, b := lines[0].read(), lines[1].read()
		c, d := lines[2].read(), lines[3].read()
		// A Hadamard matrix scatters each line into all four and loses nothing.
		lines[0].write(in + hair + (a+b+c+d)/2)
		lines[1].write(in + hair + (a-b+c-d)/2)
		lines[2].write(in + hair + (a+b-c-d)/2)
		lines[3].write(in + hair + (a-b-c+d)/2)
		clip[i] = Frame{dry[i] + wet*(a-d), dry[i] + wet*(b-c)}
	}
	return slices.Clone(clip.Trim()) // a copy, to free what was trimmed
}

// A delayLine gives back what was written one lap ago, quieter and duller.
type delayLine struct {
	samples Wave
	at      int
	gain    float32
	last    float32
}

func (d *delayLine) read() float32 {
	const absorption = 0.45 // of the treble
	d.last = absorption*d.last + (1-absorption)*d.gain*d.samples[d.at]
	return d.last
}

func (d *delayLine) write(v float32) {
	d.samples[d.at] = v
	d.at++
	if d.at == len(d.samples) {
		d.at = 0
	}
}

// allPass smears a sound in time and leaves its spectrum alone.
func (d *delayLine) allPass(v float32) float32 {
	const feedback = 0.6
	held := d.samples[d.at]
	in := v + hair + feedback*held
	d.write(in)
	return held - feedback*in
}
