package band

import (
	"math"

	"eaglesnake/internal/audio/synth"
)

// daegeum is the large bamboo flute, with breath in it and a membrane that buzzes.
func daegeum(t tone) synth.Wave {
	return synth.Mix(
		synth.Harmonics(t.seconds, t.pitch(), 0, -10, -12, -23, -25).At(0, 0),
		t.saw().BandPass(synth.Steady(2300), 2).LowPass(synth.Steady(4500)).At(0, -16),
		t.noise().BandPass(t.pitch(), 10).At(0, -17),
		t.noise().BandPass(synth.Steady(2400), 1.5).At(0, -29),
		t.tap(0.15, 1800).At(0, -14),
	).Sustain(0.05, 0)
}

// dizi is the smaller flute: quick and bright.
func dizi(t tone) synth.Wave {
	return synth.Mix(
		synth.Harmonics(t.seconds, t.pitch(), 0, -7, -11, -19, -19, -27).At(0, 0),
		t.saw().BandPass(synth.Steady(3800), 2).LowPass(synth.Steady(6500)).At(0, -18),
		t.noise().BandPass(t.pitch(), 12).At(0, -21),
		t.tap(0.06, 3000).At(0, -12),
	).Sustain(0.018, 0)
}

// bowed is a string heard through the three resonances of a small body.
func bowed(t tone, low, middle, high float64) synth.Wave {
	return synth.Mix(
		t.saw().LowPass(synth.Steady(low)).At(0, 0),
		t.saw().BandPass(synth.Steady(middle), 3).At(0, -2),
		t.saw().BandPass(synth.Steady(high), 4).At(0, -8),
		t.noise().BandPass(synth.Steady(high), 2).At(0, -28),
	).LowPass(synth.Glide(1500, 5200, 0.03))
}

// haegeum is the Korean fiddle, thin and nasal; erhu is its rounder cousin.
func haegeum(t tone) synth.Wave { return bowed(t, 700, 1500, 3000).Sustain(0.025, 0) }
func erhu(t tone) synth.Wave    { return bowed(t, 1100, 950, 2300).Sustain(0.05, 0) }

// taepyeongso is the shawm of the military band.
func taepyeongso(t tone) synth.Wave {
	return synth.Mix(
		t.saw().BandPass(synth.Glide(800, 1400, 0.012), 1.6).Drive(1.5).At(0, 0),
		t.saw().BandPass(synth.Steady(2900), 3).At(0, -8),
		synth.Harmonics(t.seconds, t.pitch(), 0, -5).At(0, -5),
	).LowPass(synth.Steady(5000)).Sustain(0.01, 0)
}

// piri is the bamboo oboe, dark and throaty.
func piri(t tone) synth.Wave {
	return synth.Mix(
		synth.Harmonics(t.seconds, t.pitch(), 0, -8, -1, -11, -7, -17, -14).Drive(1.2).At(0, 0),
		t.saw().BandPass(synth.Steady(2000), 2.5).At(0, -8),
		t.noise().BandPass(synth.Steady(1800), 2).At(0, -28),
	).LowPass(synth.Glide(1200, 4500, 0.02)).Sustain(0.018, 0)
}

// ensemble is three players, a little apart in pitch and time.
func ensemble(t tone, apart float64) synth.Wave {
	off := max(1, math.Round(t.hz*apart/t.grain)) * t.grain
	return synth.Mix(
		t.saw().At(0, 0),
		synth.Saw(t.seconds, synth.Steady(t.hz+off)).At(0.008*t.rng.Float64(), -6),
		synth.Saw(t.seconds, synth.Steady(t.hz-off-t.grain)).At(0.008*t.rng.Float64(), -7),
	)
}

func brass(t tone) synth.Wave {
	bright := 1500 + 2.5*t.hz
	return ensemble(t, 0.002).LowPass(synth.Contour(0.2, 500, 1.7*bright, 1.4*bright, 1.15*bright, bright)).Sustain(0.012, 0)
}

func horn(t tone) synth.Wave {
	return ensemble(t, 0.001).LowPass(synth.Glide(300, 600+1.6*t.hz, 0.025)).Sustain(0.035, 0)
}

func violins(t tone) synth.Wave {
	return ensemble(t, 0.004).LowPass(synth.Steady(1500+2*t.hz)).Sustain(0.08, 0)
}

// sheng is the mouth organ: pairs of free reeds that beat slowly.
func sheng(t tone) synth.Wave {
	return synth.Mix(
		synth.Harmonics(t.seconds, t.pitch(), 0, -9, -9, -19, -17, -28, -27).At(0, 0),
		synth.Harmonics(t.seconds, synth.Steady(t.hz+t.grain), 0, -7, -16).At(0, -10),
	).Sustain(0.2, 0)
}

// fuzz is a note and its fifth through an overdriven amplifier.
func fuzz(t tone) synth.Wave {
	fifth := synth.Saw(t.seconds, synth.Steady(math.Round(1.5*t.hz/t.grain)*t.grain))
	return synth.Mix(t.saw().At(0, 0), fifth.At(0, -3)).LowPass(synth.Steady(1400)).Drive(7).
		HighPass(synth.Steady(160)).LowPass(synth.Glide(4200, 2000, 0.04)).LowPass(synth.Steady(4000)).Sustain(0.003, 0)
}

func synthBass(t tone) synth.Wave {
	return synth.Mix(
		t.saw().LowPass(synth.Glide(2600, 520, 0.03)).At(0, 0),
		synth.Sine(t.seconds, t.pitch()).At(0, -7),
	).Drive(1.4).Sustain(0.003, 0)
}
