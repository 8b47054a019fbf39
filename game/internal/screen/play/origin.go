package play

import (
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

// Origin is where a game was set up. The zero Origin is its mode's own screen.
type Origin struct {
	Leave widget.Action // leads back there
	Trial bool          // a test of a level being edited, of which nothing is kept
	// changed, if set, is asked every tick whether the level's file has been saved with another level.
	Changed func() (modes.Level, bool)
	Rival   *replay.Replay // the run being raced, whose seed the game has
	Outside bool           // its level is a file that is not among the player's own
	// Next, if set, returns the match that follows one.
	Next func() modes.Spec
}

// leaveAction leads back to where the game was set up.
func (p *Screen) leaveAction(label lang.Text) widget.Action {
	if p.origin.Leave.Do != nil {
		return p.origin.Leave
	}
	game, routes, setUp := p.session.Header().Spec, p.games.routes, p.mode.SetUp
	switch ownLevel := p.mode.Course != nil && p.number == 0 || p.origin.Rival != nil; {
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

// keepActions offer to put a level from outside among the player's own.
func (p *Screen) keepActions() []widget.Action {
	if !p.origin.Outside {
		return nil
	}
	return []widget.Action{{Label: lang.KeepLevel, Do: func() {
		KeepLevel(p.cab, p.session.Header().Options.Level.Read())
		p.origin.Outside = false
	}}}
}

// KeepLevel saves a level among the player's own, says so, and returns the name of its file.
func KeepLevel(cab *cabinet.Cabinet, level *snake.Level) (file string) {
	file, err := cab.Data.Shelf().Save(store.LevelSave{Title: level.Name, Data: []byte(level.Text())})
	if err != nil {
		cab.Complain(err)
	} else {
		cab.Tell(lang.LevelKept.With(lang.Plain(file)))
	}
	return file
}
