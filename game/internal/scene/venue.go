package scene

import (
	"eaglesnake/internal/modes"
)

// venue is where a game was set up. The zero venue is its mode's own screen.
type venue struct {
	leave action // leads back there
	trial bool   // a test of a level being edited, of which nothing is kept
	// changed, if set, is asked every tick whether the level's file has been saved with another level.
	changed func() (modes.Level, bool)
}

// inPlay returns the game on the screen, whether it is running, paused or over, or nil.
func (cab *Cabinet) inPlay() *play {
	switch s := cab.scene.(type) {
	case *play:
		return s
	case *pause:
		return s.play
	case *result:
		return s.play
	}
	return nil
}

// reloadLevel starts the game again if its level has changed.
func (cab *Cabinet) reloadLevel() {
	p := cab.inPlay()
	if p == nil || p.venue.changed == nil {
		return
	}
	if level, changed := p.venue.changed(); changed {
		game := p.session.Header()
		game.Options.Level = level
		if err := game.Check(); err != nil {
			cab.complain(err)
			return
		}
		cab.startAt(p.venue, game.Mode, game.Options, game.Bot)
	}
}
