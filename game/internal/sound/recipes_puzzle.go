package sound

import "eaglesnake/internal/audio/synth"

// creep is one soft step.
func creep(t take) synth.Wave {
	return synth.Noise(t.Rand, 0.07).BandPass(synth.Glide(t.near(900, 0.2), 1700, 0.03), 2).Roughen(t.Rand, 110).Decay(0.008)
}

// shove is a stone scraping one cell along.
func shove(t take) synth.Wave {
	scrape := synth.Noise(t.Rand, 0.14).BandPass(synth.Glide(480, 640, 0.06), 2.5).Roughen(t.Rand, 80).Drive(2).Sustain(0.008, 0.05)
	return synth.Mix(scrape.At(0, 0), woodBar(t, 0.07, hwang).At(0.11, -5))
}

// balk is a nose against something that will not move.
func balk(t take) synth.Wave { return woodBar(t, 0.08, hwang).LowPass(synth.Steady(1200)) }

// unwind is a step played backwards.
func unwind(take) synth.Wave { return synth.Sine(0.09, synth.Glide(4*hwang, 2*im, 0.03)).Decay(0.004) }

// shut is gates springing up.
func shut(t take) synth.Wave { return synth.Mix(latch(t, 700).At(0, -2), latch(t, 1050).At(0.07, 0)) }

// press is a plate going down, and its gates with it.
func press(t take) synth.Wave {
	return synth.Mix(latch(t, 1400).At(0, -2), woodBar(t, 0.16, 2*im).At(0.05, 0))
}
