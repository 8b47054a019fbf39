package campaign_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/balance"
	"eaglesnake/internal/korea/bot"
	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

func solo(difficulty shooter.Difficulty) shooter.Setup {
	return shooter.Setup{Difficulty: difficulty, Aircraft: []int{0}}
}

func TestBossRushMeetsEveryBossAndPaysForSpeed(t *testing.T) {
	var status [2]sim.Status
	for i, seat := range []func(*shooter.Game) sim.Bot{bot.Careful, bot.Novice} {
		game := shooter.New(shooter.Compile(campaign.Draft().BossRush()), solo(shooter.Easy), 1)
		fights := balance.Play(game, seat(game))
		status[i] = game.Status()
		if len(fights) != 16 || status[i].Outcome != sim.Won {
			t.Fatalf("bot %d had %d fights and ended with %+v", i, len(fights), status[i])
		}
	}
	if faster := status[0].Ticks < status[1].Ticks; faster != (status[0].Score > status[1].Score) {
		t.Errorf("the slower game scored more: %+v", status)
	}
}

func TestEndlessFollowsItsSeed(t *testing.T) {
	composed := func(seed uint64) []byte {
		data, err := json.Marshal(campaign.Draft().Endless(seed))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	if first := composed(1); !bytes.Equal(first, composed(1)) || bytes.Equal(first, composed(2)) {
		t.Error("one seed gives two games, or two seeds one")
	}
}

func TestEndlessComesRoundAgainEverHarder(t *testing.T) {
	rules := shooter.Compile(campaign.Draft().Endless(1))
	game := shooter.New(rules, solo(shooter.Easy), 1)
	volleys := map[int]int{}
	for events := (sim.Events{}); game.StageNumber <= len(rules.Stages)+2; events = events[:0] {
		game.Heroes.Items[0].Safe = 2
		game.Step(input.Frame{{Held: input.Fire}}, &events)
		for _, e := range events {
			if e.Kind == sim.EnemyFired {
				volleys[game.StageNumber]++
			}
		}
		if game.Status().Over() {
			t.Fatalf("it ended with %+v", game.Status())
		}
	}
	if again := len(rules.Stages) + 1; game.Difficulty != shooter.Expert || volleys[again] < 3*volleys[1] {
		t.Errorf("on %s, the volleys by stage are %v", game.Difficulty, volleys)
	}
}

func TestPracticeStartsAtEveryCheckpoint(t *testing.T) {
	rules := shooter.Compile(campaign.Draft().Tables())
	for _, from := range rules.Checkpoints() {
		setup := solo(shooter.Hard)
		setup.Stage, setup.Practice = from.Stage-1, &shooter.Practice{Section: from.Section - 1, Phase: from.Phase - 1, Power: 2, Immortal: true}
		game := shooter.New(rules, setup, 1)
		for range 20 {
			game.Step(input.Frame{}, nil)
		}
		ready := game.Boss() == nil || slices.ContainsFunc(game.Enemies.Items, func(e shooter.Enemy) bool { return e.Targetable() })
		if game.Reached() != from || !ready || game.Heroes.Items[0].Power != 2 {
			t.Fatalf("from %v it is at %v; the boss is ready: %v", from, game.Reached(), ready)
		}
		for !game.Status().Over() {
			game.Step(input.Frame{}, nil)
		}
		want := sim.Won
		if rules.Stages[from.Stage-1].Last && !rules.Stages[from.Stage-1].Sections[from.Section-1].Encore { // the last boss cannot be waited out
			want = sim.Lost
		}
		if s := game.Status(); s.Outcome != want || s.Stage != from.Stage || s.Hits == 0 {
			t.Errorf("from %v it ended with %+v", from, s)
		}
	}
}
