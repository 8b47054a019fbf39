package bot

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

// Tally is how the rounds between two rivals went.
type Tally struct {
	Wins  [2]int // by seat
	Draws int
	Beats int // of all the rounds together
}

// Duel has two rivals play the first rounds of so many matches, on seeds from 1.
func Duel(arena *snake.Level, seats [2]snake.Seat, rounds int) (t Tally) {
	rules := snake.NewestRevision().MatchOn(arena, seats[:], snake.Party{})
	for seed := range uint64(rounds) {
		game := snake.New(rules, seed+1)
		for rivals := NewRivals(game); game.Halt != snake.Interval; {
			game.Step(rivals.Join(input.Frame{}), nil)
		}
		t.Beats += game.Beat
		if game.Winner == snake.Nobody {
			t.Draws++
		} else {
			t.Wins[game.Winner]++
		}
	}
	return t
}
