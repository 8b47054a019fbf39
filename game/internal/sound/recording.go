package sound

import (
	"math"

	"eaglesnake/internal/audio/synth"
)

const fullScale = 1 << 15

// A recording is a clip kept at 16 bits a sample. The difference between its ears is mostly dull echo, and is kept at half the rate.
type recording struct{ middle, side []int16 }

func newRecording(clip synth.Clip) recording {
	r := recording{make([]int16, len(clip)), make([]int16, (len(clip)+1)/2)}
	side := func(i int) float32 {
		f := clip[min(max(i, 0), len(clip)-1)]
		return (f.L - f.R) / 2
	}
	for i, f := range clip {
		r.middle[i] = quantise((f.L + f.R) / 2)
	}
	for i := range r.side {
		r.side[i] = quantise((side(2*i-1) + 2*side(2*i) + side(2*i+1)) / 4)
	}
	return r
}

func (r recording) frames() int { return len(r.middle) }

func quantise(level float32) int16 {
	return int16(min(max(math.Round(float64(level)*fullScale), math.MinInt16), math.MaxInt16))
}

func (r recording) frame(i int) synth.Frame {
	middle, side := float32(r.middle[i]), (float32(r.side[i/2])+float32(r.side[min((i+1)/2, len(r.side)-1)]))/2
	return synth.Frame{L: (middle + side) / fullScale, R: (middle - side) / fullScale}
}

// at returns the sound at a position that may lie between two frames.
func (r recording) at(position float64) synth.Frame {
	i := int(position)
	a, b, along := r.frame(i), r.frame(min(i+1, r.frames()-1)), float32(position-float64(i))
	return synth.Frame{L: a.L + (b.L-a.L)*along, R: a.R + (b.R-a.R)*along}
}
