package gardens_test

import (
	"fmt"
	"testing"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// `make stars` records these replays.
func TestEveryLevelHasAThreeStarReplay(t *testing.T) {
	eachLevel(t, func(t *testing.T, number int, level *snake.Level) {
		r, err := replay.Load(fmt.Sprintf("testdata/%02d.esr", number))
		if err != nil {
			t.Fatal(err)
		}
		if err := run.Verify(r); err != nil {
			t.Fatal(err)
		}
		if r.Mode != modes.SnakeGarden || r.Options.Level != modes.LevelOf(level) {
			t.Fatal("the replay is of another level; run make stars")
		}
		if stars := level.Stars(r.Result.Ticks); r.Result.Outcome != sim.Won || stars != 3 {
			t.Errorf("the outcome is %v, in a time for %d stars", r.Result.Outcome, stars)
		}
		if seconds := r.Result.Ticks / sim.TicksPerSecond; seconds < 45 || seconds >= 120 {
			t.Errorf("the level lasts %d s", seconds)
		}
	})
}
