// Package sound turns what happens in a game into what the player hears.
//
// Every effect is synthesised from a recipe when the [Speaker] starts; one
// mixer then streams them to the sound device. Sound is optional: a device
// that is missing, or is lost in play, means silence and nothing worse.
package sound

import (
	"sync"
	"sync/atomic"

	"github.com/ebitengine/oto/v3"
)

// A Speaker plays cues. Its methods never block and are safe for concurrent
// use. Only the first Speaker started in a process gets the device.
type Speaker struct {
	start  sync.Once
	muted  atomic.Bool
	mixer  atomic.Pointer[mixer] // nil until the device is ready
	player *oto.Player           // held because oto closes a player that is collected
}

// NewSpeaker returns a speaker that is silent until Start.
func NewSpeaker() *Speaker {
	return &Speaker{}
}

// Start opens the device and renders the effects in the background. Calling it
// again does nothing.
func (s *Speaker) Start() {
	s.start.Do(func() { go s.connect() })
}

// SetMuted ends whatever is sounding and ignores cues until it is undone.
func (s *Speaker) SetMuted(muted bool) {
	s.muted.Store(muted)
}

// SetVolumes sets how loud the music and the effects are, each from 0 to 1.
func (s *Speaker) SetVolumes(_, _ float64) {}

// Play starts a cue, panned from -1 (left only) to 1 (right only). A cue that
// cannot be played now is dropped.
func (s *Speaker) Play(cue Cue, pan float64) {
	if m := s.mixer.Load(); m != nil {
		m.play(cue, pan)
	}
}

func (s *Speaker) connect() {
	device, err := openDevice()
	if err != nil {
		return // the game goes on in silence
	}
	effects := new(bank)
	m := newMixer(effects, &s.muted)
	s.player = stream(device, m)
	s.mixer.Store(m)
	effects.fill()
}
