package sound

import (
	"math"

	"eaglesnake/internal/synth"
)

// A voice is a clip being played.
type voice struct {
	clip        synth.Clip
	played      int // frames
	left, right float32
	urgent      bool
}

// newVoice pans with equal power; in the middle, the clip is unchanged.
func newVoice(clip synth.Clip, pan float64, urgent bool) voice {
	if math.IsNaN(pan) {
		pan = 0
	}
	right, left := math.Sincos((min(max(pan, -1), 1) + 1) * math.Pi / 4)
	return voice{
		clip:   clip,
		left:   float32(math.Sqrt2 * left),
		right:  float32(math.Sqrt2 * right),
		urgent: urgent,
	}
}

// addTo plays the next block into out, with a gain that slides between from and to.
func (v *voice) addTo(out *block, from, to float32) {
	frames := v.clip[v.played:min(v.played+blockFrames, len(v.clip))]
	gain, slope := from, (to-from)/blockFrames
	for i, f := range frames {
		gain += slope
		out[i].L += f.L * v.left * gain
		out[i].R += f.R * v.right * gain
	}
	v.played += len(frames)
}

func (v voice) progress() float32 { return float32(v.played) / float32(len(v.clip)) }
func (v voice) finished() bool    { return v.played == len(v.clip) }
func (v voice) ducksOthers() bool { return v.urgent && v.played < duckFrames }
