package synth

import "math"

// A Frame is one stereo sample. Full scale is ±1.
type Frame struct{ L, R float32 }

// Scaled returns f multiplied by gain.
func (f Frame) Scaled(gain float32) Frame {
	return Frame{f.L * gain, f.R * gain}
}

// power is the mean square of the two channels.
func (f Frame) power() float64 {
	l, r := float64(f.L), float64(f.R) // a faint float32 would square to a slow denormal
	return (l*l + r*r) / 2
}

// A Clip is a finished stereo sound.
type Clip []Frame

// Loudness returns the RMS level, in dBFS, of the loudest tenth of a second,
// which is about as long as the ear takes to judge a sound.
func (c Clip) Loudness() float64 {
	return loudness(len(c), func(i int) float64 { return c[i].power() })
}

// Loudness is as for a [Clip].
func (w Wave) Loudness() float64 {
	return loudness(len(w), func(i int) float64 { return float64(w[i]) * float64(w[i]) })
}

// Level returns the RMS level of the whole clip, in dBFS.
func (c Clip) Level() float64 {
	var energy float64
	for _, f := range c {
		energy += f.power()
	}
	return 10 * math.Log10(energy/float64(len(c)))
}

// Peak returns how far either channel goes from zero.
func (c Clip) Peak() (most float32) {
	for _, f := range c {
		most = max(most, f.L, -f.L, f.R, -f.R)
	}
	return most
}

func loudness(length int, power func(i int) float64) float64 {
	const window = Rate / 10
	var energy, most float64
	for i := range length {
		energy += power(i)
		if i >= window {
			energy -= power(i - window)
		}
		if energy > most {
			most = energy
		}
	}
	return 10 * math.Log10(most/window)
}

// Normalize scales c in place to the given Loudness. Silence stays silent.
func (c Clip) Normalize(db float64) Clip {
	loudness := c.Loudness()
	if math.IsInf(loudness, -1) {
		return c
	}
	gain := Gain(db - loudness)
	for i, f := range c {
		c[i] = f.Scaled(gain)
	}
	return c
}

// tailDepth is how far, in decibels, a clip dies away before it is ended.
const tailDepth = 45

// Trim drops the end of c that is tailDepth under its peak and fades out the rest.
func (c Clip) Trim() Clip {
	var peak float64
	for _, f := range c {
		if p := f.power(); p > peak {
			peak = p
		}
	}
	floor := peak * math.Pow(10, -tailDepth/10.0)
	for len(c) > 0 && c[len(c)-1].power() <= floor {
		c = c[:len(c)-1]
	}
	fade := len(c) / 8
	for i := range fade {
		f := &c[len(c)-1-i]
		*f = f.Scaled(ease(i, fade))
	}
	return c
}
