package bot

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// Rivals steer the snakes of a game that no person has. They may be seated at any tick.
type Rivals struct{ seats [input.MaxPlayers]*forager }

// NewRivals seats a game's rivals. Most games have none.
func NewRivals(game sim.Game) *Rivals {
	r := &Rivals{}
	if game, ok := game.(*snake.Game); ok {
		for i, seat := range game.Rules.Seats {
			if seat != snake.Person {
				r.seats[i] = newForager(game)
				r.seats[i].seat = i
			}
		}
	}
	return r
}

// Join returns the people's input for the next tick, with the rivals' in their seats.
func (r *Rivals) Join(in input.Frame) input.Frame {
	for i, rival := range r.seats {
		if rival != nil {
			in[i] = rival.Next()[0]
		}
	}
	return in
}
