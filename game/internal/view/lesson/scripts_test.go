package lesson_test

import (
	"testing"

	"eaglesnake/assets"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/lesson"
	"eaglesnake/game/internal/view/snakeview"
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
		script       lesson.Script
		kind         sim.EventKind
		least, harms int
	}{
		"hitbox":     {koreaview.HitboxScript(), sim.EnemyFired, 5, 0},
		"focus":      {koreaview.FocusScript(), sim.ShotFired, 30, 0},
		"pickup":     {koreaview.PickupScript(), sim.GotRepair, 1, 0},
		"spare bomb": {koreaview.PickupScript(), sim.GotBomb, 1, 0},
		"continue":   {koreaview.ContinueScript(), sim.HeroKilled, 1, 1},
		"formation":  {koreaview.FormationScript(), sim.FormationDowned, 2, 0},
		"loop":       {koreaview.LoopScript(), sim.BulletCleared, 10, 0},
		"pot":        {koreaview.PotScript(), sim.PotCashed, 1, 0},
		"bomb":       {koreaview.BombScript(), sim.Bombed, 1, 0},
		"armour":     {koreaview.ArmourScript(), sim.GotPower, 1, 1},
		"chain":      {koreaview.ChainScript(), sim.EnemyKilled, 2 * revisions.Newest().Tuning.KillsPerStep, 0},
		"medal":      {koreaview.MedalScript(), sim.GotMedal, 6, 0},
		"boss":       {koreaview.BossScript(), sim.PhaseBroken, 1, 0},
		"turn":       {snakeview.TurnScript(), sim.FruitEaten, 3, 0},
		"grace":      {snakeview.GraceScript(), sim.SnakeSaved, 2, 0},
		"fruit":      {snakeview.FruitScript(), sim.PeachEaten, 1, 0},
		"edge":       {snakeview.EdgeScript(), sim.FruitEaten, 2, 0},
		"portal":     {snakeview.PortalScript(), sim.PortalCrossed, 1, 0},
		"key":        {snakeview.KeyScript(), sim.GatesOpened, 1, 0},
		"hornet":     {snakeview.HornetScript(), sim.FruitEaten, 1, 0},
		"thorn":      {snakeview.ThornScript(), sim.FruitEaten, 1, 0},
		"feast":      {snakeview.FeastScript(), sim.FruitEaten, 3 * snake.NewestRevision().Tuning.BitesPerStep, 0},
		"ghost":      {snakeview.GhostScript(), sim.SnakeWon, 1, 0},
		"head-on":    {snakeview.HeadOnScript(), sim.RivalDied, 1, 0},
		"flood":      {snakeview.FloodScript(), sim.RivalDied, 1, 0},
	} {
		demo := want.script.Open(art)
		for showing := range 2 {
			seen := map[sim.EventKind]int{}
			for tick := range demo.Begin() {
				var events sim.Events
				demo.Step(tick, &events)
				for _, e := range events {
					seen[e.Kind]++
				}
			}
			if harms := seen[sim.HeroHit] + seen[sim.SnakeDied]; seen[want.kind] < want.least || harms != want.harms {
				t.Errorf("%s, showing %d: its event came %d times and harm %d, want %d or more and %d", name, showing, seen[want.kind], harms, want.least, want.harms)
			}
		}
	}
}
