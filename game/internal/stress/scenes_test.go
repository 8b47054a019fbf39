package main

import (
	"testing"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

func TestTheScenesKeepTheirLoadAndStepWithoutAllocating(t *testing.T) {
	storm, long := bulletStorm(), longSnake()
	events := make(sim.Events, 0, 100)
	tenSeconds := func() {
		for range 10 * sim.TicksPerSecond {
			for _, s := range []scene{storm, long} {
				events = events[:0]
				s.game.Step(s.next(), &events)
			}
			if bullets := len(storm.game.(*shooter.Game).Bullets.Items); bullets < 2000 || bullets > 2300 || long.game.Status().Length != 3000 || long.game.Status().Over() {
				t.Fatalf("%d bullets, and a snake that is %+v", bullets, long.game.Status())
			}
		}
	}
	if n := testing.AllocsPerRun(1, tenSeconds); n > 0 {
		t.Errorf("%v allocations in ten seconds, once warm", n)
	}
}
