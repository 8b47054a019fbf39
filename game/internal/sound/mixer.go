package sound

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/synth"
)

const (
	blockFrames = band.Stretch // 2.7 ms
	frameBytes  = 8            // two float32s

	maxVoices   = 36
	maxRequests = 512 // several ticks of the busiest fight, so that no warning is lost

	// While an urgent cue begins, the others drop to duckGain.
	duckGain    = 0.35
	duckAttack  = 0.25  // gain lost in a block
	duckRelease = 0.006 // gain recovered in a block
)

// A block is the stretch of sound that is mixed at a time.
type block [blockFrames]synth.Frame

type request struct {
	cue  Cue
	pan  float64
	take int // counting from 1; 0 leaves the choice to the effect
}

// A mixer is an endless stream of music and the cues played on it. Any goroutine may call
// play or ask and move the controls; the rest belongs to the one that reads.
type mixer struct {
	requests chan request
	*controls

	effects *bank
	clock   int64           // frames mixed
	rested  [cueCount]int64 // when each cue may next start
	rng     *rand.Rand
	voices  []voice
	duck    float32 // the gain of voices that are not urgent
	volume  fader   // of the effects
	deck    deck
	limiter limiter
	encoded [blockFrames * frameBytes]byte
	unread  []byte // the end of encoded
}

func newMixer(effects *bank, c *controls) *mixer {
	return &mixer{
		requests: make(chan request, maxRequests),
		controls: c,
		volume:   fader(c.effectsGain()),
		effects:  effects,
		rng:      rand.New(rand.NewPCG(0, 0)),
		voices:   make([]voice, 0, maxVoices),
		duck:     1,
	}
}

// play asks for a cue to start with the next block. When nothing is reading,
// the queue fills and further cues are dropped.
func (m *mixer) play(cue Cue, pan float64) { m.ask(request{cue: cue, pan: pan}) }

func (m *mixer) ask(r request) {
	if r.cue >= cueCount || m.muted.Load() {
		return
	}
	select {
	case m.requests <- r:
	default:
	}
}

// Read yields little-endian float32 frames and never fails. It stops at the
// end of a block: oto asks for a whole buffer whenever its own is short by any
// amount, and would otherwise run up to twice as far behind.
func (m *mixer) Read(p []byte) (int, error) {
	if len(m.unread) == 0 {
		m.unread = m.encoded[:0]
		for _, f := range m.next() {
			m.unread = binary.LittleEndian.AppendUint32(m.unread, math.Float32bits(f.L))
			m.unread = binary.LittleEndian.AppendUint32(m.unread, math.Float32bits(f.R))
		}
	}
	n := copy(p, m.unread)
	m.unread = m.unread[n:]
	return n, nil
}

// next mixes one block.
func (m *mixer) next() block {
	var out block
	for range len(m.requests) {
		m.begin(<-m.requests, &out)
	}
	if m.muted.Load() {
		for i := range m.voices {
			m.release(&m.voices[i], &out)
		}
		m.voices = m.voices[:0]
	}

	duck := min(m.duck+duckRelease, 1)
	if slices.ContainsFunc(m.voices, voice.ducksOthers) {
		duck = max(m.duck-duckAttack, duckGain)
	}
	for i := range m.voices {
		if v := &m.voices[i]; v.urgent() {
			v.addTo(&out, 1, 1)
		} else {
			v.addTo(&out, m.duck, duck)
		}
	}
	m.duck = duck
	m.volume.apply(&out, m.effectsGain(), volumeSlew)
	m.deck.addTo(&out, m.controls, m.roomForMusic())
	m.clock += blockFrames
	m.voices = slices.DeleteFunc(m.voices, voice.finished)
	return m.limiter.limit(&out)
}

// roomForMusic returns the gain that a pause, a jingle or a warning leaves the music.
func (m *mixer) roomForMusic() float32 {
	switch {
	case m.effectsGain() > 0 && slices.ContainsFunc(m.voices, voice.isJingle):
		return underJingle
	case m.dipped.Load():
		return underPause
	case m.effectsGain() > 0 && slices.ContainsFunc(m.voices, voice.ducksOthers):
		return underWarning
	}
	return 1
}

// release adds a voice's last block to out, faded so that it does not click.
func (m *mixer) release(v *voice, out *block) {
	switch {
	case v.played == 0: // not yet heard
	case v.urgent():
		v.addTo(out, 1, 0)
	default:
		v.addTo(out, m.duck, 0)
	}
}
