package sound

import (
	"testing"

	"eaglesnake/internal/audio/synth"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake/gardens"
)

// overhear has a bot play a game for up to the given time, and returns what comes out of the mixer.
func overhear(t *testing.T, m *mixer, mode modes.Mode, options modes.Options, width, seconds int) (heard synth.Clip) {
	t.Helper()
	spec := mode.Spec(1)
	spec.Options = options
	game := spec.New()
	player, err := mode.NewBot(modes.Skilled, game)
	if err != nil {
		t.Fatal(err)
	}
	for tick := 1; tick <= seconds*tickRate && !game.Status().Over(); tick++ {
		var events sim.Events
		game.Step(player.Next(), &events)
		m.hear(events, width)
		for len(heard) < tick*synth.Rate/tickRate {
			heard = append(heard, listen(m, 1)...)
		}
	}
	return heard
}

// lastFight is two aircraft at full power against the last boss, on Expert.
func lastFight() modes.Options {
	stages := revisions.Newest().Tables().Stages
	return modes.Options{
		Difficulty: shooter.Expert, Craft: 1, Partner: 3, Stage: len(stages),
		Practice: modes.Practice{Section: len(stages[len(stages)-1].Sections), Phase: 1, Power: 5, Immortal: true},
	}
}

func TestPlayIsComfortablyLoud(t *testing.T) {
	garden := modes.SnakeGarden.Defaults()
	garden.Level = modes.LevelOf(gardens.Level(1))
	for _, c := range []struct {
		name    string
		mode    modes.Mode
		options modes.Options
		width   int
		track   Track
	}{
		{"the first stage", modes.KoreaCampaign, modes.KoreaCampaign.Defaults(), shooter.Width, SouthSea},
		{"the last boss", modes.KoreaCampaign, lastFight(), shooter.Width, lastBoss},
		{"the first garden", modes.SnakeGarden, garden, garden.Level.Read().Width, MoonGarden},
	} {
		m := newMixer(renderEffects(), newControls())
		m.putOn(c.track)
		level := overhear(t, m, c.mode, c.options, c.width, 40).Level()
		t.Logf("%s: %.1f dBFS", c.name, level)
		if level < -26 || level > -14 {
			t.Error("want -26 to -14")
		}
	}
}

func TestTheLastFightDoesNotClipAtFullVolume(t *testing.T) {
	m := newMixer(renderEffects(), newControls())
	m.setVolumes(1, 1)
	m.putOn(lastBoss)
	heard := overhear(t, m, modes.KoreaCampaign, lastFight(), shooter.Width, 120)
	t.Logf("%d s at %.1f dBFS, peak %.2f", len(heard)/synth.Rate, heard.Level(), heard.Peak())
	if !(heard.Peak() < ceiling+1e-4) {
		t.Errorf("want no peak above %g", ceiling)
	}
}

func TestWarningsCutThroughTheMusic(t *testing.T) {
	for _, c := range []struct {
		track Track
		cues  []Cue
	}{{boss, []Cue{Struck, Damage, Charge, Spotted, Siren}}, {Rivals, []Cue{Bump, Flood}}} {
		m := newMixer(renderEffects(), newControls())
		m.putOn(c.track)
		listenFor(m, 8)
		for _, cue := range c.cues {
			listenFor(m, 3)
			m.play(cue, 1) // which leaves the left to the music
			music, both := sides(listenFor(m, recipes()[cue].warns))
			margin := onLaptop(both).Loudness() - 3 - onLaptop(music).Loudness() // panning added the 3
			t.Logf("cue %d is %.1f dB above the music", cue, margin)
			if margin < 6 {
				t.Error("want at least 6 dB")
			}
		}
	}
}
