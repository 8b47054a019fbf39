package sound

import "math"

// A voice is a clip being played.
type voice struct {
	cue         Cue
	clip        recording
	played      float64 // frames
	speed       float64
	left, right float32
	jingle      bool
	warning     int // frames for which the others make way; 0 unless urgent
}

// newVoice pans with equal power; in the middle, the clip is unchanged.
func newVoice(cue Cue, clip recording, pan float64, warning int) voice {
	if math.IsNaN(pan) {
		pan = 0
	}
	right, left := math.Sincos((min(max(pan, -1), 1) + 1) * math.Pi / 4)
	return voice{
		cue:     cue,
		clip:    clip,
		left:    float32(math.Sqrt2 * left),
		right:   float32(math.Sqrt2 * right),
		warning: warning,
	}
}

// addTo plays the next block into out, with a gain that slides between from and to.
func (v *voice) addTo(out *block, from, to float32) {
	gain, slope := from, (to-from)/blockFrames
	for i := 0; i < blockFrames && int(v.played) < v.clip.frames(); i++ {
		f := v.clip.at(v.played)
		gain += slope
		out[i].L += f.L * v.left * gain
		out[i].R += f.R * v.right * gain
		v.played += v.speed
	}
}

func (v voice) remaining() int    { return v.clip.frames() - int(v.played) }
func (v voice) urgent() bool      { return v.warning > 0 }
func (v voice) isJingle() bool    { return v.jingle && v.remaining() > v.clip.frames()/5 } // the rest is echo
func (v voice) finished() bool    { return v.remaining() <= 0 }
func (v voice) ducksOthers() bool { return int(v.played) < v.warning }
