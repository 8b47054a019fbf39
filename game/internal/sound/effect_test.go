package sound

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"eaglesnake/internal/audio/synth"
)

// onLaptop returns what a small speaker, with no bass, makes of a clip.
func onLaptop(clip synth.Clip) synth.Clip {
	mono := make(synth.Wave, len(clip))
	for i, f := range clip {
		mono[i] = (f.L + f.R) / 2
	}
	heard := make(synth.Clip, len(clip))
	for i, v := range mono.HighPass(synth.Steady(300)) {
		heard[i] = synth.Frame{L: v, R: v}
	}
	return heard
}

func playBack(r recording) synth.Clip {
	clip := make(synth.Clip, r.frames())
	for i := range clip {
		clip[i] = r.frame(i)
	}
	return clip
}

var renderedOnce = sync.OnceValue(func() *bank {
	effects := new(bank)
	effects.fill()
	return effects
})

// renderEffects returns a bank of the caller's own, whose takes start from the first.
func renderEffects() *bank {
	effects := new(bank)
	for cue := range effects {
		fresh := *renderedOnce()[cue].Load()
		effects[cue].Store(&fresh)
	}
	return effects
}

// eachTake reports the takes in which check finds a fault.
func eachTake(t *testing.T, effects *bank, fault string, check func(synth.Clip) bool) {
	t.Helper()
	for cue := range cueCount {
		e := effects[cue].Load()
		for number, clip := range e.clips {
			if !check(playBack(clip)) {
				t.Errorf("cue %d, take %d %s", cue, number, fault)
			}
		}
	}
}

func TestEffects(t *testing.T) {
	effects := renderEffects()

	t.Run("every cue has takes that differ", func(t *testing.T) {
		for cue := range cueCount {
			e := effects[cue].Load()
			if len(e.clips) == 0 {
				t.Fatalf("cue %d has no recipe", cue)
			}
			for i, clip := range e.clips[1:] {
				if slices.Equal(clip.middle, e.clips[i].middle) {
					t.Errorf("cue %d, take %d is the same as the next", cue, i)
				}
			}
		}
	})

	t.Run("every take is clean", func(t *testing.T) {
		eachTake(t, effects, "is inaudible", func(c synth.Clip) bool { return c.Loudness() > -42 })
		eachTake(t, effects, "is lost on a laptop", func(c synth.Clip) bool { return onLaptop(c).Loudness() > c.Loudness()-6 })
		eachTake(t, effects, "needs the limiter", func(c synth.Clip) bool { return c.Peak() < ceiling })
		eachTake(t, effects, "starts late", func(c synth.Clip) bool { return c[:synth.Samples(0.015)].Peak() > c.Peak()/10 })
		eachTake(t, effects, "starts with a click", func(c synth.Clip) bool { return c[:2].Peak() < 0.005 })
		eachTake(t, effects, "ends with a click", func(c synth.Clip) bool { return c[len(c)-48:].Peak() < 0.0001 })
	})

	t.Run("jingles are short", func(t *testing.T) {
		for _, cue := range []Cue{Win, Lose, Record, Clear} {
			if seconds := float64(effects[cue].Load().clips[0].frames()) / synth.Rate; seconds < 1 || seconds > 3 {
				t.Errorf("cue %d lasts %.2f s", cue, seconds)
			}
		}
	})

	t.Run("they fit in memory", func(t *testing.T) {
		bytes := 0
		for cue := range cueCount {
			for _, clip := range effects[cue].Load().clips {
				bytes += binary.Size(clip.middle) + binary.Size(clip.side)
			}
		}
		if bytes > 18e6 {
			t.Errorf("the clips take %.1f MB", float64(bytes)/1e6)
		}
	})

	t.Run("a battle is comfortably loud", func(t *testing.T) {
		m := newMixer(effects, newControls())
		var heard synth.Clip
		for tick := range 300 {
			for _, c := range []struct {
				cue   Cue
				every int
			}{{Shot, 7}, {Hit, 55}, {Kill, 65}} {
				if tick%c.every == 0 {
					m.play(c.cue, 0)
				}
			}
			heard = append(heard, listen(m, 6)...) // about a tick
		}
		if level := heard.Level(); level < -26 || level > -14 {
			t.Errorf("level = %.1f dBFS, want -26 to -14", level)
		}
	})

	t.Run("a pile-up does not clip", func(t *testing.T) {
		m := newMixer(effects, newControls())
		rng := rand.New(rand.NewPCG(1, 2))
		var heard synth.Clip
		for range 100 {
			for range rng.IntN(40) {
				m.play(Cue(rng.IntN(int(cueCount))), 2*rng.Float64()-1)
			}
			heard = append(heard, listen(m, 1+rng.IntN(40))...)
		}
		if got := heard.Peak(); !(got > 0.8 && got < ceiling+1e-4) {
			t.Errorf("peak = %g, want just under %g", got, ceiling)
		}
	})
}

func TestARecordingRoundsAndNeverWraps(t *testing.T) {
	const step = 1.0 / fullScale
	for given, want := range map[synth.Frame]synth.Frame{
		{L: 0.5, R: -0.25}:               {L: 0.5, R: -0.25},
		{L: 0.6 * step, R: 0.6 * step}:   {L: step, R: step},
		{L: -0.4 * step, R: -0.4 * step}: {},
		{L: 3, R: 3}:                     {L: 1 - step, R: 1 - step},
		{L: -3, R: 3}:                    {L: -1, R: 1},
	} {
		if got := playBack(newRecording(synth.Clip{given, given, given})); !slices.Equal(got, synth.Clip{want, want, want}) {
			t.Errorf("played back %v, want %v", got, want)
		}
	}
}

func TestTakeOrder(t *testing.T) {
	// The takes are told apart by their lengths.
	order := func(inOrder bool, n int) (lengths []int) {
		rng := rand.New(rand.NewPCG(1, 2))
		e := effect{recipe: recipe{inOrder: inOrder}, clips: []recording{{}, {middle: []int16{0}}, {middle: []int16{0, 0}}}}
		for range n {
			lengths = append(lengths, e.nextTake(rng).frames())
		}
		return lengths
	}
	if got, want := order(true, 5), []int{0, 1, 2, 0, 1}; !slices.Equal(got, want) {
		t.Errorf("a tune went %v, want %v", got, want)
	}
	shuffled := order(false, 50)
	if slices.Equal(shuffled[:47], shuffled[3:]) {
		t.Errorf("the takes loop: %v", shuffled)
	}
	if len(slices.Compact(shuffled)) != 50 {
		t.Error("a take was played twice running")
	}
}

func BenchmarkRenderEffects(b *testing.B) {
	for b.Loop() {
		new(bank).fill()
	}
}
