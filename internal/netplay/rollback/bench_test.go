package rollback

import (
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// crowd returns how many things a game has to move.
func crowd(game sim.Game) (things int) {
	switch game := game.(type) {
	case *shooter.Game:
		things = len(game.Bullets.Items) + len(game.Enemies.Items) + len(game.Shots.Items) + len(game.Pickups.Items)
	case *snake.Game:
		for _, s := range game.Snakes {
			things += len(s.Body)
		}
	}
	return things
}

// densest returns a bot's game, half a window before its most crowded tick.
func densest(b *testing.B, spec modes.Spec, name modes.BotName) (live *run.Live, things int) {
	b.Helper()
	whole := run.Start(spec, name)
	bot, err := spec.Mode.NewBot(name, whole.Game())
	if err != nil {
		b.Fatal(err)
	}
	var peak int
	for !whole.Over() {
		whole.Step(bot.Next(), nil)
		if now := crowd(whole.Game()); now > things {
			peak, things = whole.Game().Status().Ticks, now
		}
	}
	live, tape := run.Start(spec, name), whole.Replay().Tape
	for tick := 1; tick <= peak-Window/2; tick++ {
		live.Step(tape.At(tick), nil)
	}
	return live, things
}

// BenchmarkPlayingAWindowAgain is all that a tick does when nothing has been confirmed for twelve. In the match, the rivals think afresh too.
func BenchmarkPlayingAWindowAgain(b *testing.B) {
	flight, match := modes.KoreaCampaign.Spec(5), modes.SnakeVersus.Spec(5)
	flight.Options.Difficulty, flight.Options.Partner = shooter.Expert, 2
	match.Options.Seats = modes.Seats{snake.Person, snake.Person, snake.Hard, snake.Hard}
	for bot, spec := range map[modes.BotName]modes.Spec{modes.Ace: flight, modes.Skilled: match} {
		live, things := densest(b, spec, bot)
		b.Run(string(spec.Mode), func(b *testing.B) {
			m := New(live, []int{0, 1}, live.Game().Status().Ticks+Window)
			m.clock = m.limit
			m.seats[0].last, m.seats[1].last = input.Player{Held: input.Fire}, input.Player{Held: input.Fire}
			var fresh sim.Events
			for b.Loop() {
				clear(m.guesses)
				m.Update(&fresh)
			}
			b.ReportMetric(float64(things), "things")
			b.ReportMetric(float64(m.Shown().Status().Ticks-m.confirmed()), "ticks")
		})
	}
}
