package gardens_test

import (
	"fmt"
	"testing"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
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
		least, most := 20, 180
		if i < gardens.Numbered {
			least, most = 45, 120
		}
		if seconds := r.Result.Ticks / sim.TicksPerSecond; seconds < least || seconds >= most {
			t.Errorf("%s: the level lasts %d s", g.Name, seconds)
		}
	}
}

func play(t *testing.T, level *snake.Level, bot modes.BotName, seed uint64) sim.Outcome {
	t.Helper()
	const patience = 6 * 60 * sim.TicksPerSecond
	spec := modes.SnakeGarden.Spec(seed)
	spec.Options.Level = modes.LevelOf(level)
	live := run.Start(spec, bot)
	player, err := spec.Mode.NewBot(bot, live.Game())
	if err != nil {
		t.Fatal(err)
	}
	for tick := 0; tick < patience && !live.Over(); tick++ {
		live.Step(player.Next(), nil)
	}
	return live.Game().Status().Outcome
}

// `make stars ARGS='-clumsy 100'` shows how often it wins.
func TestTheSkilledBotWinsEveryLaterLevelTheClumsyOneCanAndTheIdleOneCannot(t *testing.T) {
	const tries = 30
	for _, g := range levels()[gardens.Levels/2:] {
		if skilled, idle := play(t, g.Level, modes.Skilled, 1), play(t, g.Level, modes.Idle, 1); skilled != sim.Won || idle == sim.Won {
			t.Errorf("%s: skilled has %q, and idle %q", g.Name, skilled, idle)
		}
		for seed := uint64(1); play(t, g.Level, modes.Clumsy, seed) != sim.Won; seed++ {
			if seed == tries {
				t.Fatalf("%s: clumsy lost %d games", g.Name, tries)
			}
		}
	}
}
