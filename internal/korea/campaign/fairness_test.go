package campaign_test

import (
	"fmt"
	"testing"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/bot"
	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// The promises of fair fire. They are written out here, not taken from the engine, so that changing the engine cannot change them.
const (
	reactionTicks = 24
	warningTicks  = 45
	groundTruce   = 140
	slowest       = 3 * fixed.Pixel
	fastest       = 8 * fixed.Pixel
)

// referee watches a whole game for unfair fire.
type referee struct {
	t       *testing.T
	game    *shooter.Game
	stood   map[entity.ID][]collide.Box // where the heroes were when each young bullet was fired
	shown   map[entity.ID]int           // ticks of warning that each enemy or beam has given
	onField map[entity.ID]bool
	bullets int
}

func (r *referee) foul(format string, args ...any) {
	r.t.Helper()
	r.t.Fatalf("stage %d, tick %d: %s", r.game.StageIndex+1, r.game.StageTicks, fmt.Sprintf(format, args...))
}

func (r *referee) watchBullets() {
	for _, b := range r.game.Bullets.Items {
		if b.Age == 0 {
			r.bullets++
			if !shooter.OnField(b.Pos, 0) {
				r.foul("a bullet starts off screen, at %v", b.Box)
			}
			for _, h := range r.game.Heroes.Items {
				r.stood[b.ID] = append(r.stood[b.ID], h.Box)
			}
		}
		if speed := b.Vel.Len(); speed < slowest-4 && !b.Unfolding() && !b.Resting || speed > fastest {
			r.foul("a bullet moves %d units a tick", speed)
		}
		for _, hero := range r.stood[b.ID] {
			if b.Age < reactionTicks && collide.Overlap(hero, b.Box, 0) {
				r.foul("a bullet reaches where a hero stood in %d ticks", b.Age)
			}
		}
		if b.Age == reactionTicks {
			delete(r.stood, b.ID)
		}
	}
	for _, b := range r.game.Beams.Items {
		if !b.Burning() {
			r.shown[b.ID]++
		} else if r.shown[b.ID] < warningTicks {
			r.foul("a laser burns after %d ticks of warning", r.shown[b.ID])
		}
	}
}

func (r *referee) watchEnemies() {
	for i := range r.game.Enemies.Items {
		e := &r.game.Enemies.Items[i]
		foe := r.game.FoeOf(e)
		if e.Warning() || r.game.Threatening(e) {
			r.shown[e.ID]++
		}
		if e.Damage > 0 && !r.onField[e.ID] && foe.Class != shooter.Boss {
			r.foul("a %s is hurt before it is seen", foe.Art)
		}
		if e.Wait > 0 || !shooter.OnField(e.Pos, 0) {
			continue
		}
		harmful := foe.Harmful() && e.Parent == 0 && foe.Class != shooter.Missile && foe.Class != shooter.Boss
		behind := !r.onField[e.ID] && e.Pos.Y > shooter.Height/2*fixed.Pixel
		if ramming := e.Vel.Len() > 10*fixed.Pixel && e.Vel.Y > 0; harmful && (behind || ramming) && r.shown[e.ID] < warningTicks {
			r.foul("a %s rams or comes from behind after %d ticks of warning", foe.Art, r.shown[e.ID])
		}
		r.onField[e.ID] = true
	}
}

func (r *referee) watchGuns(events sim.Events) {
	for _, e := range events {
		if e.Kind != sim.EnemyFired && e.Kind != sim.MissileLaunched || e.Who == 0 {
			continue
		}
		foe, muzzle := r.game.Rules.Foe(e.What), fixed.Pixels(e.X, e.Y)
		if !shooter.OnField(muzzle, 0) {
			r.foul("a %s fires from off screen", foe.Art)
		}
		for _, h := range r.game.Heroes.Items {
			if foe.Layer != shooter.Air && h.Pos.Sub(muzzle).Len() < (groundTruce-2)*fixed.Pixel {
				r.foul("a %s on the ground fires at close range", foe.Art)
			}
		}
	}
}

// wanderer flies all over the field and seldom fires, so that every gun gets its chance at every range.
func wanderer(seed uint64) func() input.Frame {
	dice := sim.NewRand(seed)
	var frame input.Frame
	return func() input.Frame {
		for i := range frame {
			if dice.Below(25) == 0 {
				frame[i] = input.Player{X: int8(dice.Below(255) - 127), Y: int8(dice.Below(255) - 127)}
			}
		}
		return frame
	}
}

// eachStage runs a subtest for every stage on every difficulty.
func eachStage(t *testing.T, difficulties []shooter.Difficulty, test func(*testing.T, *shooter.Rules, shooter.Setup)) {
	t.Helper()
	rules := shooter.Compile(campaign.Draft().Tables())
	for i, stage := range rules.Stages {
		for _, difficulty := range difficulties {
			t.Run(fmt.Sprint(stage.Name, "/", difficulty), func(t *testing.T) {
				test(t, rules, shooter.Setup{Difficulty: difficulty, Aircraft: []int{0}, Stage: i})
			})
		}
	}
}

// playStage plays to the stage's end, mending the heroes so that all of it is seen.
func playStage(game *shooter.Game, next func() input.Frame, watch func(sim.Events)) {
	var events sim.Events
	for game.Section() != nil && !game.Status().Over() {
		events = events[:0]
		game.Step(next(), &events)
		for i := range game.Heroes.Items {
			game.Heroes.Items[i].Hits = 0
		}
		watch(events)
	}
}

func TestFireIsFair(t *testing.T) {
	eachStage(t, shooter.Difficulties(), func(t *testing.T, rules *shooter.Rules, setup shooter.Setup) {
		t.Helper()
		for i, seat := range []func(*shooter.Game) sim.Bot{bot.Novice, bot.Skilled, nil} { // the last is two who wander

			setup.Aircraft = [][]int{{setup.Stage % 6}, {(setup.Stage + 1) % 6}, {2, 0}}[i]
			game, next := shooter.New(rules, setup, uint64(i)), wanderer(uint64(setup.Stage))
			if seat != nil {
				next = seat(game).Next
			}
			r := referee{t: t, game: game, stood: map[entity.ID][]collide.Box{}, shown: map[entity.ID]int{}, onField: map[entity.ID]bool{}}
			playStage(game, next, func(events sim.Events) {
				r.watchBullets()
				r.watchEnemies()
				r.watchGuns(events)
			})
			if r.bullets < 100 {
				t.Errorf("player %d met only %d bullets", i, r.bullets)
			}
		}
	})
}

func TestNoSpotIsSafeForThirtySeconds(t *testing.T) {
	eachStage(t, []shooter.Difficulty{shooter.Normal}, func(t *testing.T, rules *shooter.Rules, setup shooter.Setup) {
		t.Helper()
		for spot := range 7 * 6 {
			setup.Aircraft = []int{spot % len(rules.Aircraft)}
			game, at := shooter.New(rules, setup, uint64(spot)), shooter.Confine(fixed.Pixels(spot%7*shooter.Width/6, spot/7*shooter.Height/5))
			game.Heroes.Items[0].Pos = at
			since := -1 // the first shot, or else the last hit
			playStage(game, func() input.Frame { return input.Frame{{Held: input.Fire}} }, func(events sim.Events) {
				for _, e := range events {
					if e.Kind == sim.HeroHit || e.Kind == sim.EnemyFired && since < 0 {
						since = game.StageTicks
					}
				}
				if x, y := at.InPixels(); since >= 0 && game.StageTicks-since == 30*sim.TicksPerSecond {
					t.Errorf("aircraft %d is safe at (%d, %d) from tick %d", setup.Aircraft[0]+1, x, y, since)
				}
			})
		}
	})
}
