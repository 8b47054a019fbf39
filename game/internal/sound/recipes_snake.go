package sound

import "eaglesnake/internal/synth"

// rustle is scales brushing dry leaves.
func rustle(t take) synth.Wave {
	brush := synth.Noise(t.Rand, 0.11).BandPass(synth.Glide(t.near(1300, 0.2), 2600, 0.05), 1.2).Roughen(t.Rand, 120).Decay(0.018)
	leaves := synth.Crackle(t.Rand, 0.12, synth.Steady(260)).BandPass(synth.Steady(t.near(4200, 0.15)), 1.2).Decay(0.02)
	return synth.Mix(brush.At(0, 0), leaves.At(0, -2)).LowPass(synth.Steady(7000))
}

// bitePhrase is the tune that eating plays, a note to a bite. It climbs, and
// its end leads back to its start.
func bitePhrase() []float64 {
	return []float64{hwang, jung, im, nam, im, 2 * hwang, 2 * tae, 2 * hwang, nam, im, jung, tae}
}

// bite is the skin breaking, the flesh giving way, a drop of juice and a note.
func bite(t take) synth.Wave {
	skin := synth.Crackle(t.Rand, 0.06, synth.Steady(700)).BandPass(synth.Steady(t.near(3000, 0.15)), 1.2).Decay(0.001)
	flesh := synth.Crackle(t.Rand, 0.15, synth.Glide(600, 120, 0.04)).BandPass(synth.Glide(2300, 900, 0.05), 1.6).Decay(0.008)
	juice := synth.Sine(0.06, synth.Glide(t.near(380, 0.15), 1300, 0.03)).Decay(0.004)
	crunch := synth.Mix(skin.At(0, 0), flesh.At(t.near(0.04, 0.2), 0)).Drive(2).LowPass(synth.Steady(6500))
	return synth.Mix(
		crunch.At(0, -2),
		juice.At(0.015, -10),
		gayageum(t, 1.1, bitePhrase()[t.number]).At(0.025, 0),
	)
}

// bump is a thud, a few pebbles and a gong that sinks by a minor third.
func bump(t take) synth.Wave {
	thud := synth.Sine(0.2, synth.Glide(260, 70, 0.012)).Decay(0.001).Drive(2)
	knock := synth.Noise(t.Rand, 0.12).BandPass(synth.Glide(1100, 380, 0.015), 1.2).Decay(0.001).Drive(2)
	pebbles := synth.Crackle(t.Rand, 0.4, synth.Glide(140, 25, 0.08)).BandPass(synth.Steady(1900), 1.5).Decay(0.02)
	return synth.Mix(
		thud.At(0, -4),
		knock.At(0, -2),
		pebbles.At(0.03, -11),
		jing(2.2, synth.Glide(hyeop/2, hwang/2, 0.35)).At(0.1, 0),
	)
}
