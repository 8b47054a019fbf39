package sound

import "eaglesnake/internal/audio/synth"

// However often a cue is asked for, it gets only so loud and takes only so many
// voices.
const (
	leastGap     = 0.03 // seconds between its starts
	voicesPerCue = 4
)

// begin gives a request a voice, unless its cue is not rendered yet or has only
// just started. A voice that it takes over fades into out.
func (m *mixer) begin(r request, out *block) {
	e := m.effects[r.cue].Load()
	if e == nil || m.clock < m.rested[r.cue] {
		return
	}
	m.rested[r.cue] = m.clock + int64(synth.Samples(max(e.gap, leastGap)))
	fresh := newVoice(r.cue, e.choose(r.take, m.rng), r.pan, synth.Samples(e.warns))
	fresh.jingle, fresh.speed = e.piece != "", 1+e.drift*(2*m.rng.Float64()-1)
	if v := m.victim(r.cue); v != nil {
		m.release(v, out)
		*v = fresh
	} else {
		m.voices = append(m.voices, fresh)
	}
}

// victim returns the voice that must end for cue to start, or nil if there is
// room. The warnings are too few to fill the mixer, so one can always be found.
func (m *mixer) victim(cue Cue) *voice {
	if v, n := m.nearestEnd(func(v voice) bool { return v.cue == cue }); n == voicesPerCue {
		return v
	}
	if len(m.voices) < maxVoices {
		return nil
	}
	v, _ := m.nearestEnd(func(v voice) bool { return !v.urgent() })
	return v
}

// nearestEnd returns the matching voice with least left to play, and how many match.
func (m *mixer) nearestEnd(match func(voice) bool) (nearest *voice, n int) {
	for i, v := range m.voices {
		if !match(v) {
			continue
		}
		n++
		if nearest == nil || v.remaining() < nearest.remaining() {
			nearest = &m.voices[i]
		}
	}
	return nearest, n
}
