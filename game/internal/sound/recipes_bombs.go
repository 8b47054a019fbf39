package sound

import (
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/synth"
)

// bombSeconds is about as long as a bomb is seen to last.
const bombSeconds = 1.9

// pillar is a great open chord that swells out of a blast.
func pillar(t take) synth.Wave {
	layers := []synth.Layer{thunder(t, 0.9).At(0, 0)}
	for i, hz := range []float64{hwang / 2, im / 2, hwang, im, 2 * hwang} {
		voice := synth.Saw(bombSeconds, synth.Glide(0.7*hz, hz, 0.04).Vibrato(6, 0.004)).LowPass(synth.Contour(bombSeconds, 900, 3600, 3000, 600))
		layers = append(layers, voice.Sustain(0.03, 0.7).At(0, -7-float64(i)))
	}
	return synth.Mix(layers...).Drive(1.3)
}

// flock is a clap, a rush of paper wings, and the zither running up among them.
func flock(t take) synth.Wave {
	wings := synth.Noise(t.Rand, bombSeconds).BandPass(synth.Contour(bombSeconds, 700, 1900, 2600), 0.9).
		Tremolo(synth.Contour(bombSeconds, 13, 24), 0.8).Shape(0, 0, -4, -20).Sustain(0.02, 0.4)
	layers := []synth.Layer{bak(t).At(0, 0), band.Kung(t.Rand).At(0, 0), wings.At(0, -3)}
	for step := range 12 {
		layers = append(layers, gayageum(t, 0.45, pyeongjo(step)).At(0.05+0.1*float64(step), -4))
	}
	return synth.Mix(layers...).Drive(1.5).LowPass(synth.Steady(6500))
}

// nova is one deep blow, and the fire that rolls out from it.
func nova(t take) synth.Wave {
	blow := synth.Sine(1.2, synth.Glide(260, 44, 0.08)).Decay(0.002).Drive(5)
	fire := synth.Noise(t.Rand, bombSeconds).LowPass(synth.Contour(bombSeconds, 4200, 1300, 1800, 700, 200)).Roughen(t.Rand, 45).Shape(0, -3, -3, -10, -30).Sustain(0.003, 0.3)
	return synth.Mix(blow.At(0, -2), fire.At(0, 0)).Drive(2)
}

// vortex is a gale that whistles round faster and faster.
func vortex(t take) synth.Wave {
	round := synth.Contour(bombSeconds, 350, 900, 500, 1300, 700, 1700, 1000, 2200, 500)
	gale := synth.Noise(t.Rand, bombSeconds).BandPass(round, 1.2)
	whistle := synth.Noise(t.Rand, bombSeconds).BandPass(round.Times(1.5), 14)
	wind := synth.Mix(gale.At(0, 0), whistle.At(0, -2)).Sustain(0.04, 0.5)
	return synth.Mix(thunder(t, 0.7).At(0, -2), wind.At(0, 0)).Drive(1.5).LowPass(synth.Steady(6000))
}

// thunderhead is four cracks over one long roll.
func thunderhead(t take) synth.Wave {
	layers := []synth.Layer{thunder(t, bombSeconds).At(0, 0)}
	for i, at := range []float64{0, 0.33, 0.75, 1.17} {
		crack := synth.Crackle(t.Rand, 0.4, synth.Glide(6000, 200, 0.05)).LowPass(synth.Glide(6000, 900, 0.08)).Decay(0.001).Drive(6)
		layers = append(layers, crack.At(at, -float64(i)))
	}
	return synth.Mix(layers...).Drive(1.5).LowPass(synth.Steady(7000))
}
