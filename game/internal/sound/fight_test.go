package sound

import (
	"testing"

	"eaglesnake/internal/audio/synth"
)

const tickRate = 60

// A fight gives the number of times a second that each cue is asked for.
type fight [cueCount]int

// play has m sound the fight for the given ticks, and returns what is heard.
func (f fight) play(m *mixer, ticks int, pan float64) (heard synth.Clip) {
	for tick := range ticks {
		for cue, rate := range f {
			now := tick + 7*cue // keeps the cues out of step
			for range (now+1)*rate/tickRate - now*rate/tickRate {
				m.play(Cue(cue), pan)
			}
		}
		for len(heard) < (tick+1)*synth.Rate/tickRate {
			heard = append(heard, listen(m, 1)...)
		}
	}
	return heard
}

// sides splits a clip into its two channels.
func sides(clip synth.Clip) (left, right synth.Clip) {
	for _, f := range clip {
		left, right = append(left, synth.Frame{L: f.L, R: f.L}), append(right, synth.Frame{L: f.R, R: f.R})
	}
	return left, right
}

func TestFights(t *testing.T) {
	effects := renderEffects()
	flood := fight{Lance: 10, Rocket: 3, Hit: 600, Kill: 600, EnemyShot: 600, Medal: 600}

	for name, c := range map[string]struct {
		fight   fight
		loudest float64
	}{
		"busy with the cannon": {fight{Shot: 9, Hit: 10, Kill: 3, EnemyShot: 4, Medal: 8}, -14},
		"busy with the lance":  {fight{Lance: 10, Rocket: 3, Hit: 10, Kill: 3, EnemyShot: 4, Medal: 8}, -14},
		"ten of each a tick":   {flood, -11},
	} {
		t.Run(name, func(t *testing.T) {
			heard := c.fight.play(newMixer(effects, newControls()), 10*tickRate, 0)
			level, most := heard.Level(), heard.Peak()
			t.Logf("level %.1f dBFS, peak %.2f", level, most)
			if level < -26 || level > c.loudest || most > ceiling+1e-4 {
				t.Errorf("want -26 to %g dBFS, and no peak above %g", c.loudest, ceiling)
			}
		})
	}

	t.Run("warnings cut through", func(t *testing.T) {
		for _, cue := range []Cue{Struck, Damage, Charge, Spotted, Siren, Bump, Flood} {
			m := newMixer(effects, newControls())
			flood.play(m, tickRate, -1)
			m.play(cue, 1)
			din, warning := sides(flood.play(m, int(recipes()[cue].warns*tickRate), -1))
			margin := onLaptop(warning).Loudness() - onLaptop(din).Loudness()
			t.Logf("cue %d is %.1f dB above the fight", cue, margin)
			if margin < 3 {
				t.Error("want at least 3 dB")
			}
		}
	})
}
