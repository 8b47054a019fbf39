// Package run records games as they are played, and plays, searches and verifies the recordings.
package run

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake/bot"
)

// Live is a game being played and recorded.
type Live struct {
	game      sim.Game
	rivals    *bot.Rivals
	recording replay.Replay
	past      []sim.Game // recent states
	furthest  int        // the last tick ever played, whatever has been rewound
}

// Start begins a game. player names the bot that will play it, or is empty for a person.
func Start(spec modes.Spec, player modes.BotName) *Live {
	return newLive(spec.New(), replay.Replay{Header: replay.Header{Spec: spec, Bot: player}})
}

func newLive(game sim.Game, recording replay.Replay) *Live {
	return &Live{game: game, rivals: bot.NewRivals(game), recording: recording}
}

// Game returns the game, to be looked at; only Step may step it.
func (l *Live) Game() sim.Game { return l.game }

// Header says what is being played, and by whom. Its Result is not kept up to date.
func (l *Live) Header() replay.Header { return l.recording.Header }

// Slow notes that the game is being played at a pace, in percent.
func (l *Live) Slow(pace int) { l.recording.Options = l.recording.Options.Slowed(pace) }

// Over reports whether the game has ended, or has filled the longest replay.
func (l *Live) Over() bool {
	return l.game.Status().Over() || l.recording.Tape.Len() >= replay.MaxTicks
}

// Step records one tick's input and plays it, in that order, so that the
// recording holds the tick even if the rules panic in it. Rivals are players
// too: their input is recorded, so a replay does not depend on how they think.
func (l *Live) Step(in input.Frame, events *sim.Events) {
	if l.Over() {
		return
	}
	l.remember()
	in = l.rivals.Join(in)
	tape := &l.recording.Tape
	tape.Append(in)
	l.furthest = max(l.furthest, tape.Len())
	if tape.Len()%replay.CheckEvery == 0 {
		defer func() { l.recording.Checksums = append(l.recording.Checksums, l.game.Checksum()) }()
	}
	l.game.Step(in, events)
}

// Replay returns the game so far. Later steps do not change it.
func (l *Live) Replay() *replay.Replay {
	snapshot := l.recording
	snapshot.Result = replay.ResultOf(l.game)
	snapshot.Result.Ticks = snapshot.Tape.Len() // a tick that panicked may not have counted itself
	return &snapshot
}
