package sound

import (
	"math"

	"eaglesnake/internal/audio/synth"
)

const fullScale = 1 << 15

// A recording is a clip kept at 16 bits a sample, which halves its memory.
type recording []struct{ left, right int16 }

func newRecording(clip synth.Clip) recording {
	r := make(recording, len(clip))
	for i, f := range clip {
		r[i].left, r[i].right = quantise(f.L), quantise(f.R)
	}
	return r
}

func quantise(level float32) int16 {
	return int16(min(max(math.Round(float64(level)*fullScale), math.MinInt16), math.MaxInt16))
}

func (r recording) frame(i int) synth.Frame {
	return synth.Frame{L: float32(r[i].left) / fullScale, R: float32(r[i].right) / fullScale}
}

// at returns the sound at a position that may lie between two frames.
func (r recording) at(position float64) synth.Frame {
	i := int(position)
	a, b, along := r.frame(i), r.frame(min(i+1, len(r)-1)), float32(position-float64(i))
	return synth.Frame{L: a.L + (b.L-a.L)*along, R: a.R + (b.R-a.R)*along}
}
