// Package bot holds players that are programs. They send the same input as
// people, and budget their thinking in steps, so a bot's game is the same everywhere.
package bot

import (
	"fmt"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/bot/forager"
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
	Novice  Name = "novice"
	Careful Name = "careful" // as able as Skilled, but it keeps its distance and ignores medals
	Skilled Name = "skilled"
	Ace     Name = "ace"

	Easy        = Name(snake.Easy) // the snake's rivals
	Normal      = Name(snake.Normal)
	Hard        = Name(snake.Hard)
	Solver Name = "solver" // fills an empty board
)

// New returns the named bot, seated at a game.
func New(name Name, game sim.Game) (Bot, error) {
	if name == Idle {
		return idle{}, nil
	}
	others := "skilled"
	switch game := game.(type) {
	case *classic.Game:
		if name == Skilled {
			return &gunner{game: game}, nil
		}
	case *snake.Game:
		switch name {
		case Skilled:
			return standIns(game, forager.Skilled()), nil
		case Easy, Normal, Hard:
			return standIns(game, forager.Rival(snake.Seat(name))), nil
		case Solver:
			return newFiller(game)
		}
		others = "easy, normal, hard, skilled, solver"
	case *shooter.Game:
		if skill, ok := abilityOf(name); ok {
			return newPilot(game, skill), nil
		}
		if name == Ace {
			return newAce(game), nil
		}
		others = "novice, careful, skilled, ace"
	}
	return nil, fmt.Errorf("unknown bot %q; this mode's bots are idle, %s", name, others)
}

type idle struct{}

func (idle) Next() input.Frame { return input.Frame{} }
