package run

import (
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/testkit/seeded"
)

func startPractice() *Live {
	spec := modes.KoreaCampaign.Spec(1)
	spec.Options.Practice = modes.Practice{Section: 3, Phase: 1, Power: 3, Immortal: true}
	return Start(spec, "")
}

func TestRewindingReturnsToTheVeryStateAndLeavesATrueReplay(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		live := startPractice()
		history := []sim.Checksum{live.Game().Checksum()}
		for range 4 {
			buttons := input.Buttons(rapid.IntRange(0, 255).Draw(t, "buttons"))
			for range rapid.IntRange(1, 250).Draw(t, "ticks") {
				live.Step(input.Frame{{Held: buttons, Pressed: buttons}}, nil)
				history = append(history, live.Game().Checksum())
			}
			saved, back := live.Replay(), rapid.IntRange(0, 200).Draw(t, "back")
			live.Rewind(back)
			history = history[:max(1, len(history)-back)]
			if live.Game().Checksum() != history[len(history)-1] {
				t.Fatalf("rewound to another game, at tick %d", live.Game().Status().Ticks)
			}
			live.Step(input.Frame{}, nil)
			history = append(history, live.Game().Checksum())
			if Verify(saved) != nil {
				t.Fatal("rewinding harmed a replay taken before it")
			}
		}
		if r := live.Replay(); Verify(r) != nil || r.Ranked() {
			t.Fatalf("the replay is %+v", r.Header)
		}
	})
}

func TestRewindingStopsAtThirtySecondsAndIsOnlyForPractice(t *testing.T) {
	for live, want := range map[*Live]int{startPractice(): 2500 - 30*sim.TicksPerSecond, Start(modes.KoreaCampaign.Spec(1), ""): 2500} {
		for range 2500 {
			live.Step(input.Frame{{Held: input.Fire}}, nil)
		}
		played := live.Game().Status().Ticks
		for range 3000 {
			live.Rewind(2)
		}
		if got := live.Game().Status().Ticks; got != min(want, played) {
			t.Errorf("rewound from tick %d to %d, want %d", played, got, want)
		}
	}
}
