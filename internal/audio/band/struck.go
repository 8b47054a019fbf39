package band

import "eaglesnake/internal/audio/synth"

// twang is the pitch of a string that starts sharp from being pulled.
func (t tone) twang(sharp float64) synth.Curve { return synth.Glide(t.hz*(1+sharp), t.hz, 0.015) }

// box is the knock of a wooden soundbox.
func box(hz float64) synth.Wave {
	return synth.Strike(0.14, synth.Steady(hz), []synth.Mode{{Ratio: 1, Life: 1}, {Ratio: 2.3, Level: -4, Life: 0.6}})
}

func bass(t tone) synth.Wave {
	return synth.Mix(
		synth.Pluck(2.4, t.twang(0.006), 0.2).LowPass(synth.Glide(1800, 600, 0.08)).At(0, 0),
		synth.Sine(2.2, t.pitch()).Decay(0.004).At(0, -7),
	).Drive(1.6)
}

// geomungo is the bass zither, struck with a bamboo stick.
func geomungo(t tone) synth.Wave {
	return synth.Mix(synth.Pluck(2.4, t.twang(0.02), 0.14).Drive(1.5).At(0, 0), t.tap(0.02, 1400).At(0, -13), box(140).At(0, -14))
}

// gayageum has silk strings, plucked with the flesh of a finger.
func gayageum(t tone) synth.Wave {
	return synth.Mix(
		synth.Pluck(2.4, t.twang(0.012), 0.19).LowPass(synth.Glide(6000, 2000, 0.15)).At(0, 0),
		t.tap(0.02, 2000).At(0, -17), box(190).At(0, -16),
	)
}

// guzheng has steel strings, which ring on, and is played with picks.
func guzheng(t tone) synth.Wave {
	return synth.Mix(synth.Pluck(2.8, t.twang(0.004), 0.12).At(0, 0), t.tap(0.012, 3600).At(0, -17), box(230).At(0, -22))
}

// pipa is the lute, plucked hard by the bridge.
func pipa(t tone) synth.Wave {
	return synth.Mix(synth.Pluck(1.4, t.twang(0.008), 0.11).Drive(1.3).LowPass(synth.Glide(5500, 2600, 0.06)).At(0, 0), t.tap(0.012, 2600).At(0, -15), box(420).At(0, -16))
}

// yanggeum is the hammered dulcimer, whose strings come in courses that are never quite in tune.
func yanggeum(t tone) synth.Wave {
	return synth.Mix(
		synth.Pluck(1.7, t.pitch().Times(0.999), 0.13).At(0, 0),
		synth.Pluck(1.7, t.pitch().Times(1.002), 0.22).At(0.001, -3),
		t.tap(0.01, 2600).At(0, -12),
	)
}

func marimba(t tone) synth.Wave {
	bar := synth.Strike(1, t.pitch(), []synth.Mode{{Ratio: 1, Life: 1}, {Ratio: 4, Level: -9, Life: 0.35}, {Ratio: 9.9, Level: -21, Life: 0.1}})
	return synth.Mix(bar.At(0, 0), t.tap(0.015, 1200).At(0, -14))
}

// keys is an electric piano: a struck tine.
func keys(t tone) synth.Wave {
	return synth.Strike(2.4, t.pitch(), []synth.Mode{
		{Ratio: 1, Life: 1.6}, {Ratio: 2, Level: -8, Life: 1}, {Ratio: 3, Level: -15, Life: 0.6},
		{Ratio: 4, Level: -20, Life: 0.4}, {Ratio: 7, Level: -21, Life: 0.12},
	}).Drive(1)
}
