package sound

import "eaglesnake/internal/synth"

// winJingle skips up pyeongjo in a lilting triple time and lands on a chord.
func winJingle(t take) synth.Wave {
	const beat = 0.105
	return synth.Mix(
		kung(t).At(0, -5),
		gayageum(t, 0.9, hwang).At(0, 0),
		gayageum(t, 0.7, jung).At(2*beat, -1),
		deok(t).At(3*beat, -10),
		gayageum(t, 0.7, nam).At(3*beat, 0),
		gayageum(t, 0.6, im).At(4*beat, -1),
		deok(t).At(5*beat, -13),
		gayageum(t, 0.6, 2*tae).At(5*beat, 0),
		gayageum(t, 0.9, 2*hwang).At(6*beat, 1),

		kung(t).At(8*beat, -4),
		gayageum(t, 1.4, jung/2).At(8*beat, -5),
		gayageum(t, 1.3, hwang).At(8.2*beat, -7),
		gayageum(t, 1.3, nam).At(8.4*beat, -7),
		daegeum(t, 1.05, synth.Glide(2*tae, 2*jung, 0.02)).At(8*beat, -8),
		synth.Bell(1.3, 4*jung).At(8*beat, -14),
	)
}

// loseJingle sighs down gyemyeonjo, bending the third as a singer would.
func loseJingle(t take) synth.Wave {
	const beat = 0.28
	return synth.Mix(
		gayageum(t, 0.9, im).At(0, 0),
		daegeum(t, 0.42, synth.Glide(jung, im, 0.02)).At(0, -8),
		gayageum(t, 0.7, jung).At(1*beat, -2),
		daegeum(t, 0.72, synth.Glide(jung, hyeop, 0.12)).At(1*beat, -8),
		gayageum(t, 0.7, im/2).At(2*beat, -7),

		kung(t).At(3*beat, -7),
		gayageum(t, 1.4, hwang/2).At(3*beat, -3),
		daegeum(t, 1.15, synth.Glide(tae, hwang, 0.04)).At(3*beat, -8),
	)
}

// recordJingle sweeps up the strings into a peal of bells over the gong.
func recordJingle(t take) synth.Wave {
	const beat, sweep = 0.13, 0.36
	var layers []synth.Layer
	run := []float64{hwang, tae, jung, im, nam, 2 * hwang, 2 * tae, 2 * jung}
	for i, hz := range run {
		along := float64(i) / float64(len(run))
		layers = append(layers, gayageum(t, 0.45, hz).At(sweep*along, -5+4*along))
	}
	return synth.Mix(append(layers,
		deok(t).At(sweep, -9),
		synth.Bell(0.9, 2*nam).At(sweep, -4),
		synth.Bell(0.9, 4*hwang).At(sweep+beat, -5),
		deok(t).At(sweep+2*beat, -11),
		synth.Bell(0.9, 2*im).At(sweep+2*beat, -5),
		synth.Bell(0.6, 4*tae).At(sweep+3*beat, -5),

		kung(t).At(sweep+4*beat, -7),
		jing(1.45, synth.Glide(0.98*jung/2, jung/2, 0.1)).At(sweep+4*beat, -6),
		daegeum(t, 1.1, synth.Glide(2*im, 2*nam, 0.02)).At(sweep+4*beat, -12),
		daegeum(t, 1.1, synth.Steady(2*hwang)).At(sweep+4*beat, -13),
		synth.Bell(1.4, 4*jung).At(sweep+4*beat, -3),
		synth.Bell(0.9, 4*nam).At(sweep+6*beat, -11),
		synth.Bell(0.9, 8*hwang).At(sweep+7*beat, -14),
	)...)
}
