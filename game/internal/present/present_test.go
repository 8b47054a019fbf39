package present

import (
	"slices"
	"testing"

	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
)

func TestTheCampaignsMusicFollowsItsSections(t *testing.T) {
	g := modes.KoreaCampaign.Spec(1).New().(*shooter.Game)
	var got []sound.Track
	for g.StageIndex = range g.Rules.Stages {
		for g.SectionIndex = range len(g.Stage().Sections) + 1 {
			got = append(got, battleMusic(g))
		}
	}
	g.StageIndex, g.SectionIndex, g.SectionTicks = 5, 99, g.Rules.IntervalTicks+1
	got = slices.Compact(append(got, battleMusic(g)))

	const hush = sound.Silence
	want := []sound.Track{
		"southsea", "boss", hush, "terraces", "boss", hush, "ridges", "boss", hush, "harbour", "boss", hush,
		"typhoon", hush, "typhoon", "boss", hush, "sunrise", hush, "imugi", "dragon", hush,
		"blossom", "boss", hush, "volcano", "boss", hush, sound.Title,
	}
	if !slices.Equal(got, want) {
		t.Errorf("tracks %v, want %v", got, want)
	}
}

func TestBossRushVariesItsMusicAndKeepsItBetweenFights(t *testing.T) {
	g := modes.KoreaBossRush.Spec(1).New().(*shooter.Game)
	want := []sound.Track{"boss", "boss", "terraces", "terraces", "boss", "boss", "blossom", "boss", "boss", "typhoon", "typhoon", "boss", "boss", "boss", "sunrise", "imugi"}
	for g.StageIndex = range g.Rules.Stages {
		for g.SectionIndex = range 2 {
			if got := battleMusic(g); got != want[g.StageIndex] {
				t.Errorf("fight %d, section %d: %q", g.StageIndex+1, g.SectionIndex, got)
			}
		}
	}
}

func TestEveryModeIsPresentedWhole(t *testing.T) {
	for _, mode := range modes.All() {
		m := Of(mode)
		if m.Name == "" || m.About == "" || m.Picture == nil || m.Music == nil || m.Result.Verdict == nil || m.Result.Headline == nil || m.Result.Figures == nil {
			t.Errorf("%s has the row %+v", mode, m)
		}
	}
}
