package sound

import (
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/synth"
)

// rustle is scales brushing dry leaves.
func rustle(t take) synth.Wave {
	brush := synth.Noise(t.Rand, 0.11).BandPass(synth.Glide(t.near(1300, 0.2), 2600, 0.05), 1.2).Roughen(t.Rand, 120).Decay(0.018)
	leaves := synth.Crackle(t.Rand, 0.12, synth.Steady(260)).BandPass(synth.Steady(t.near(4200, 0.15)), 1.2).Decay(0.02)
	return synth.Mix(brush.At(0, 0), leaves.At(0, -2)).LowPass(synth.Steady(7000))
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
		band.Jing(2.2, synth.Glide(hyeop/2, hwang/2, 0.35)).At(0.1, 0),
	)
}

// topple is a rival's fall: a knock, and a small gong that rises, since the news is good.
func topple(t take) synth.Wave {
	scatter := synth.Crackle(t.Rand, 0.35, synth.Glide(220, 40, 0.08)).BandPass(synth.Steady(2400), 1.5).Decay(0.01)
	return synth.Mix(
		band.Kung(t.Rand).At(0, -3),
		band.Deok(t.Rand).At(0, -1),
		scatter.At(0.03, -8),
		band.Jing(0.9, synth.Glide(jung, im, 0.06)).At(t.near(0.06, 0.2), 0),
	)
}

// swap is a swish out and back between two bars an octave apart.
func swap(t take) synth.Wave {
	return synth.Mix(
		woodBar(t, 0.16, 2*im).At(0, -2),
		swish(t, 0.26, synth.Contour(0.26, 900, t.near(3400, 0.15), 700)).At(0, -2),
		woodBar(t, 0.28, im).At(0.2, 0),
	)
}

// escape is scales grazing stone, and a quick breath of relief on the flute.
func escape(t take) synth.Wave {
	graze := synth.Noise(t.Rand, 0.14).BandPass(synth.Glide(2200, t.near(4600, 0.15), 0.04), 2).Roughen(t.Rand, 200).Decay(0.004)
	return synth.Mix(
		graze.LowPass(synth.Steady(7000)).At(0, 0),
		daegeum(t, 0.22, synth.Glide(2*jung, 4*hwang, 0.02)).At(0.03, -4),
	)
}

// triumph sweeps the strings and rests on the fifth, from which the jingle that follows sets out.
func triumph(t take) synth.Wave {
	const strings, sweep = 10, 0.42
	layers := []synth.Layer{band.Deok(t.Rand).At(0, -6)}
	for i := range strings {
		along := float64(i) / strings
		layers = append(layers, gayageum(t, 0.5, pyeongjo(i)).At(sweep*along, -7+4*along))
	}
	return synth.Mix(append(layers,
		band.Kung(t.Rand).At(sweep, -5),
		gayageum(t, 1.1, hwang).At(sweep, -4),
		daegeum(t, 0.85, synth.Glide(2*nam, 4*hwang, 0.02)).At(sweep, -8),
		daegeum(t, 0.85, synth.Steady(2*im)).At(sweep, -11),
		synth.Bell(1, 4*hwang).At(sweep, -5),
		synth.Bell(0.8, 4*im).At(sweep+0.14, -10),
	)...)
}

// roundOver is three claps of the bak, the wooden clapper that ends a court piece, and the drum.
// A death comes in the same tick, so the weight falls after that has been heard.
func roundOver(t take) synth.Wave {
	const beat = 0.22
	return synth.Mix(
		bak(t).At(0, -5),
		bak(t).At(beat, -3),
		bak(t).At(2*beat, 0),
		band.Kung(t.Rand).At(3*beat, -4),
		gayageum(t, 1.1, hwang).At(3*beat, -3),
		gayageum(t, 1, im).At(3.1*beat, -4),
		gayageum(t, 1, 2*hwang).At(3.2*beat, -5),
	)
}

// swish is air that swells and dies away about a moving pitch.
func swish(t take, seconds float64, centre synth.Curve) synth.Wave {
	return synth.Noise(t.Rand, seconds).BandPass(centre, 3).LowPass(synth.Steady(6000)).Sustain(0.35*seconds, 0.6*seconds)
}
