// Package bot holds players that are programs. They send the same input as
// people, and budget their thinking in steps, so a bot's game is the same everywhere.
package bot

import (
	"fmt"

	"eaglesnake/internal/classic"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// Bot plays one game, which it looks at and never changes.
type Bot interface {
	// Next returns the input for the game's next tick.
	Next() input.Frame
}

// Name says which bot.
type Name string

// The bots.
const (
	Idle    Name = "idle" // presses nothing
	Skilled Name = "skilled"
)

// New returns the named bot, seated at a game.
func New(name Name, game sim.Game) (Bot, error) {
	switch name {
	case Idle:
		return idle{}, nil
	case Skilled:
		switch game := game.(type) {
		case *classic.Game:
			return &gunner{game: game}, nil
		case *snake.Game:
			return newForager(game), nil
		}
	}
	return nil, fmt.Errorf("unknown bot %q; this mode's bots are %s, %s", name, Idle, Skilled)
}

type idle struct{}

func (idle) Next() input.Frame { return input.Frame{} }
