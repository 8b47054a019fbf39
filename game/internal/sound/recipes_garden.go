package sound

import (
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/synth"
)

// portal is a wavering tone that dives into one well and springs from the other.
func portal(t take) synth.Wave {
	const seconds = 0.34
	dive := synth.Contour(seconds, 2*im, im, hwang, 2*hwang, 2*im, 4*hwang)
	return synth.Mix(
		synth.Sine(seconds, dive).Tremolo(synth.Steady(t.near(30, 0.15)), 0.6).Sustain(0.008, 0.15).At(0, 0),
		synth.Sine(seconds, dive.Times(1.5)).Sustain(0.05, 0.15).At(0, -10),
		swish(t, seconds, dive.Times(3)).At(0, -6),
		synth.Bell(0.5, 4*hwang).At(0.27, -7),
	)
}

// unlock is a key's jingle, the two clicks of a lock, and gates that rattle down and land.
func unlock(t take) synth.Wave {
	ratchet := synth.Noise(t.Rand, 0.45).BandPass(synth.Glide(900, 420, 0.2), 3).Tremolo(synth.Glide(30, 18, 0.2), 0.95).Sustain(0.04, 0.1)
	return synth.Mix(
		synth.Bell(0.5, 4*im).At(0, -4),
		synth.Bell(0.6, 8*hwang).At(0.05, -5),
		latch(t, 1500).At(0.13, -3),
		latch(t, 1050).At(0.21, 0),
		ratchet.At(0.26, -5),
		band.Kung(t.Rand).At(0.68, -5),
		woodBar(t, 0.4, hwang).At(0.68, -3),
		woodBar(t, 0.4, im).At(0.69, -6),
	)
}

func latch(t take, hz float64) synth.Wave {
	bolt := synth.Strike(0.09, synth.Steady(hz), []synth.Mode{{Ratio: 1, Life: 1}, {Ratio: 1.7, Level: -3, Life: 0.7}, {Ratio: 2.9, Level: -6, Life: 0.5}})
	return synth.Mix(bolt.At(0, 0), synth.Noise(t.Rand, 0.02).BandPass(synth.Steady(3500), 1).Decay(0.0005).At(0, -4))
}

// boulder is stone grinding upward and settling with a knock.
func boulder(t take) synth.Wave {
	grind := synth.Noise(t.Rand, 0.28).BandPass(synth.Glide(330, 700, 0.12), 2).Roughen(t.Rand, 70).Drive(2).Sustain(0.02, 0.1)
	knock := synth.Strike(0.2, synth.Glide(t.near(330, 0.1), 240, 0.015), band.Membrane()).Drive(2)
	grit := synth.Crackle(t.Rand, 0.3, synth.Glide(260, 40, 0.07)).BandPass(synth.Steady(2100), 1.4).Decay(0.01)
	return synth.Mix(grind.LowPass(synth.Steady(2500)).At(0, -3), knock.At(0.22, 0), grit.At(0.23, -6))
}

// surge is the shawm's two-note alarm over a wave that breaks and bubbles.
func surge(t take) synth.Wave {
	wave := synth.Noise(t.Rand, 1.1).BandPass(synth.Contour(1.1, 400, 1500, 2200, 1100, 700), 0.9).Roughen(t.Rand, 25)
	layers := []synth.Layer{
		band.Kung(t.Rand).At(0, -5),
		taepyeongso(0.16, synth.Steady(2*hyeop)).At(0, 0),
		taepyeongso(0.3, synth.Glide(2*hyeop, 2*hwang, 0.012)).At(0.18, 0),
		wave.LowPass(synth.Steady(5000)).Sustain(0.3, 0.7).At(0, -2),
	}
	for i := range 7 {
		hz := t.near(600, 0.4)
		bubble := synth.Sine(0.08, synth.Glide(hz, 2*hz, 0.04)).Decay(0.003)
		layers = append(layers, bubble.At(t.near(0.5+0.08*float64(i), 0.06), -8-float64(i)))
	}
	return synth.Mix(layers...)
}
