// Package replay is a recorded game and its file format, which docs/formats.md describes.
package replay

import (
	"cmp"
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
	Played   time.Time     `json:"played,omitzero"`    // when the last tick was played
	Bot      modes.BotName `json:"bot,omitempty"`      // the bot that played it, if any
	Player   string        `json:"player,omitempty"`   // the initials of the person who played it
	Assisted bool          `json:"assisted,omitempty"` // it was taken over from another replay
	Result   Result        `json:"result"`
}

// Result is how the game stood after its last recorded tick. Its figures are part of the file's
// format, so they are its own: a figure that sim.Status gains is neither stored nor asked of an old replay.
type Result struct {
	Ticks     int          `json:"ticks"`
	Score     int          `json:"score"`
	Outcome   sim.Outcome  `json:"outcome"`
	Stage     int          `json:"stage,omitempty"`
	Hits      int          `json:"hits,omitempty"`
	Kills     int          `json:"kills,omitempty"`
	Continues int          `json:"continues,omitempty"`
	Banked    int          `json:"banked,omitempty"` // the score when the first credit ran out, if the rules let it stand
	Steps     int          `json:"steps,omitempty"`
	Length    int          `json:"length,omitempty"`
	Checksum  sim.Checksum `json:"checksum"`
}

// ResultOf returns the result that the game has if it stops here.
func ResultOf(game sim.Game) Result {
	s := game.Status()
	return Result{
		Ticks: s.Ticks, Score: s.Score, Outcome: cmp.Or(s.Outcome, sim.Quit),
		Stage: s.Stage, Hits: s.Hits, Kills: s.Kills, Continues: s.Continues, Banked: s.Banked, Steps: s.Steps, Length: s.Length,
		Checksum: game.Checksum(),
	}
}

// Unfinished reports whether the game was left with more to play.
func (h Header) Unfinished() bool { return h.Result.Outcome == sim.Quit && h.Result.Ticks < MaxTicks }

// Ranked reports whether the game may enter a top ten: a person played it to the end on one credit, or has banked the first.
func (h Header) Ranked() bool {
	stands := h.Result.Banked > 0 || !h.Unfinished() && h.Result.Continues == 0
	return h.Bot == "" && !h.Assisted && stands && h.Ranks(h.Result.Outcome)
}
