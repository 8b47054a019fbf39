package bot

import (
	"testing"

	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// The hundred rounds are shared out among the arenas and the seats; make duels plays a hundred of each.
func TestEachRivalBeatsTheOneBelowInSeventyRoundsOfAHundred(t *testing.T) {
	const each = 100 / gardens.Arenas / 2
	for _, pair := range [][2]snake.Seat{{snake.Hard, snake.Normal}, {snake.Normal, snake.Easy}} {
		won := 0
		for number := 1; number <= gardens.Arenas; number++ {
			won += Duel(gardens.Arena(number), pair, each).Wins[0]
			won += Duel(gardens.Arena(number), [2]snake.Seat{pair[1], pair[0]}, each).Wins[1]
		}
		if won < 70 {
			t.Errorf("%s beat %s in %d rounds", pair[0], pair[1], won)
		}
	}
}
