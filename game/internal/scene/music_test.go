package scene

import (
	"slices"
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake/gardens"
)

func (b booth) wantMusic(track sound.Track, dipped bool) {
	b.t.Helper()
	if got, low := b.music(); got != track || low != dipped {
		b.t.Errorf("in a %T: track %q, dipped %t; want %q, %t", b.scene, got, low, track, dipped)
	}
}

func TestEveryModeHasItsMusicWhichDipsInPause(t *testing.T) {
	for mode, track := range map[modes.Mode]sound.Track{
		modes.KoreaCampaign: sound.SouthSea, modes.KoreaClassic: sound.SouthSea, modes.KoreaBossRush: "boss",
		modes.SnakeGarden: sound.MoonGarden, modes.SnakeClassic: sound.MoonGarden, modes.SnakeVersus: sound.Rivals,
	} {
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults()})
		b.wantMusic(track, false)
		b.press(device.Pause)
		b.wantMusic(track, true)
		b.showOptions(func() {})
		b.wantMusic(track, true)
		b.showTitle()
		b.wantMusic(sound.Title, false)
	}
}

func TestTheCampaignsMusicFollowsItsSections(t *testing.T) {
	g := openBooth(t, cli.Launch{Mode: modes.KoreaCampaign, Options: modes.KoreaCampaign.Defaults()}).session.Game().(*shooter.Game)
	var got []sound.Track
	for g.StageIndex = range g.Rules.Stages {
		for g.SectionIndex = range len(g.Stage().Sections) + 1 {
			got = append(got, battleMusic(g))
		}
	}
	g.SectionTicks = g.Rules.IntervalTicks + 1
	got = slices.Compact(append(got, battleMusic(g)))

	var want []sound.Track
	for _, stage := range []sound.Track{"southsea", "terraces", "ridges", "harbour", "typhoon"} {
		want = append(want, stage, "boss", sound.Silence)
	}
	want = append(want, "sunrise", "imugi", sound.Silence, sound.Title)
	if !slices.Equal(got, want) {
		t.Errorf("tracks %v, want %v", got, want)
	}
}

func TestTheGardensShareOutTheSnakesPieces(t *testing.T) {
	for level, track := range map[int]sound.Track{7: sound.LotusGarden, 13: sound.MoonGarden, 30: sound.Rivals} {
		options := modes.Options{Level: modes.LevelOf(gardens.Level(level))}
		openBooth(t, cli.Launch{Mode: modes.SnakeGarden, Options: options}).wantMusic(track, false)
	}
}

func TestBossRushVariesItsMusicAndKeepsItBetweenFights(t *testing.T) {
	g := modes.KoreaBossRush.Spec(1).New().(*shooter.Game)
	want := []sound.Track{"boss", "boss", "terraces", "terraces", "boss", "boss", "harbour", "harbour", "boss", "boss", "sunrise", "imugi"}
	for g.StageIndex = range g.Rules.Stages {
		for g.SectionIndex = range 2 {
			if got := battleMusic(g); got != want[g.StageIndex] {
				t.Errorf("fight %d, section %d: %q", g.StageIndex+1, g.SectionIndex, got)
			}
		}
	}
}
