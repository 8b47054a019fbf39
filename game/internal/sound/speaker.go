// Package sound turns what happens in a game into what the player hears.
package sound

// A Speaker plays cues.
type Speaker struct{}

// NewSpeaker returns a speaker that is silent until Start.
func NewSpeaker() *Speaker { return &Speaker{} }

// Start opens the sound device in the background.
func (s *Speaker) Start() {}

// SetMuted silences the speaker, or lets it sound again.
func (s *Speaker) SetMuted(bool) {}

// Play starts a cue, panned from -1 (left) to 1 (right).
func (s *Speaker) Play(Cue, float64) {}
