// Package bot seats the programs that play Greedy Snake.
package bot

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/bot/forager"
)

// Rivals steer the snakes of a game that no person has. They may be seated at any tick.
type Rivals struct{ seats foragers }

// NewRivals seats a game's rivals. Most games have none.
func NewRivals(game sim.Game) *Rivals {
	r := &Rivals{}
	if game, ok := game.(*snake.Game); ok {
		for i, seat := range game.Rules.Seats {
			if seat != snake.Person {
				r.seats[i] = forager.New(game, i, forager.Rival(seat))
			}
		}
	}
	return r
}

// Join returns the people's input for the next tick, with the rivals' in their seats.
func (r *Rivals) Join(in input.Frame) input.Frame { return r.seats.join(in) }

// foragers steer some of a game's snakes, by seat.
type foragers [input.MaxPlayers]*forager.Forager

// StandIn returns a bot that steers every person's snake.
func StandIn(game *snake.Game, temper forager.Temper) sim.Bot {
	var f foragers
	for i, seat := range game.Rules.Seats {
		if seat == snake.Person {
			f[i] = forager.New(game, i, temper)
		}
	}
	return &f
}

func (f *foragers) Next() input.Frame { return f.join(input.Frame{}) }

func (f *foragers) join(in input.Frame) input.Frame {
	for i, seated := range f {
		if seated != nil {
			in[i] = seated.Next()
		}
	}
	return in
}
