package scene

import (
	"time"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/store"
)

// saveEvery bounds what a crash or a power cut can take, in ticks.
const saveEvery = 2 * sim.TicksPerSecond

// session is a live game and the file that it is kept in.
type session struct {
	*run.Live
	data    *store.Store
	name    store.Name
	resumed store.Name // the stored game that it goes on from, if any
	trial   bool       // nothing of it is kept
	unsaved int        // ticks played since the last save
}

// start begins a new game, played by a person unless a bot is named.
func (cab *Cabinet) start(mode modes.Mode, options modes.Options, botName modes.BotName) {
	cab.startAt(venue{}, mode, options, botName)
}

func (cab *Cabinet) startAt(from venue, mode modes.Mode, options modes.Options, botName modes.BotName) {
	options.Pace = 0 // a retry is at the speed that is set now
	live := run.Start(cab.launch.Seeded(mode.With(options)), botName)
	p := cab.begin(live, "")
	p.venue, p.session.trial = from, from.trial
	if botName != "" {
		var err error
		p.bot, err = mode.NewBot(botName, live.Game())
		if err != nil {
			cab.complain(err)
		}
	}
	cab.cut(p)
}

// begin makes a game the one being played, and returns its scene.
func (cab *Cabinet) begin(live *run.Live, resumed store.Name) *play {
	cab.Suspend()
	cab.session = &session{
		Live:    live,
		data:    cab.data,
		name:    store.NewName(live.Header().Mode, time.Now()),
		resumed: resumed,
	}
	cab.session.notePace()
	return newPlay(cab, cab.session)
}

// Suspend saves the game being played, if there is one, so that it can be continued.
func (cab *Cabinet) Suspend() {
	if cab.session != nil {
		cab.session.save()
		cab.data.Prune()
		cab.session = nil
	}
}

// Recording returns the game being played or watched, or nil.
func (cab *Cabinet) Recording() *replay.Replay {
	switch s := cab.scene.(type) {
	case *viewer:
		return s.playback.Replay()
	case *resuming:
		return s.playback.Replay()
	case *demo:
		return s.live.Replay()
	}
	if cab.session == nil {
		return nil
	}
	return cab.session.Replay()
}

// step plays a tick, and keeps the game's file and the player's progress up with it.
func (s *session) step(frame input.Frame, events *sim.Events) {
	s.notePace()
	s.Step(frame, events)
	if game, ok := s.Game().(*shooter.Game); ok && s.earnsProgress() {
		s.data.Reach(game.Reached())
	}
	s.unsaved++
	if s.unsaved >= saveEvery && !s.Over() {
		s.save()
	}
}

// notePace moves a person's game to the records of the speed that is set, if that is slower.
func (s *session) notePace() {
	if s.Header().Bot == "" {
		s.Slow(s.data.Settings().GameSpeed)
	}
}

// earnsProgress reports whether this is a person playing the campaign from its start.
func (s *session) earnsProgress() bool {
	h := s.Header()
	return h.Options.Stage == 1 && !h.Options.Practising() && h.Bot == "" && !h.Assisted
}

func (s *session) save() {
	if s.unsaved > 0 && !s.trial {
		s.keep(s.snapshot())
	}
}

// finish stores a game that has ended. The record goes first, being the harder to do without.
func (s *session) finish() *replay.Replay {
	game := s.snapshot()
	if s.trial {
		return game
	}
	if game.Ranked() {
		s.data.SetRecord(game.Table(), store.RecordOf(s.name, game.Header, s.data.Settings().Initials))
	}
	if number := s.levelNumber(); game.Ranked() && number > 0 {
		s.data.Award(number, game.Options.Level.Read().Stars(game.Result.Ticks))
	}
	s.keep(game)
	s.data.Prune()
	return game
}

func (s *session) snapshot() *replay.Replay {
	game := s.Replay()
	game.Played = time.Now().UTC().Truncate(time.Millisecond)
	return game
}

func (s *session) keep(game *replay.Replay) {
	s.unsaved = 0
	s.data.SaveReplay(s.name, game, s.resumed)
}

// levelNumber returns which built-in level is being played, or 0.
func (s *session) levelNumber() int {
	if s.Header().Mode != modes.SnakeGarden {
		return 0
	}
	return gardens.Number(s.Header().Options.Level.Read())
}
