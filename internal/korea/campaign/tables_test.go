package campaign_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/balance"
	"eaglesnake/internal/korea/bot"
	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// The ground goes round under a boss without a jump only if the tile that ends the lap is the one that began it.
func TestEveryFightStandsOnGroundThatLoops(t *testing.T) {
	for _, stage := range campaign.Draft().Tables().Stages {
		for i, distance := range stage.Starts() {
			section := stage.Sections[i]
			if !section.Fight() {
				if n := len(section.Cues); section.To <= distance || n > 0 && section.Cues[n-1].At*cmp.Or(section.Speed, shooter.ScrollSpeed) >= (section.To-distance)*sim.TicksPerSecond {
					t.Errorf("%s, %s: it ends before its last cue", stage.Name, section.Name)
				}
				continue
			}
			distance = max(distance, section.RunIn)
			tile := distance / shooter.TileLength
			if distance%shooter.TileLength != 0 || !strings.Contains(stage.Tiles[tile], "hold") || stage.Tiles[tile] != stage.Tiles[tile+section.Laps()] {
				t.Errorf("%s, %s: at %d the ground does not loop", stage.Name, section.Name, distance)
			}
		}
	}
}

func TestEveryWeaponLevelDiffersAndNoneIsWeaker(t *testing.T) {
	for _, aircraft := range campaign.Draft().Tables().Aircraft {
		last := 0
		for i, barrels := range aircraft.Levels {
			if i+1 >= campaign.Draft().Tuning.WingmanPower {
				barrels = append(slices.Clone(barrels), shooter.Barrel{Damage: aircraft.Wingman.Damage, Every: aircraft.Wingman.Every, X: 1})
			}
			perMinute := 0
			for _, b := range barrels {
				perMinute += b.Damage * 3600 / b.Every * (1 + min(1, b.X+fixed.Abs(b.Angle)))
			}
			if perMinute <= last {
				t.Errorf("%s deals %d a minute at level %d, after %d", aircraft.Name, perMinute, i+1, last)
			}
			last = perMinute
		}
	}
}

func playStageOne(seat func(*shooter.Game) sim.Bot, seed uint64) balance.Stage {
	setup := solo(shooter.Normal)
	setup.Practice = &shooter.Practice{Power: 1} // which ends with the stage, and not as a whole game does
	game := shooter.New(shooter.Compile(campaign.Draft().Tables()), setup, seed)
	return balance.Play(game, seat(game))[0]
}

func TestANoviceClearsTheFirstStageOnNormal(t *testing.T) {
	cleared := 0
	for seed := range uint64(20) {
		if playStageOne(bot.Novice, seed+1).Cleared {
			cleared++
		}
	}
	if cleared < 16 {
		t.Errorf("on %d of 20 seeds", cleared)
	}
}

func TestPlayingForScorePaysTwiceWhatPlayingSafeDoes(t *testing.T) {
	daring, safe := 0, 0
	for seed := range uint64(6) {
		daring += playStageOne(bot.Skilled, seed+1).Score
		safe += playStageOne(bot.Careful, seed+1).Score
	}
	if daring < 2*safe {
		t.Errorf("daring scored %d, and safety %d", daring, safe)
	}
}

func TestEveryStageKeepsItsPace(t *testing.T) {
	const sec = sim.TicksPerSecond
	eachStage(t, []shooter.Difficulty{shooter.Normal}, func(t *testing.T, rules *shooter.Rules, setup shooter.Setup) {
		t.Helper()
		setup.Practice = &shooter.Practice{Power: min(1+2*setup.Stage, shooter.MaxPower), Immortal: true}
		game := shooter.New(rules, setup, 1)
		if s := balance.Play(game, bot.Careful(game))[0]; !s.Cleared || s.Ticks < 120*sec || s.Ticks > 240*sec || s.Enemies*sec < s.Ticks || s.LongestLull > 2*sec {
			t.Errorf("it went %+v", s)
		}
	})
}

func TestOnEasyTheLessonsComeBeforeAnyDanger(t *testing.T) {
	rules := shooter.Compile(campaign.Draft().Tables())
	for seed := range uint64(12) {
		game := shooter.New(rules, shooter.Setup{Difficulty: shooter.Easy, Aircraft: []int{int(seed) % len(rules.Aircraft)}}, seed)
		taught := map[shooter.Lesson]bool{}
		for len(taught) < int(shooter.LearnToBomb) || game.LessonLeft > 0 {
			game.Step(input.Frame{{Held: input.Fire}}, nil)
			if game.LessonLeft > 0 {
				taught[game.Lesson] = true
			}
			if game.Status().Hits > 0 || len(game.Bullets.Items) > 0 {
				t.Fatalf("seed %d: danger in tick %d, after %d lessons", seed, game.Status().Ticks, len(taught))
			}
		}
	}
}

func TestABeginnerGetsOnOnEasy(t *testing.T) {
	tables := campaign.Draft().Tables()
	tables.Stages[1].Last = true
	var cleared [2]int
	for seed := range uint64(20) {
		game := shooter.New(shooter.Compile(tables), solo(shooter.Easy), seed+1)
		for i, stage := range balance.Play(game, bot.Beginner(game)) {
			if stage.Cleared {
				cleared[i]++
			}
		}
	}
	if cleared[0] < 16 || cleared[1] < 10 {
		t.Errorf("of 20 seeds, it clears the first two stages on %v", cleared)
	}
}

func TestNoKindMakesMoreThanAQuarterOfAStagesAirWaves(t *testing.T) {
	for _, stage := range campaign.Draft().Tables().Stages[1:] {
		waves, all := map[string]int{}, 0
		for _, section := range stage.Sections {
			for _, cue := range section.Cues {
				if w := cue.Wave; w != nil && w.Of.Layer == shooter.Air && w.Of.Class != shooter.Boss {
					waves[w.Of.Art]++
					all++
				}
			}
		}
		for art, count := range waves {
			if 4*count > all {
				t.Errorf("%s: %d of %d are of %s", stage.Name, count, all, art)
			}
		}
	}
}

func TestEveryStageHasItsOwnPlanOneSecretAndSomethingToWreck(t *testing.T) {
	plans := map[string]bool{}
	for _, stage := range shooter.Compile(campaign.Draft().Tables()).Stages {
		plan, secrets, props := "", 0, 0
		for _, section := range stage.Sections {
			plan += map[bool]string{true: "F", false: "-"}[section.Fight()]
		}
		for _, foe := range stage.Foes() {
			if foe.Secret != 0 {
				secrets++
			} else if foe.Class == shooter.Prop && foe.Health > 0 {
				props++
			}
		}
		if plans[plan] || secrets != 1 || props < 3 {
			t.Errorf("%s has the plan %s, %d secrets and %d things to wreck", stage.Name, plan, secrets, props)
		}
		plans[plan] = true
	}
}
