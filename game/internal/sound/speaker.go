// Package sound turns what happens in a game into what the player hears.
//
// Every effect is synthesised from a recipe when the [Speaker] starts; one
// mixer then streams them, with the music, to the sound device.
// Sound is optional: a device
// that is missing, or is lost in play, means silence and nothing worse.
package sound

import (
	"sync"
	"sync/atomic"

	"eaglesnake/internal/audio/delay"
)

// A Speaker plays cues and music. Its methods never block and are safe for concurrent
// use. Only the first Speaker started in a process gets the device.
type Speaker struct {
	start    sync.Once
	controls *controls
	mixer    atomic.Pointer[mixer] // nil until the device is ready
	delay    atomic.Value          // a delay.Delay
	lost     atomic.Bool
}

// NewSpeaker returns a speaker that is silent until Start.
func NewSpeaker() *Speaker {
	s := &Speaker{controls: newControls()}
	s.SetDelay(delay.Normal)
	return s
}

// Start opens the device and renders the effects in the background. Calling it
// again does nothing.
func (s *Speaker) Start() {
	s.start.Do(func() { go s.connect() })
}

// SetMuted ends whatever is sounding and ignores cues until it is undone.
func (s *Speaker) SetMuted(muted bool) {
	s.controls.muted.Store(muted)
	s.controls.changed()
}

// SetVolumes sets how loud the music and the effects are, each from 0 to 1.
func (s *Speaker) SetVolumes(music, effects float64) {
	s.controls.setVolumes(music, effects)
}

// SetMusic fades to a track, unless it is playing already, and keeps it low while dipped.
func (s *Speaker) SetMusic(track Track, dipped bool) {
	s.controls.dipped.Store(dipped)
	if playing, _ := s.controls.track.Load().(Track); playing != track {
		s.controls.track.Store(track)
		s.controls.changed()
	}
}

// Play starts a cue, panned from -1 (left only) to 1 (right only). A cue that
// cannot be played now is dropped.
func (s *Speaker) Play(cue Cue, pan float64) {
	if m := s.mixer.Load(); m != nil {
		m.play(cue, pan)
	}
}

// SetDelay chooses the buffers. The device's own is fixed at the Start.
func (s *Speaker) SetDelay(lag delay.Delay) { s.delay.Store(lag) }

// Lost reports, once, that a device that worked has failed for good.
func (s *Speaker) Lost() bool { return s.lost.Swap(false) }
