package view

import (
	"testing"

	"eaglesnake/assets"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

func TestEachScriptShowsItsRule(t *testing.T) {
	art, err := gfx.NewLibrary(assets.Files())
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]struct {
		script       Script
		kind         sim.EventKind
		least, harms int
	}{
		"hitbox":     {HitboxScript(), sim.EnemyFired, 5, 0},
		"focus":      {FocusScript(), sim.ShotFired, 30, 0},
		"pickup":     {PickupScript(), sim.GotRepair, 1, 0},
		"spare bomb": {PickupScript(), sim.GotBomb, 1, 0},
		"continue":   {ContinueScript(), sim.HeroKilled, 1, 1},
		"formation":  {FormationScript(), sim.FormationDowned, 2, 0},
		"loop":       {LoopScript(), sim.GotMedal, 10, 0},
		"bomb":       {BombScript(), sim.Bombed, 1, 0},
		"armour":     {ArmourScript(), sim.GotPower, 1, 1},
		"chain":      {ChainScript(), sim.EnemyKilled, 2 * revisions.Newest().Tuning.KillsPerStep, 0},
		"medal":      {MedalScript(), sim.GotMedal, 6, 0},
		"boss":       {BossScript(), sim.PhaseBroken, 1, 0},
		"turn":       {TurnScript(), sim.FruitEaten, 3, 0},
		"grace":      {GraceScript(), sim.SnakeSaved, 2, 0},
		"fruit":      {FruitScript(), sim.PeachEaten, 1, 0},
		"edge":       {EdgeScript(), sim.FruitEaten, 2, 0},
		"portal":     {PortalScript(), sim.PortalCrossed, 1, 0},
		"key":        {KeyScript(), sim.GatesOpened, 1, 0},
		"hornet":     {HornetScript(), sim.FruitEaten, 1, 0},
		"thorn":      {ThornScript(), sim.FruitEaten, 1, 0},
		"feast":      {FeastScript(), sim.FruitEaten, 3 * snake.NewestRevision().Tuning.BitesPerStep, 0},
		"ghost":      {GhostScript(), sim.SnakeWon, 1, 0},
		"head-on":    {HeadOnScript(), sim.RivalDied, 1, 0},
		"flood":      {FloodScript(), sim.RivalDied, 1, 0},
	} {
		lesson := NewLesson(art, want.script)
		for showing := range 2 {
			seen := map[sim.EventKind]int{}
			for range lesson.last {
				lesson.Update()
				for _, e := range lesson.events {
					seen[e.Kind]++
				}
			}
			if harms := seen[sim.HeroHit] + seen[sim.SnakeDied]; seen[want.kind] < want.least || harms != want.harms {
				t.Errorf("%s, showing %d: its event came %d times and harm %d, want %d or more and %d", name, showing, seen[want.kind], harms, want.least, want.harms)
			}
		}
	}
}
