// Package synth makes sounds from arithmetic, ahead of time.
//
// A source returns a [Wave], its methods shape it, [Mix] layers several and a
// [Room] turns the result into a stereo [Clip]:
//
//	thump := Sine(0.2, Glide(200, 60, 0.02)).Decay(0.001).Drive(2)
//	snap := Noise(rng, 0.03).BandPass(Steady(3000), 1).Decay(0.001)
//	clip := Room{Decay: 0.3, Wet: -18}.Record(Mix(thump.At(0, 0), snap.At(0, -9)))
//
// Times are in seconds, pitches in hertz and levels in decibels.
package synth

import (
	"iter"
	"math"
)

// Rate is the number of samples in a second.
const Rate = 48000

// A Wave is a mono sound. Methods that return a Wave change the receiver in
// place and return it, so that calls chain.
type Wave []float32

// Samples returns how many samples last the given time.
func Samples(seconds float64) int {
	return int(math.Round(seconds * Rate))
}

// Gain returns the factor that changes a level by db decibels.
func Gain(db float64) float32 {
	return float32(math.Pow(10, db/20))
}

func silence(seconds float64) Wave {
	return make(Wave, Samples(seconds))
}

// Peak returns how far w goes from zero.
func (w Wave) Peak() float32 {
	var high, low float32
	for _, v := range w {
		if v > high {
			high = v
		} else if v < low {
			low = v
		}
	}
	return max(high, -low)
}

// steps yields w in short runs, each with the time at its middle. Reading a
// Curve once a run sounds the same as once a sample, at a fraction of the cost.
func (w Wave) steps() iter.Seq2[float64, Wave] {
	const size = 32
	return func(yield func(float64, Wave) bool) {
		for i := 0; i < len(w); i += size {
			if !yield(float64(i+size/2)/Rate, w[i:min(i+size, len(w))]) {
				return
			}
		}
	}
}
