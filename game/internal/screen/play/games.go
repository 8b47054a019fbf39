// Package play is the screens of a live game: the game itself, its pause menu and its result.
package play

import (
	"time"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/present"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/store"
)

// Games starts them. Each closes whatever was on the screen.
type Games struct {
	// These aids are for practice, and last as long as the cabinet is open.
	SlowBy     Speed // taken off the game's speed
	Hitboxes   bool
	RetryOnHit bool

	Tally Tally

	cab    *cabinet.Cabinet
	routes present.Routes
	launch cli.Launch
	visit  visit
}

// NewGames returns a starter of games, whose seeds are as the launch has them.
func NewGames(cab *cabinet.Cabinet, routes present.Routes, launch cli.Launch) *Games {
	return &Games{cab: cab, routes: routes, launch: launch}
}

// Start begins a person's game that was set up on its mode's own screen.
func (g *Games) Start(spec modes.Spec) { g.StartAt(Origin{}, spec, "") }

// StartAt begins a game, with a fresh seed. A person plays it unless a bot is named.
func (g *Games) StartAt(from Origin, spec modes.Spec, bot modes.BotName) {
	spec.Options.Pace = 0 // a retry is at the speed that is set now
	if from.Rival == nil {
		spec = g.launch.Seeded(spec)
	}
	live := run.Start(spec, bot)
	p := g.begin(live, "")
	p.measureAgainst(from.Rival, true)
	p.origin, p.session.trial = from, from.Trial
	if bot == "" {
		return
	}
	var err error
	p.bot, err = spec.Mode.NewBot(bot, live.Game())
	if err != nil {
		g.cab.Complain(err)
	}
}

// OwnLevel returns the game that a player's own level is played as.
func OwnLevel(level modes.Level) modes.Spec {
	return modes.For(level.Read()).With(modes.Options{Level: level})
}

// Race begins the very game that a replay is of, against its ghost.
func (g *Games) Race(rival *replay.Replay) { g.StartAt(Origin{Rival: rival}, rival.Spec, "") }

// TakeOver hands the player a game in progress, after a countdown.
func (g *Games) TakeOver(live *run.Live) { g.begin(live, "").countDown() }

// begin puts a game on the screen. resumed is the stored game that it goes on from, if any.
func (g *Games) begin(live *run.Live, resumed store.Name) *Screen {
	g.LeaveRoom()
	s := &session{Live: live, data: g.cab.Data, name: store.NewName(live.Header().Mode, time.Now()), resumed: resumed}
	s.notePace()
	p := g.newScreen(s)
	g.cab.Switch(p)
	return p
}
