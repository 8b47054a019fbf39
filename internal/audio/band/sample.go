package band

import (
	"math"
	"math/rand/v2"

	"eaglesnake/internal/audio/synth"
)

const (
	// zone is how many semitones share a sample. Further apart, a change of speed is heard as one of size.
	zone = 5
	// onset is the time in which a held sound settles, and splice how much of it is blended to close its loop.
	onset, splice = 0.3, 0.05
)

// A sample is one note of an instrument, played faster or slower to make the notes near it.
type sample struct {
	data  []int16
	loop  int     // how far back to go at the end; 0 if it ends there
	hz    float64 // 0 for a drum
	scale float32 // brings the data to a common loudness
}

func hertz(pitch int) float64 { return 440 * math.Exp2(float64(pitch-69)/12) }

// root returns the pitch whose sample serves for this one.
func root(pitch int) int { return pitch/zone*zone + zone/2 }

func (in instrument) record(pitch int) *sample {
	t := tone{rng: rand.New(rand.NewPCG(1, uint64(pitch))), hz: hertz(pitch)}
	if in.loop == 0 {
		return newSample(in.sound(t), 0, t.hz)
	}
	t.seconds, t.grain = onset+in.loop, 1/in.loop
	t.hz = math.Round(t.hz/t.grain) * t.grain
	w, loop, blend := in.sound(t)[:synth.Samples(t.seconds)], synth.Samples(in.loop), synth.Samples(splice)
	for i := range blend {
		at := len(w) - blend + i
		w[at] += (w[at-loop] - w[at]) * float32(i+1) / float32(blend)
	}
	return newSample(w, loop, t.hz)
}

func newSample(w synth.Wave, loop int, hz float64) *sample {
	s := &sample{data: make([]int16, len(w)+1), loop: loop, hz: hz} // one more, to interpolate towards
	toFull := math.MaxInt16 / w.Peak()
	for i, v := range w {
		s.data[i] = int16(v * toFull)
	}
	if loop > 0 {
		s.data[len(w)] = s.data[len(w)-loop]
	}
	s.scale = synth.Gain(-w.Loudness()) / toFull
	return s
}
