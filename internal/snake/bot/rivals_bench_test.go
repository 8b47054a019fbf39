package bot

import (
	"os"
	"testing"
	"time"

	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/bot/forager"
)

// BenchmarkBusyRivals times three hard rivals for a tick, on the largest board at the greatest speed.
func BenchmarkBusyRivals(b *testing.B) {
	text, err := os.ReadFile("testdata/busy-rivals.txt")
	if err != nil {
		b.Fatal(err)
	}
	level, err := snake.Parse(text)
	if err != nil {
		b.Fatal(err)
	}
	const ticks = 1000
	var thinking time.Duration
	for b.Loop() {
		game := snake.New(snake.NewestRevision().RaceOn(level), 1)
		player, rivals := StandIn(game, forager.Skilled()), NewRivals(game)
		for range ticks {
			in, start := player.Next(), time.Now()
			in = rivals.Join(in)
			thinking += time.Since(start)
			game.Step(in, nil)
		}
	}
	b.ReportMetric(thinking.Seconds()*1000/ticks/float64(b.N), "ms/tick")
}
