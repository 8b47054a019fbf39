package play

import (
	"maps"
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/bot"
	"eaglesnake/internal/korea/shooter"
)

func (b booth) flight() *shooter.Game { return b.game().session.Game().(*shooter.Game) }

func (b booth) fireUntil(so func() bool) {
	for !so() {
		b.Tick(device.State{Frame: input.Frame{{Held: input.Fire}}})
	}
}

func TestTheFirstCreditEntersTheTopTenOnceAndAtOnce(t *testing.T) {
	b := flying(t, 0)
	b.fireUntil(func() bool { return b.flight().Offering > 0 })
	first, table := b.flight().Status().Score, b.game().session.Header().Table()
	want := func(when string) {
		t.Helper()
		if ten := b.Data.TopTen(table); len(ten) != 1 || ten[0].Score != first || ten[0].Replay != b.game().session.name {
			t.Fatalf("%s, the top ten is %+v, want only %d", when, ten, first)
		}
	}
	b.Wait(100)
	b.Steer(input.Start)
	want("on continuing")

	b.Clear()
	b.Overlay(screentest.Blank{})
	b.games.Resume(b.Data.Suspended()[0].Name)
	b.Until(func() bool { return b.game() != nil })
	b.Press(device.Confirm)
	b.fireUntil(func() bool { return b.flight().Status().Over() })
	if b.flight().Status().Score == first {
		t.Fatal("the second credit scored nothing")
	}
	want("after leaving, going on and losing")
}

func TestAStagesBestIsKept(t *testing.T) {
	b := flying(t, 0)
	pilot := bot.Careful(b.flight())
	for b.flight().StageNumber == 1 {
		b.Tick(device.State{Frame: pilot.Next()})
	}
	table, want := b.game().session.Header().Table(), map[int]int{1: b.flight().Log()[0].Score}
	b.Data.ClearStage(table, 1, 10)
	if got := b.Data.StageBests(table); !maps.Equal(got, want) {
		t.Errorf("the bests are %v, want %v", got, want)
	}
}
