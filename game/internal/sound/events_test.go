package sound

import (
	"slices"
	"testing"

	"eaglesnake/internal/sim"
)

func TestEveryKindOfEventHasACueOfItsOwn(t *testing.T) {
	taken := map[Cue]sim.EventKind{}
	for kind := sim.ShotFired; kind < sim.EventKinds; kind++ {
		cue, ok := cueFor(kind)
		if !ok {
			continue
		}
		if taken[cue] != 0 {
			t.Errorf("event %d sounds like event %d", kind, taken[cue])
		}
		taken[cue] = kind
	}
}

func TestBitesClimbWithTheChain(t *testing.T) {
	// Each rung's take is one frame at the level of its number; the chainless bite's is -1.
	effects, ladder := new(bank), new(effect)
	for number := range int16(ladderRungs) {
		ladder.clips = append(ladder.clips, recording{[]int16{number + 1}, []int16{0}})
	}
	effects[ChainBite].Store(ladder)
	effects[Bite].Store(&effect{clips: []recording{{[]int16{-1}, []int16{0}}}})

	m := newMixer(effects, newControls())
	var got []int16
	for _, chain := range []int{1, 2, 3, 1, 0, 11, 12, 13, 14, 15, 16, 3000} {
		m.hear(sim.Events{{Kind: sim.FruitEaten, X: 1, What: chain}}, 2)
		for _, f := range listen(m, 20) {
			if f.L != 0 {
				got = append(got, quantise(f.L))
			}
		}
	}
	if want := []int16{1, 2, 3, 1, -1, 11, 12, 10, 11, 12, 10, 12}; !slices.Equal(got, want) {
		t.Errorf("heard the rungs %v, want %v", got, want)
	}
}
