// Package sim is the contract between the rules of a game and all that plays,
// records or shows one.
//
// Rules are pure, integer and deterministic: the same seed and input give the
// same game on every machine. They use no float, clock, map order or goroutine.
package sim

import "eaglesnake/internal/input"

// TicksPerSecond is the rate at which a game is stepped.
const TicksPerSecond = 60

// Game is the whole state of one game.
type Game interface {
	// Step plays one tick and appends what happened to events. It does nothing once the game is over.
	Step(in input.Frame, events *Events)
	// Clone returns a copy that shares nothing mutable with the original.
	Clone() Game
	// Checksum condenses the state, so that two runs can be compared.
	Checksum() Checksum
	Status() Status
}

// Bot plays one game, which it looks at and never changes. It sends the same input as
// a person, and budgets its thinking in steps, so its game is the same everywhere.
type Bot interface {
	// Next returns the input for the game's next tick.
	Next() input.Frame
}

// Outcome is how a game ended.
type Outcome string

// The outcomes.
const (
	Playing Outcome = ""
	Won     Outcome = "won"
	Lost    Outcome = "lost"
	Quit    Outcome = "quit" // left while still Playing; rules never report it
)

// Status is how a game stands. A figure that a game does not have is zero.
type Status struct {
	Ticks   int
	Score   int
	Outcome Outcome

	Stage int // shooters: the last stage reached, from 1
	Hits  int // shooters: hits taken
	Kills int // shooters: enemies shot down

	Continues int // credits after the first
	Banked    int // the first credit's score, once another is taken under rules that keep it

	Steps  int // snakes: steps taken, a fatal one included
	Length int // snakes: cells of body
}

// Over reports whether the game has ended.
func (s Status) Over() bool { return s.Outcome != Playing }
