package band

import (
	"math/rand/v2"

	"eaglesnake/internal/audio/synth"
)

// An instrument says how a note is made and how it is played.
type instrument struct {
	sound   func(tone) synth.Wave
	loop    float64 // seconds of steady sound that are repeated to hold a note; 0 if it dies away
	release float64 // seconds in which a note that has ended loses half its level
	vibrato float64 // semitones
	room    float64 // the share sent to the hall
}

func instruments() map[string]instrument {
	return map[string]instrument{
		"daegeum":     {daegeum, 1, 0.035, 0.22, 0.55},
		"dizi":        {dizi, 1, 0.022, 0.16, 0.45},
		"haegeum":     {haegeum, 1, 0.025, 0.28, 0.4},
		"erhu":        {erhu, 1, 0.035, 0.25, 0.5},
		"taepyeongso": {taepyeongso, 1, 0.018, 0.2, 0.35},
		"piri":        {piri, 1, 0.022, 0.22, 0.4},
		"horn":        {horn, 2, 0.04, 0.07, 0.5},
		"brass":       {brass, 2, 0.022, 0.08, 0.35},
		"strings":     {violins, 2, 0.09, 0.06, 0.6},
		"sheng":       {sheng, 2, 0.08, 0, 0.6},
		"fuzz":        {fuzz, 1, 0.012, 0, 0.12},
		"synthbass":   {synthBass, 1, 0.01, 0, 0},

		"bass":     {bass, 0, 0.018, 0, 0.03},
		"geomungo": {geomungo, 0, 0.06, 0.12, 0.2},
		"gayageum": {gayageum, 0, 0.12, 0.2, 0.4},
		"guzheng":  {guzheng, 0, 0.2, 0.08, 0.5},
		"pipa":     {pipa, 0, 0.05, 0.08, 0.35},
		"yanggeum": {yanggeum, 0, 0.11, 0, 0.45},
		"marimba":  {marimba, 0, 0.12, 0, 0.35},
		"keys":     {keys, 0, 0.06, 0, 0.45},
		"bells":    {func(t tone) synth.Wave { return synth.Bell(2, t.hz) }, 0, 0.3, 0, 0.7},
	}
}

// A tone is the order for one sample.
type tone struct {
	rng     *rand.Rand
	hz      float64
	seconds float64 // for an instrument that holds its notes
	grain   float64 // hertz; only its multiples come round in step with the loop
}

func (t tone) pitch() synth.Curve { return synth.Steady(t.hz) }
func (t tone) saw() synth.Wave    { return synth.Saw(t.seconds, t.pitch()) }
func (t tone) noise() synth.Wave  { return synth.Noise(t.rng, t.seconds) }

// tap is the noise of a finger, a pick or a tongue.
func (t tone) tap(seconds, hz float64) synth.Wave {
	return synth.Noise(t.rng, seconds).BandPass(synth.Steady(hz), 1.2).Decay(seconds / 12)
}
