package e2e

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/tools/rig"
)

func playCampaign(t *testing.T, script func(*rig.Puppet), flags ...string) []shooter.Hero {
	t.Helper()
	data := newFolder(t)
	data.drive(t, script, append([]string{"play", "korea-campaign", "-seed", "1"}, flags...)...)
	_, game := lastGame[*shooter.Game](t, data)
	return game.Heroes.Items
}

func TestTheCampaignsOptionsAreChosenRememberedAndKeepTheirOwnRecords(t *testing.T) {
	data := newFolder(t)
	lose := func(p *rig.Puppet) { p.Wait(9000) }
	data.drive(t, func(p *rig.Puppet) { p.Tap(enter, enter); lose(p) }, "-seed", "1")
	data.drive(t, func(p *rig.Puppet) { p.Tap(enter, right, enter, down, enter, enter, down, enter) })
	data.drive(t, func(p *rig.Puppet) { p.Tap(enter, enter); lose(p) }, "-seed", "1")

	games := data.games()
	want := modes.Options{Difficulty: shooter.Hard, Craft: 3, Partner: 1, Stage: 1}
	if len(games) != 2 || games[0].Options != modes.KoreaCampaign.Defaults() || games[1].Options != want {
		t.Fatalf("played %+v", games)
	}
	if games[0].Table() == games[1].Table() || len(data.records(t)) != 2 {
		t.Errorf("the tables are %s and %s, with %v", games[0].Table(), games[1].Table(), data.records(t))
	}
}

func TestAContinuedGameSetsNoRecord(t *testing.T) {
	data := newFolder(t)
	data.drive(t, func(p *rig.Puppet) {
		for range 12 { // often enough to meet the first offer
			p.Wait(400)
			p.Tap(enter)
		}
		p.Wait(20_000)
	}, "play", "korea-campaign", "-seed", "1", "-difficulty", "expert")
	if game, _ := lastGame[*shooter.Game](t, data); game.Result.Continues == 0 || game.Result.Outcome != sim.Lost || len(data.records(t)) != 0 {
		t.Errorf("ended as %+v, with the records %v", game.Result, data.records(t))
	}
}

func TestTwoPlayersShareTheKeyboard(t *testing.T) {
	heroes := playCampaign(t, func(p *rig.Puppet) {
		p.Hold(10, ebiten.KeyA, ebiten.KeyShiftLeft, right)
		p.Tap(ebiten.KeyX, ebiten.KeyL)
	}, "-partner", "1")
	if h := heroes[0]; h.Pos != fixed.Pixels(360-45, 860) || h.Bombs != 2 || h.Looping != 0 {
		t.Errorf("the first player is %+v", h)
	}
	if h := heroes[1]; h.Pos != fixed.Pixels(440+75, 860) || h.Bombs != 3 || h.Looping == 0 {
		t.Errorf("the second player is %+v", h)
	}
}

func TestTwoPlayersWithPads(t *testing.T) {
	heroes := playCampaign(t, func(p *rig.Puppet) {
		first, second := p.Plug("pad"), p.Plug("pad")
		first.Tilt(.15, 0) // at rest, more or less
		second.Tilt(0, .15)
		p.Wait(10)
		first.Tilt(0, -1)
		second.Tilt(.575, 0)
		first.Hold(5, padX)
		second.Hold(5, padB)
	}, "-partner", "1")
	if h := heroes[0]; h.Pos != fixed.Pixels(360, 860-75) || h.Looping == 0 || h.Bombs != 3 {
		t.Errorf("the first player is %+v", h)
	}
	if x, y := heroes[1].Pos.InPixels(); x != 440+37 || y != 860 || heroes[1].Bombs != 2 {
		t.Errorf("the second player, at half tilt, is %+v", heroes[1])
	}
}
