package sound

import "eaglesnake/internal/audio/synth"

// The second weapons repeat for as long as focus is held, so each is short and keeps to its own part of the spectrum.

// lockOn is one dry pip.
func lockOn(t take) synth.Wave {
	return synth.Harmonics(0.05, synth.Steady(t.near(8*hwang, 0.002)), 0, -20, -12).Sustain(0.002, 0.03)
}

// sear is a hum that lasts just until the next, so that a held ray is one sound.
func sear(t take) synth.Wave {
	const seconds = 0.16
	hum := synth.Saw(seconds, synth.Steady(jung)).BandPass(synth.Steady(t.near(1300, 0.1)), 1.5)
	hiss := synth.Crackle(t.Rand, seconds, synth.Steady(1200)).BandPass(synth.Steady(2800), 1.2)
	return synth.Mix(hum.At(0, 0), hiss.At(0, -5)).LowPass(synth.Steady(5000)).Sustain(0.012, 0.07)
}

// slug is a heavy thud, and the breech closing after it.
func slug(t take) synth.Wave {
	thud := synth.Sine(0.26, synth.Glide(t.near(330, 0.08), 70, 0.025)).Decay(0.001).Drive(4)
	blast := synth.Noise(t.Rand, 0.2).LowPass(synth.Glide(3200, 500, 0.04)).Decay(0.001)
	return synth.Mix(thud.At(0, -7), blast.Drive(2).At(0, 0), panel(t, 0.08, 900).At(0.13, -10))
}

// bomblet is a small, dull burst some way off.
func bomblet(t take) synth.Wave {
	body := synth.Noise(t.Rand, 0.22).BandPass(synth.Glide(t.near(1100, 0.15), 260, 0.04), 0.9).Decay(0.003).Drive(2)
	return synth.Mix(body.At(0, 0), synth.Sine(0.12, synth.Glide(210, 90, 0.02)).Decay(0.002).At(0, -4)).LowPass(synth.Steady(4000))
}

// arc is a spark's snap and buzz.
func arc(t take) synth.Wave {
	buzz := synth.Saw(0.13, synth.Glide(t.near(190, 0.15), 110, 0.05)).Roughen(t.Rand, 300).BandPass(synth.Glide(3200, 1200, 0.04), 1.2).Decay(0.001).Drive(4)
	snap := synth.Crackle(t.Rand, 0.09, synth.Steady(700)).BandPass(synth.Steady(3600), 1).Decay(0.001)
	return synth.Mix(buzz.At(0, 0), snap.At(0, -5)).LowPass(synth.Steady(5500))
}

// pop is a seed case bursting: it rises, where the enemy's volley falls.
func pop(t take) synth.Wave {
	hz := t.near(520, 0.15)
	husk := synth.Noise(t.Rand, 0.04).BandPass(synth.Steady(2200), 1.5).Decay(0.001)
	return synth.Mix(synth.Sine(0.08, synth.Glide(hz, 2.2*hz, 0.02)).Decay(0.002).At(0, 0), husk.At(0, -7))
}
