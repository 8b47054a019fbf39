package sound

import "eaglesnake/internal/audio/synth"

// charm is three small bells, upward.
func charm(take) synth.Wave {
	return synth.Mix(synth.Bell(0.15, 4*jung).At(0, -3), synth.Bell(0.15, 4*nam).At(0.05, -2), synth.Bell(0.25, 8*hwang).At(0.1, 0))
}

// shatter is a glazed pot breaking.
func shatter(t take) synth.Wave {
	shards := synth.Crackle(t.Rand, 0.25, synth.Glide(400, 40, 0.06)).BandPass(synth.Steady(3800), 2).Decay(0.005)
	return synth.Mix(latch(t, 2200).At(0, 0), shards.At(0.01, -2))
}

// plop is a seedpod let fall.
func plop(t take) synth.Wave {
	return synth.Sine(0.12, synth.Glide(t.near(1100, 0.1), 420, 0.03)).Decay(0.002)
}
