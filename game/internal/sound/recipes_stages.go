package sound

import "eaglesnake/internal/audio/synth"

// rush lasts twice as long as the gap between two, so that they join into one wind.
func rush(t take) synth.Wave {
	band := synth.Contour(1, t.near(600, 0.2), t.near(1100, 0.2), t.near(700, 0.2))
	return synth.Noise(t.Rand, 1).BandPass(band, 1.4).Shape(-13, -2, 0, -5, -30).Sustain(0.004, 0.2)
}

// fuelBlast is the whump of something that is all fuel, and the rubble that comes down after it.
func fuelBlast(t take) synth.Wave {
	whump := synth.Noise(t.Rand, 0.7).LowPass(synth.Contour(0.7, 900, 2200, 700, 250)).Decay(0.008).Drive(3)
	rubble := synth.Crackle(t.Rand, 0.5, synth.Glide(260, 30, 0.15)).BandPass(synth.Steady(1300), 1).Decay(0.02)
	return synth.Mix(whump.At(0, 0), synth.Sine(0.3, synth.Glide(150, 55, 0.05)).Decay(0.003).Drive(3).At(0, -7), rubble.At(0.18, -8))
}

// torpedo is a hull ringing under water, and the spray falling back.
func torpedo(t take) synth.Wave {
	spray := synth.Noise(t.Rand, 0.7).BandPass(synth.Glide(900, 2600, 0.2), 0.8).Shape(-10, 0, -8, -30).Sustain(0.02, 0.2)
	return synth.Mix(panel(t, 0.6, 310).Drive(4).LowPass(synth.Steady(1600)).At(0, 0), spray.At(0.05, -5))
}

func shipsHorn(take) synth.Wave {
	pipe := func(hz float64) synth.Wave {
		return synth.Saw(0.6, synth.Glide(0.95*hz, hz, 0.03)).BandPass(synth.Steady(700), 0.8).Sustain(0.02, 0.15)
	}
	return synth.Mix(pipe(hwang/2).At(0, 0), pipe(im/2).At(0, 0))
}

// secret is five bells that ask a question.
func secret(take) synth.Wave {
	var layers []synth.Layer
	for i, hz := range []float64{2 * nam, 2 * jung, 4 * hwang, 2 * im, 4 * tae} {
		layers = append(layers, synth.Bell(0.6, hz).At(0.1*float64(i), 0))
	}
	return synth.Mix(layers...).LowPass(synth.Steady(8000))
}

// blackout is a breaker tripping, and turbines running down.
func blackout(t take) synth.Wave {
	turbine := synth.Saw(1.4, synth.Glide(900, 50, 0.35)).BandPass(synth.Glide(1800, 300, 0.5), 1).Shape(0, -2, -8, -30).Sustain(0.01, 0.3)
	return synth.Mix(panel(t, 0.2, 520).Drive(3).At(0, 0), turbine.At(0.04, -1))
}

func squelch(t take) synth.Wave {
	static := synth.Noise(t.Rand, 0.09).BandPass(synth.Steady(1900), 2).Roughen(t.Rand, 200).Sustain(0.002, 0.02)
	return synth.Mix(static.At(0, 0), synth.Sine(0.05, synth.Steady(4*im)).Sustain(0.003, 0.02).At(0.09, -6))
}
