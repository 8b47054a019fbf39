package gardens_test

import (
	"fmt"
	"testing"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
)

// `make stars` records these replays, until their levels are released.
func TestEveryLevelHasAThreeStarReplay(t *testing.T) {
	for i, g := range levels() {
		r, err := replay.Load(fmt.Sprintf("testdata/%02d.esr", i+1))
		if err != nil {
			t.Fatalf("%s: %v", g.Name, err)
		}
		if err := run.Verify(r); err != nil {
			t.Fatalf("%s: %v", g.Name, err)
		}
		if r.Mode != modes.SnakeGarden || r.Options.Level.Digest() != modes.LevelOf(g.Level).Digest() {
			t.Fatalf("%s: the replay is of another level; run make stars", g.Name)
		}
		if stars := g.Stars(r.Result.Ticks); r.Result.Outcome != sim.Won || stars != 3 {
			t.Errorf("%s: the outcome is %v, in a time for %d stars", g.Name, r.Result.Outcome, stars)
		}
		if seconds := r.Result.Ticks / sim.TicksPerSecond; seconds < 45 || seconds >= 120 {
			t.Errorf("%s: the level lasts %d s", g.Name, seconds)
		}
	}
}
