package deeds_test

import (
	"testing"

	"eaglesnake/internal/deeds"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

func TestEveryDeedHasItsOwnIDAndEveryPrizeADeed(t *testing.T) {
	seen, prizes := map[deeds.ID]bool{}, 0
	for _, deed := range deeds.All() {
		if seen[deed.ID] {
			t.Errorf("%s comes twice", deed.ID)
		}
		seen[deed.ID] = true
		if _, ok := deed.Prize(); ok {
			prizes++
		}
	}
	if len(seen) != 40 || prizes != 12 {
		t.Errorf("%d deeds, and %d prizes", len(seen), prizes)
	}
}

// shown returns the deeds that a bot's game shows.
func shown(t *testing.T, spec modes.Spec, bot modes.BotName, seconds int) map[deeds.ID]bool {
	t.Helper()
	live, all, done := run.Start(spec, bot), deeds.All(), map[deeds.ID]bool{}
	player, err := spec.Mode.NewBot(bot, live.Game())
	if err != nil {
		t.Fatal(err)
	}
	moment := deeds.Moment{Spec: spec, Game: live.Game(), Whole: true}
	for tick := 0; tick < seconds*sim.TicksPerSecond && !live.Over(); tick++ {
		var events sim.Events
		live.Step(player.Next(), &events)
		moment.Hear(events)
		for _, deed := range all {
			if deed.ShownBy(moment) {
				done[deed.ID] = true
			}
		}
	}
	return done
}

func TestGoodPlayShowsDeedsAndIdlingNone(t *testing.T) {
	small := modes.SnakeFree.Spec(1)
	small.Options.Free = snake.FreePlay{Board: snake.Board{Width: 12, Height: 10}, Speed: 5, Fruit: 1}
	for _, c := range []struct {
		spec modes.Spec
		bot  modes.BotName
		want []deeds.ID
	}{
		{modes.KoreaCampaign.Spec(1), modes.Skilled, []deeds.ID{"streak", "clean", "untouched"}},
		{small, modes.Solver, []deeds.ID{"chain", "hundred", "wild", "full"}},
	} {
		done := shown(t, c.spec, c.bot, 200)
		for _, id := range c.want {
			if !done[id] {
				t.Errorf("%s shows %v, without %s", c.spec.Mode, done, id)
			}
		}
	}
	for _, mode := range modes.All() {
		if done := shown(t, mode.Spec(1), modes.Idle, 60); len(done) > 0 {
			t.Errorf("idling in %s shows %v", mode, done)
		}
	}
}
