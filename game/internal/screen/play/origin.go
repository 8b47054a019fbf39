package play

import (
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
)

// Origin is where a game was set up. The zero Origin is its mode's own screen.
type Origin struct {
	Leave widget.Action // leads back there
	Trial bool          // a test of a level being edited, of which nothing is kept
	// changed, if set, is asked every tick whether the level's file has been saved with another level.
	Changed func() (modes.Level, bool)
	// Next, if set, returns the match that follows one.
	Next func() modes.Spec
}

// leaveAction leads back to where the game was set up.
func (p *Screen) leaveAction(label lang.Text) widget.Action {
	if p.origin.Leave.Do != nil {
		return p.origin.Leave
	}
	game, routes, setUp := p.session.Header().Spec, p.games.routes, p.mode.SetUp
	switch ownLevel := p.mode.Course != nil && p.number == 0; {
	case p.practising():
		return widget.Action{Label: lang.SetUp, Do: func() { routes.Practice(game) }}
	case setUp.Open != nil && !ownLevel:
		return widget.Action{Label: setUp.Label, Do: func() { setUp.Open(routes, game) }}
	}
	return widget.Action{Label: label, Do: routes.Title}
}

// reloadLevel starts the game again if its level has changed, and reports whether it did.
func (p *Screen) reloadLevel() bool {
	if p.origin.Changed == nil {
		return false
	}
	level, changed := p.origin.Changed()
	if !changed {
		return false
	}
	game := p.session.Header()
	game.Options.Level = level
	if p.mode.Course != nil { // it may have become a puzzle, or stopped being one
		game.Spec = OwnLevel(level)
	}
	if err := game.Check(); err != nil {
		p.cab.Complain(err)
		return false
	}
	p.restart(game.Spec)
	return true
}
