package bot

import (
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

func TestANamedBotSteersThePeopleAndRivalsTheRest(t *testing.T) {
	spec := modes.SnakeVersus.Spec(1)
	spec.Options.Seats = modes.Seats{snake.Person, snake.Easy, snake.Person}
	for _, name := range []Name{Easy, Normal, Hard, Skilled} {
		game := spec.New().(*snake.Game)
		player, err := New(name, game)
		if err != nil {
			t.Fatal(err)
		}
		for rivals := NewRivals(game); game.Status().Ticks < 30*sim.TicksPerSecond; {
			in := player.Next()
			if in[1] != (input.Player{}) {
				t.Fatalf("%s steered the rival", name)
			}
			game.Step(rivals.Join(in), nil)
		}
		for seat, s := range game.Snakes {
			if s.Eaten < 2 {
				t.Errorf("%s: seat %d ate %d", name, seat, s.Eaten)
			}
		}
	}
}
