package campaign_test

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"eaglesnake/internal/bot"
	"eaglesnake/internal/korea/balance"
	"eaglesnake/internal/korea/campaign"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
)

func TestAReplayPlaysOnTablesThatWentThroughJSON(t *testing.T) {
	data, err := json.Marshal(campaign.Tables())
	if err != nil {
		t.Fatal(err)
	}
	var thawed shooter.Tables
	if err := json.Unmarshal(data, &thawed); err != nil {
		t.Fatal(err)
	}
	r, err := replay.Load(filepath.Join("..", "..", "run", "testdata", "korea-campaign-skilled.esr"))
	if err != nil {
		t.Fatal(err)
	}
	game := shooter.New(shooter.Compile(thawed), shooter.Setup{Difficulty: r.Options.Difficulty, Aircraft: []int{r.Options.Craft - 1}}, r.Seed)
	for tick := range r.Tape.Len() {
		game.Step(r.Tape.At(tick+1), nil)
	}
	if got := replay.ResultOf(game); got != r.Result || got.Outcome != sim.Won {
		t.Errorf("ended with %+v, want %+v, a win", got, r.Result)
	}
}

// The ground goes round under a boss without a jump only if the tile that ends the lap is the one that began it.
func TestEveryFightStandsOnGroundThatLoops(t *testing.T) {
	for _, stage := range campaign.Tables().Stages {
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
	for _, aircraft := range campaign.Tables().Aircraft {
		last := 0
		for i, barrels := range aircraft.Levels {
			if i+1 >= shooter.WingmanPower {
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

func playStageOne(t *testing.T, name bot.Name, seed uint64) balance.Stage {
	t.Helper()
	tables := campaign.Tables()
	tables.Stages = tables.Stages[:1]
	stages, err := balance.Play(shooter.New(shooter.Compile(tables), shooter.Setup{Difficulty: shooter.Normal, Aircraft: []int{0}}, seed), name)
	if err != nil {
		t.Fatal(err)
	}
	return stages[0]
}

func TestANoviceClearsTheFirstStageOnNormal(t *testing.T) {
	cleared := 0
	for seed := range uint64(20) {
		if playStageOne(t, bot.Novice, seed+1).Cleared {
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
		daring += playStageOne(t, bot.Skilled, seed+1).Score
		safe += playStageOne(t, bot.Careful, seed+1).Score
	}
	if daring < 2*safe {
		t.Errorf("daring scored %d, and safety %d", daring, safe)
	}
}

func TestEveryStageKeepsItsPace(t *testing.T) {
	const sec = sim.TicksPerSecond
	eachStage(t, []shooter.Difficulty{shooter.Normal}, func(t *testing.T, rules *shooter.Rules, setup shooter.Setup) {
		t.Helper()
		alone := shooter.Compile(shooter.Tables{Aircraft: rules.Aircraft, Stages: campaign.Tables().Stages[:setup.Stage+1]})
		stages, err := balance.Play(shooter.New(alone, setup, 1), bot.Careful)
		if err != nil {
			t.Fatal(err)
		}
		if s := stages[0]; !s.Cleared || s.Ticks < 150*sec || s.Ticks > 210*sec || s.Enemies*sec < s.Ticks || s.LongestLull > 2*sec {
			t.Errorf("it went %+v", s)
		}
	})
}

func TestTheCountsAreTheTables(t *testing.T) {
	if tables := campaign.Tables(); len(tables.Aircraft) != campaign.Aircraft || len(tables.Stages) != campaign.Stages {
		t.Errorf("%d aircraft and %d stages", len(tables.Aircraft), len(tables.Stages))
	}
}
