// Package replay is a recorded game and its file format, which docs/formats.md describes.
package replay

import (
	"slices"
	"time"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
)

const (
	// Extension ends the name of a replay file.
	Extension = ".esr"
	// CheckEvery is the number of ticks between stored checksums.
	CheckEvery = 5 * sim.TicksPerSecond
	// MaxTicks is the longest game that a replay holds: 24 hours.
	MaxTicks = 24 * 60 * 60 * sim.TicksPerSecond
)

// Replay is all it takes to play a game again and to notice if it goes differently.
type Replay struct {
	Header
	Tape      Tape
	Checksums []sim.Checksum // after ticks CheckEvery, 2×CheckEvery and so on
}

// Header is what a list of replays shows.
type Header struct {
	modes.Spec
	Played   time.Time `json:"played,omitzero"`    // when the last tick was played
	Bot      string    `json:"bot,omitempty"`      // the bot that played it, if any
	Assisted bool      `json:"assisted,omitempty"` // it was taken over from another replay
	Result   Result    `json:"result"`
}

// Result is how the game stood after its last recorded tick.
type Result struct {
	sim.Status
	Checksum sim.Checksum `json:"checksum"`
}

// ResultOf returns the result that the game has if it stops here.
func ResultOf(game sim.Game) Result {
	result := Result{game.Status(), game.Checksum()}
	if !result.Over() {
		result.Outcome = sim.Quit
	}
	return result
}

// Unfinished reports whether the game was left with more to play.
func (h Header) Unfinished() bool { return h.Result.Outcome == sim.Quit && h.Result.Ticks < MaxTicks }

// Ranked reports whether the game may enter a top ten: a person played all of it, to the end, on one credit, in earnest.
// A level must have been won, and a match played by one person against bots.
func (h Header) Ranked() bool {
	if h.Mode == modes.SnakeGarden && h.Result.Outcome != sim.Won ||
		h.Mode == modes.SnakeVersus && !slices.Equal(h.Options.Seats.People(), []int{0}) {
		return false
	}
	return h.Bot == "" && !h.Assisted && !h.Unfinished() && h.Result.Continues == 0 && !h.Options.Practising()
}
