package campaign_test

import (
	"fmt"
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
)

func TestEveryMissionHasATopGradeReplay(t *testing.T) {
	if count := len(revisions.Newest().Missions()); count != modes.Missions {
		t.Fatalf("there are %d missions", count)
	}
	for number := 1; number <= modes.Missions; number++ {
		r, err := replay.Load(fmt.Sprintf("testdata/missions/%02d.esr", number))
		if err != nil {
			t.Fatal(err)
		}
		ended, err := run.Replayed(r)
		game := ended.(*shooter.Game)
		if err != nil || r.Options.Mission != number || r.Result.Outcome != sim.Won || game.MissionGrade() != 3 {
			t.Errorf("mission %d: %+v, grade %d, %v", number, r.Result, game.MissionGrade(), err)
		}
		if seconds := game.Rules.Mission.Ticks / sim.TicksPerSecond; seconds < 20 || seconds > 90 {
			t.Errorf("mission %d lasts %d s", number, seconds)
		}
	}
}

func TestIdleWinsNoMissionAndANoviceTenToTwentyFive(t *testing.T) {
	wins := map[modes.BotName]int{}
	for number := 1; number <= modes.Missions; number++ {
		for _, name := range []modes.BotName{modes.Idle, modes.Novice} {
			game := modes.KoreaMission.Numbered(number).New()
			player, err := modes.KoreaMission.NewBot(name, game)
			if err != nil {
				t.Fatal(err)
			}
			for !game.Status().Over() {
				game.Step(player.Next(), nil)
			}
			if game.Status().Outcome == sim.Won {
				wins[name]++
			}
		}
	}
	if wins[modes.Idle] != 0 || wins[modes.Novice] < 10 || wins[modes.Novice] > 25 {
		t.Errorf("the wins are %v", wins)
	}
}

func TestAMissionsBansHoldAndItHasNoSecondCredit(t *testing.T) {
	game := modes.KoreaMission.Numbered(2).New().(*shooter.Game)
	const all = input.Fire | input.Loop | input.Bomb | input.Start
	for !game.Status().Over() {
		game.Step(input.Frame{{Held: all, Pressed: all}}, nil)
		if hero := game.Heroes.Items[0]; len(game.Shots.Items) > 0 || hero.Looping > 0 || game.Bombing > 0 {
			t.Fatalf("at tick %d the hero is %+v", game.Status().Ticks, hero)
		}
	}
	if status := game.Status(); status.Outcome != sim.Lost || status.Hits != 3 || status.Continues != 0 {
		t.Errorf("%+v", status)
	}
}
