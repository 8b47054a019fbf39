package sound

import "eaglesnake/internal/audio/synth"

// crunch is the skin breaking, the flesh giving way and a drop of juice.
func crunch(t take) synth.Wave {
	skin := synth.Crackle(t.Rand, 0.06, synth.Steady(700)).BandPass(synth.Steady(t.near(3000, 0.15)), 1.2).Decay(0.001)
	flesh := synth.Crackle(t.Rand, 0.15, synth.Glide(600, 120, 0.04)).BandPass(synth.Glide(2300, 900, 0.05), 1.6).Decay(0.008)
	juice := synth.Sine(0.06, synth.Glide(t.near(380, 0.15), 1300, 0.03)).Decay(0.004)
	chew := synth.Mix(skin.At(0, 0), flesh.At(t.near(0.04, 0.2), 0)).Drive(2).LowPass(synth.Steady(6500))
	return synth.Mix(chew.At(0, 0), juice.At(0.015, -8))
}

// bitePhrase is the tune that eating plays, a note to a bite. It climbs, and
// its end leads back to its start.
func bitePhrase() []float64 {
	return []float64{hwang, jung, im, nam, im, 2 * hwang, 2 * tae, 2 * hwang, nam, im, jung, tae}
}

func bite(t take) synth.Wave {
	return synth.Mix(crunch(t).At(0, -2), gayageum(t, 1.1, bitePhrase()[t.number]).At(0.025, 0))
}

// A chain climbs a ladder of notes. A bell marks the top of each flight, where
// the chain's multiplier rises.
const ladderRungs, flightRungs = 12, 3

// rung returns the place on the ladder, from 1, of a chain of that length. A
// chain that outgrows the ladder goes round its last flight.
func rung(chain int) int {
	return min(chain, ladderRungs-flightRungs+1+(chain-1)%flightRungs)
}

func chainBite(t take) synth.Wave {
	hz := pyeongjo(t.number)
	layers := []synth.Layer{crunch(t).At(0, -2), gayageum(t, 1, hz).At(0.025, 0)}
	if (t.number+1)%flightRungs == 0 {
		layers = append(layers, synth.Bell(0.7, 2*hz).At(0.13, -5))
	}
	return synth.Mix(layers...)
}

// nibble is a bite heard across the garden: dull, and with no tune to muddle the player's.
func nibble(t take) synth.Wave {
	gulp := synth.Sine(0.12, synth.Glide(t.near(620, 0.1), 300, 0.03)).Decay(0.006)
	return synth.Mix(crunch(t).LowPass(synth.Steady(2000)).At(0, 0), gulp.At(0.06, -4))
}

// peach is a bite that opens into a spread chord and two bells.
func peach(t take) synth.Wave {
	const beat = 0.055
	return synth.Mix(
		crunch(t).At(0, -2),
		gayageum(t, 0.9, jung).At(0.02, -3),
		gayageum(t, 0.9, nam).At(0.02+beat, -3),
		gayageum(t, 0.9, 2*hwang).At(0.02+2*beat, -2),
		gayageum(t, 1, 2*jung).At(0.02+3*beat, 0),
		synth.Bell(0.8, 4*hwang).At(4*beat, -9),
		synth.Bell(0.9, 4*jung).At(6*beat, -7),
	)
}

// shrink is a chili's sizzle, and a run down strings that are damped ever shorter.
func shrink(t take) synth.Wave {
	sizzle := synth.Crackle(t.Rand, 0.7, synth.Glide(2600, 500, 0.15)).BandPass(synth.Glide(6000, 3200, 0.2), 1.5).Drive(2).Decay(0.05)
	layers := []synth.Layer{crunch(t).At(0, -1), sizzle.LowPass(synth.Steady(8000)).At(0.04, -9)}
	for i, hz := range []float64{2 * nam, 2 * jung, 2 * hwang, im, jung} {
		step := float64(i)
		layers = append(layers, gayageum(t, 0.5-0.06*step, hz).At(0.03+0.06*step, -step/2))
	}
	return synth.Mix(layers...)
}

// slow is a cork, a flute that sinks by a fourth, and drips of ice ever further apart.
func slow(t take) synth.Wave {
	cork := synth.Sine(0.09, synth.Glide(300, 760, 0.015)).Decay(0.002)
	return synth.Mix(
		cork.At(0, 0),
		woodBar(t, 0.2, hwang).At(0, -6),
		daegeum(t, 0.85, synth.Glide(2*hwang, im, 0.1)).At(0.05, -4),
		synth.Bell(0.4, 8*hwang).At(0.06, -10),
		synth.Bell(0.45, 4*im).At(0.17, -10),
		synth.Bell(0.5, 4*tae).At(0.35, -11),
		synth.Bell(0.6, 4*hwang).At(0.63, -12),
	)
}

// ripen is a drop of dew. It follows most bites, so it is brief and holds no note.
func ripen(t take) synth.Wave {
	hz := t.near(900, 0.15)
	return synth.Sine(0.1, synth.Glide(hz, 2*hz, 0.03)).Decay(0.008)
}

// wither is a breath that droops, and a dry leaf landing.
func wither(t take) synth.Wave {
	leaf := synth.Crackle(t.Rand, 0.25, synth.Steady(180)).BandPass(synth.Steady(3200), 1.2).Decay(0.03)
	return synth.Mix(
		gayageum(t, 0.3, im).At(0, -5),
		daegeum(t, 0.36, synth.Glide(im, hyeop, 0.08)).At(0, 0),
		leaf.At(0.2, -5),
	)
}
