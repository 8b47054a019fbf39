package play

import (
	"time"

	"eaglesnake/game/internal/present"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/netplay/room"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

// saveEvery bounds what a crash or a power cut can take, in ticks.
const saveEvery = 2 * sim.TicksPerSecond

// session is a live game and the file that it is kept in.
type session struct {
	*run.Live
	match   *room.Match // nil unless the game is played over a network, when that steps it
	data    *store.Store
	name    store.Name
	resumed store.Name // the stored game that it goes on from, if any
	trial   bool       // nothing of it is kept
	unsaved int        // ticks played since the last save
	witness *witness   // nil until a tick has been played in earnest
	banked  bool       // its first credit has been entered in the top ten
}

// Over is also true of a match that has had all the ticks that its host allows.
func (s *session) Over() bool { return s.Live.Over() || s.match != nil && s.match.Over() }

// visiting reports whether the game's figures are of a snake that is somebody else's.
func (s *session) visiting() bool {
	return s.match != nil && s.match.Seats[0] != 0 && s.Header().Mode.Family() == modes.Snake
}

// keepUp follows a tick with the game's file and the player's progress.
func (s *session) keepUp() {
	s.unsaved++
	if game, ok := s.Game().(*shooter.Game); ok {
		s.noteFlight(game)
	}
	if s.unsaved >= saveEvery && !s.Over() {
		s.save()
	}
}

// noteFlight keeps whatever a person has earned so far, so that leaving the game loses none of it.
func (s *session) noteFlight(game *shooter.Game) {
	h := s.Header()
	if !s.earnest() {
		return
	}
	switch {
	case h.Options.Stage != 1:
	case h.Revision == 1:
		s.data.Reach(game.Reached())
	default:
		s.data.Visit(game.Reached())
	}
	if h.Mode.Takes(modes.StageChoice) && game.Section() == nil && game.SectionTicks == game.Rules.TallyShown {
		s.data.ClearStage(h.Table(), game.StageNumber, game.ThisStage().Score)
	}
	if !s.banked && game.Status().Banked > 0 {
		s.banked = true
		s.enter(s.snapshot())
		s.save()
	}
}

// notePace moves a person's game to the records of the speed that is set, if that is slower.
func (s *session) notePace() {
	if s.Header().Bot == "" {
		s.Slow(s.data.Settings().GameSpeed)
	}
}

// earnest reports whether a person is playing, unaided and outside practice.
func (s *session) earnest() bool {
	h := s.Header()
	return !h.Options.Practising() && h.Bot == "" && !h.Assisted && !s.visiting()
}

func (s *session) enter(game *replay.Replay) {
	if game.Ranked() && !s.visiting() {
		s.data.SetRecord(game.Table(), store.RecordOf(s.name, game.Header, s.data.Settings().Initials), s.resumed)
	}
}

func (s *session) save() {
	if s.unsaved > 0 && !s.trial {
		s.keep(s.snapshot())
	}
}

// giveUp saves the game for the last time, as one that is not to be continued.
func (s *session) giveUp() {
	s.save()
	s.data.GiveUp(s.name)
	s.data.GiveUp(s.resumed) // it is still the game's file, if nothing has been played since
}

// finish stores a game that has ended. The record goes first, being the harder to do without.
func (s *session) finish() *replay.Replay {
	game := s.snapshot()
	if s.trial {
		return game
	}
	s.enter(game)
	if number := present.LevelNumber(game.Spec); game.Ranked() && number > 0 {
		s.data.Award(game.Mode, number, present.Of(game.Mode).Course.Stars(s.Game()))
	}
	s.keep(game)
	s.data.Prune()
	return game
}

func (s *session) snapshot() *replay.Replay {
	if s.match != nil {
		return s.match.Replay()
	}
	game := s.Replay()
	if game.Bot == "" {
		game.Player = string(s.data.Settings().Initials)
	}
	game.Played = time.Now().UTC().Truncate(time.Millisecond)
	return game
}

func (s *session) keep(game *replay.Replay) {
	s.unsaved = 0
	s.data.SaveReplay(s.name, game, s.resumed)
}
