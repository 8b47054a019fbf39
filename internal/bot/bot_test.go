package bot

import (
	"testing"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
)

func play(t *testing.T, spec modes.Spec, name Name, ticks int) sim.Status {
	t.Helper()
	game := spec.New()
	player, err := New(name, game)
	if err != nil {
		t.Fatal(err)
	}
	for !game.Status().Over() && game.Status().Ticks < ticks {
		before := game.Checksum()
		frame := player.Next()
		if game.Checksum() != before {
			t.Fatal("the bot changed the game by looking at it")
		}
		game.Step(frame, nil)
	}
	return game.Status()
}

func TestIdleLosesAndSkilledPlaysClassicWell(t *testing.T) {
	const fiveMinutes = 5 * 60 * sim.TicksPerSecond
	for mode, par := range map[modes.Mode]int{modes.KoreaClassic: 40_000, modes.SnakeClassic: 600} {
		for seed := range uint64(5) {
			if s := play(t, mode.Spec(seed), Idle, fiveMinutes); s.Outcome != sim.Lost || s.Score > 10 {
				t.Errorf("%s, seed %d: idle got %+v", mode, seed, s)
			}
			if s := play(t, mode.Spec(seed), Skilled, fiveMinutes); s.Over() || s.Score < par {
				t.Errorf("%s, seed %d: skilled got %+v", mode, seed, s)
			}
		}
	}
}
