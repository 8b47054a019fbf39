package sound

import (
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/synth"
)

// Rewards are all in pyeongjo, so any of them may sound together. Each pickup
// has an instrument of its own: reed, steel and flute.

// power is a reed racing up two octaves.
func power(take) synth.Wave {
	const step = 0.045
	var layers []synth.Layer
	for i, hz := range []float64{jung, nam, 2 * hwang, 2 * jung, 2 * nam, 4 * hwang} {
		layers = append(layers, taepyeongso(1.4*step, synth.Steady(hz)).At(step*float64(i), -1))
	}
	return synth.Mix(append(layers,
		taepyeongso(0.34, synth.Steady(4*jung)).Decay(0).At(6*step, 0),
		taepyeongso(0.34, synth.Steady(2*jung)).Decay(0).At(6*step, -3),
	)...)
}

// supply is a bomb latching into its rack: two clanks, the second heavy and
// ringing.
func supply(t take) synth.Wave {
	const latch = 0.12
	return synth.Mix(
		band.Deok(t.Rand).At(0, -3),
		panel(t, 0.22, 4*hwang).Drive(3).At(0, -2),
		band.Kung(t.Rand).At(latch, -2),
		panel(t, 0.25, 2*jung).Drive(3).At(latch, -4),
		synth.Bell(0.8, 2*jung).At(latch+0.01, -2),
		synth.Bell(0.8, 4*hwang).At(latch+0.02, -3),
	)
}

// repair is a ratchet, and a warm chord on the flute.
func repair(t take) synth.Wave {
	layers := []synth.Layer{
		daegeum(t, 0.55, synth.Glide(im, nam, 0.025)).At(0.06, -2),
		daegeum(t, 0.5, synth.Steady(2*hwang)).At(0.15, -3),
		daegeum(t, 0.48, synth.Glide(2*tae, 2*jung, 0.025)).At(0.24, 0),
	}
	for i := range 4 {
		click := float64(i)
		layers = append(layers, panel(t, 0.04, 1500+150*click).At(0.032*click, -1))
	}
	return synth.Mix(layers...)
}

// medalPhrase is the tune that medals play, a note to each: a ripple that
// climbs and comes back.
func medalPhrase() []float64 {
	return []float64{hwang, tae, jung, im, nam, 2 * hwang, 2 * tae, nam, im, jung}
}

func medal(t take) synth.Wave {
	hz := 4 * medalPhrase()[t.number]
	return synth.Mix(
		synth.Bell(0.04, 2*hz).At(0, -9),
		synth.Bell(0.22, hz).At(0.006, 0),
	).LowPass(synth.Steady(8000))
}

// loopReady is two bells, an octave apart and too quick to be a message.
func loopReady(take) synth.Wave {
	return synth.Mix(
		synth.Bell(0.25, 2*jung).At(0, -1),
		synth.Bell(0.5, 4*jung).At(0.07, 0),
		synth.Bell(0.4, 8*hwang).At(0.07, -8),
	)
}

// bonus is a snap of the drum and a flourish on the zither.
func bonus(t take) synth.Wave {
	const beat = 0.075
	return synth.Mix(
		band.Deok(t.Rand).At(0, -5),
		gayageum(t, 0.35, 2*hwang).At(0, -1),
		gayageum(t, 0.35, 2*tae).At(beat, -1),
		gayageum(t, 0.35, 2*jung).At(2*beat, 0),
		band.Deok(t.Rand).At(4*beat, -6),
		gayageum(t, 0.7, 2*nam).At(4*beat, 0),
		gayageum(t, 0.7, jung).At(4*beat, -4),
		synth.Bell(0.7, 4*hwang).At(4*beat, -5),
	)
}

// fumble is a medal's bell, damped, and falling out of the scale.
func fumble(t take) synth.Wave {
	return synth.Mix(woodBar(t, 0.15, 2*jung).At(0, 0), woodBar(t, 0.15, 1.41*jung).At(0.09, -1), woodBar(t, 0.3, 0.94*jung).At(0.18, 0))
}

// cash is a shower of coins that climbs to a chord.
func cash(t take) synth.Wave {
	const coins, step = 9, 0.03
	layers := []synth.Layer{band.Deok(t.Rand).At(0, -4), synth.Bell(0.7, 2*hwang).At(coins*step, 0), synth.Bell(0.7, 4*im).At(coins*step, -2)}
	for i := range coins {
		layers = append(layers, synth.Bell(0.16, 2*pyeongjo(i+2)).At(step*float64(i), -3))
	}
	return synth.Mix(layers...).LowPass(synth.Steady(8000))
}

// flawless rings out after the blast of the break has passed.
func flawless(t take) synth.Wave {
	return synth.Mix(
		synth.Bell(0.3, 4*hwang).At(0, -6),
		daegeum(t, 0.2, synth.Steady(2*im)).At(0.25, -2),
		daegeum(t, 0.5, synth.Glide(2*nam, 4*hwang, 0.03)).At(0.4, 0),
		synth.Bell(0.6, 4*hwang).At(0.42, -3),
	)
}
