package sound

import "eaglesnake/internal/audio/synth"

// cannon is heard nine times a second, so it is nearly over before the next
// and spends little energy above 2 kHz, where the ear tires first.
func cannon(t take) synth.Wave {
	thump := synth.Sine(0.11, synth.Glide(t.near(330, 0.08), 85, 0.009)).Decay(0.001).Drive(2)
	bark := synth.Noise(t.Rand, 0.1).BandPass(synth.Glide(t.near(1700, 0.1), 480, 0.012), 1.6).Decay(0.001).Drive(2.5)
	snap := synth.Noise(t.Rand, 0.014).BandPass(synth.Steady(3200), 0.8).Decay(0.0005)
	bolt := synth.Noise(t.Rand, 0.02).BandPass(synth.Steady(t.near(1300, 0.1)), 5).Decay(0.001)
	return synth.Mix(
		thump.At(0, -3),
		bark.At(0, 0),
		snap.At(0, -7),
		bolt.At(t.near(0.052, 0.1), -13),
	).LowPass(synth.Steady(6000))
}

func ricochet(t take) synth.Wave {
	spark := synth.Noise(t.Rand, 0.03).BandPass(synth.Steady(4500), 0.8).Decay(0.0005)
	dent := synth.Sine(0.05, synth.Glide(700, 280, 0.008)).Decay(0.001)
	return synth.Mix(
		panel(t, 0.3, t.near(980, 0.16)).Drive(2.5).At(0, 0),
		spark.At(0, -2),
		dent.At(0, -4),
	).LowPass(synth.Steady(7000))
}

func explosion(t take) synth.Wave {
	return synth.Mix(
		blast(t, t.near(0.9, 0.12)).At(0, 0),
		blast(t, 0.4).At(t.near(0.09, 0.3), -8),
		debris(t, 1.1, 4).At(0.14, -7),
	)
}

// collision ends in a cockpit alarm, whose clear pitch is heard through the
// noise of any battle.
func collision(t take) synth.Wave {
	tear := synth.Noise(t.Rand, 0.35).BandPass(synth.Glide(3400, 1300, 0.08), 4).
		Roughen(t.Rand, 140).Decay(0.002).Drive(3)
	alarm := func() synth.Wave {
		return synth.Saw(0.11, synth.Glide(1250, 800, 0.06)).BandPass(synth.Steady(1900), 0.9).Sustain(0.004, 0.03)
	}
	return synth.Mix(
		blast(t, 0.45).At(0, -1),
		panel(t, 0.6, t.near(330, 0.08)).Drive(4).At(0, -5),
		tear.At(0.01, -6),
		alarm().At(0.1, -3),
		alarm().At(0.24, -3),
		alarm().At(0.38, -6),
	).Drive(1.2)
}

// wreck is a first blast, a turbine running down, and the tanks going up.
func wreck(t take) synth.Wave {
	engine := synth.Saw(1.5, synth.Glide(1300, 110, 0.35).Vibrato(17, 0.02)).
		LowPass(synth.Steady(2400)).Roughen(t.Rand, 40).Sustain(0.08, 1.1)
	return synth.Mix(
		blast(t, 1.2).At(0, 0),
		panel(t, 0.9, 210).Drive(3).At(0, -10),
		engine.At(0.08, -9),
		blast(t, 0.5).At(0.24, -6),
		blast(t, 2).At(0.55, 0),
		blast(t, 0.8).At(1.25, -11),
		thunder(t, 2.6).At(0.55, -6),
		debris(t, 2.2, 9).At(0.75, -11),
	).Drive(1)
}

// blast is a crack, a shock wave and a ball of fire. The longer, the deeper.
func blast(t take, seconds float64) synth.Wave {
	crack := synth.Noise(t.Rand, 0.06).LowPass(synth.Steady(7000)).Decay(0.0005)
	shock := synth.Sine(0.6*seconds, synth.Glide(t.near(190, 0.1), 46, 0.035*seconds)).Decay(0.002).Drive(2)
	fire := synth.Noise(t.Rand, seconds).LowPass(synth.Glide(3800, 320, 0.08*seconds)).
		Roughen(t.Rand, 70).Decay(0.004).Drive(3)
	return synth.Mix(crack.At(0, -4), shock.At(0, -3), fire.At(0, 0)).HighPass(synth.Steady(35))
}

// debris is grit that thins out, with a few shards of metal in it.
func debris(t take, seconds float64, shards int) synth.Wave {
	grit := synth.Crackle(t.Rand, seconds, synth.Glide(260, 25, seconds/6)).
		BandPass(synth.Glide(2600, 1200, seconds/2), 1).Decay(0.08).Drive(2.5)
	layers := []synth.Layer{grit.At(0, 0)}
	for range shards {
		late := t.Float64()
		layers = append(layers, panel(t, 0.12, t.near(2000, 0.4)).At(seconds*(0.1+0.55*late), -4-12*late))
	}
	return synth.Mix(layers...).LowPass(synth.Steady(4500))
}

// panel strikes a sheet of metal, somewhere different each time.
func panel(t take, seconds, hz float64) synth.Wave {
	var modes []synth.Mode
	for i, ratio := range []float64{1, 1.41, 1.93, 2.38, 2.97, 3.62, 4.5, 5.7} {
		modes = append(modes, synth.Mode{
			Ratio: t.near(ratio, 0.04),
			Level: -1.3*float64(i) - 5*t.Float64(),
			Life:  t.near(0.8, 0.25) / (1 + 0.15*float64(i)),
		})
	}
	return synth.Strike(seconds, synth.Steady(hz), modes)
}
