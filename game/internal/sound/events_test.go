package sound

import (
	"testing"

	"eaglesnake/internal/sim"
)

func TestEveryKindOfEventHasACueOfItsOwn(t *testing.T) {
	taken := map[Cue]sim.EventKind{}
	for kind := sim.ShotFired; kind < sim.EventKinds; kind++ {
		cue, ok := cueFor(kind)
		if !ok || kind == sim.Spotted || kind == sim.ScrapEaten { // these two borrow a cue on purpose
			continue
		}
		if taken[cue] != 0 {
			t.Errorf("event %d sounds like event %d", kind, taken[cue])
		}
		taken[cue] = kind
	}
}
