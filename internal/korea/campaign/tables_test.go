package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"eaglesnake/internal/korea/balance"
	"eaglesnake/internal/korea/bot"
	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// The ground goes round under a boss without a jump only if the tile that ends the lap is the one that began it.
func TestEveryFightStandsOnGroundThatLoops(t *testing.T) {
	for _, stage := range campaign.Draft().Tables().Stages {
		distance := 0
		for _, section := range stage.Sections {
			if section.To > 0 {
				if section.To <= distance {
					t.Errorf("%s, %s: it ends before it starts", stage.Name, section.Name)
				}
				distance = section.To
				continue
			}
			tile := distance / shooter.TileLength
			if distance%shooter.TileLength != 0 || !strings.Contains(stage.Tiles[tile], "hold") || stage.Tiles[tile] != stage.Tiles[tile+section.Laps()] {
				t.Errorf("%s, %s: at %d the ground does not loop", stage.Name, section.Name, distance)
			}
			distance += section.Laps() * shooter.TileLength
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
				perMinute += b.Damage * 3600 / b.Every * (1 + min(1, b.X+b.Angle))
			}
			if perMinute <= last {
				t.Errorf("%s deals %d a minute at level %d, after %d", aircraft.Name, perMinute, i+1, last)
			}
			last = perMinute
		}
	}
}

func playStageOne(seat func(*shooter.Game) sim.Bot, seed uint64) balance.Stage {
	tables := campaign.Draft().Tables()
	tables.Stages = tables.Stages[:1]
	game := shooter.New(shooter.Compile(tables), shooter.Setup{Difficulty: shooter.Normal, Aircraft: []int{0}}, seed)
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
		alone := shooter.Compile(campaign.Draft().TablesOf(rules.Format, rules.Stages[:setup.Stage+1]...))
		game := shooter.New(alone, setup, 1)
		if s := balance.Play(game, bot.Careful(game))[0]; !s.Cleared || s.Ticks < 150*sec || s.Ticks > 210*sec || s.Enemies*sec < s.Ticks || s.LongestLull > 2*sec {
			t.Errorf("it went %+v", s)
		}
	})
}
