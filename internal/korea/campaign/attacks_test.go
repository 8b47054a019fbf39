package campaign_test

import (
	"slices"
	"testing"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/bot"
	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// eachAttack calls do with a way to start practice at each boss phase.
func eachAttack(do func(name string, start func(shooter.Setup, int) *shooter.Game)) {
	rules := shooter.Compile(campaign.Draft().Tables())
	for _, at := range rules.Checkpoints() {
		if section := rules.Stages[at.Stage-1].Sections[at.Section-1]; section.Fight() {
			do(section.Boss().Phases[at.Phase-1].Name, func(setup shooter.Setup, power int) *shooter.Game {
				setup.Stage, setup.Practice = at.Stage-1, &shooter.Practice{Section: at.Section - 1, Phase: at.Phase - 1, Power: power, Immortal: true}
				return shooter.New(rules, setup, 1)
			})
		}
	}
}

// playUntil returns the first of some kinds of event to happen.
func playUntil(game *shooter.Game, next func() input.Frame, kinds ...sim.EventKind) sim.EventKind {
	for events := (sim.Events{}); !game.Status().Over(); events = events[:0] {
		game.Step(next(), &events)
		if i := slices.IndexFunc(kinds, events.Has); i >= 0 {
			return kinds[i]
		}
	}
	return 0
}

func TestEveryAttackHasANameOfItsOwn(t *testing.T) {
	seen := map[string]bool{"": true}
	eachAttack(func(name string, _ func(shooter.Setup, int) *shooter.Game) {
		if seen[name] {
			t.Errorf("an attack is named %q", name)
		}
		seen[name] = true
	})
}

func TestTheWeakestGunsBreakEveryAttack(t *testing.T) {
	t.Parallel()
	eachAttack(func(name string, start func(shooter.Setup, int) *shooter.Game) {
		for aircraft := range campaign.Draft().Aircraft {
			for _, difficulty := range []shooter.Difficulty{shooter.Easy, shooter.Normal} {
				game := start(shooter.Setup{Difficulty: difficulty, Aircraft: []int{aircraft}}, 1)
				game.Step(input.Frame{}, nil) // in which it begins
				pilot := bot.Skilled(game)
				unaided := func() input.Frame {
					game.Heroes.Items[0].Power, game.Heroes.Items[0].Bombs = 1, 0
					return pilot.Next()
				}
				if playUntil(game, unaided, sim.PhaseBroken, sim.PhaseBegan, sim.BossEscaped) != sim.PhaseBroken {
					t.Errorf("aircraft %d cannot break %s on %s", aircraft+1, name, difficulty)
				}
			}
		}
	})
}

func TestNoAttackHasASafeSpot(t *testing.T) {
	t.Parallel()
	eachAttack(func(name string, start func(shooter.Setup, int) *shooter.Game) {
		for spot := range 5 * 5 {
			game := start(solo(shooter.Difficulties()[(spot+3)%4]), 1)
			at := shooter.Confine(fixed.Pixels(spot%5*shooter.Width/4, spot/5*shooter.Height/4))
			game.Heroes.Items[0].Pos = at
			if playUntil(game, func() input.Frame { return input.Frame{} }, sim.HeroHit); game.Status().Ticks > 10*sim.TicksPerSecond {
				t.Errorf("%s leaves %v alone for %d ticks on %s", name, at, game.Status().Ticks, game.Difficulty)
			}
		}
	})
}

func TestContinuingAloneNeverWins(t *testing.T) {
	game := shooter.New(shooter.Compile(campaign.Draft().Tables()), solo(shooter.Easy), 1)
	playUntil(game, func() input.Frame { return input.Frame{{Pressed: input.Start}} })
	if s := game.Status(); s.Outcome != sim.Lost || !game.Stage().Last {
		t.Errorf("it ended with %+v", s)
	}
}
