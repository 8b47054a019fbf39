package sound

import (
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/synth"
)

// bigKill is a hull bursting, and its fuel a moment later.
func bigKill(t take) synth.Wave {
	return synth.Mix(
		blast(t, 0.9).At(0, 0),
		panel(t, 0.7, t.near(240, 0.15)).Drive(3).At(0, -9),
		blast(t, 1.3).At(t.near(0.17, 0.2), 0),
		thunder(t, 1.3).At(0.2, -7),
		debris(t, 1.1, 6).At(0.3, -9),
	).Drive(1.1)
}

// phaseBreak is a plate tearing off, and a shower of coins.
func phaseBreak(t take) synth.Wave {
	layers := []synth.Layer{
		blast(t, 0.8).At(0, 0),
		panel(t, 1, 290).Drive(4).At(0, -4),
		groan(t, 0.5, synth.Glide(520, 190, 0.15)).At(0.04, -7),
	}
	for i, hz := range []float64{jung, im, nam, 2 * hwang, 2 * tae, 2 * jung, 2 * im, 2 * nam} {
		step := float64(i)
		layers = append(layers, synth.Bell(0.55, 4*hz).At(0.26+0.06*step, -7-0.6*step))
	}
	return synth.Mix(layers...).LowPass(synth.Steady(9000))
}

// bossDeath is blasts that come closer and closer together, under a rising
// whine that finale cuts off.
func bossDeath(t take) synth.Wave {
	const seconds = 2.45
	whine := synth.Saw(1.3, synth.Contour(1.3, 260, 420, 800, 1600).Vibrato(19, 0.02)).LowPass(synth.Steady(2600))
	layers := []synth.Layer{
		blast(t, 0.9).At(0, 1),
		thunder(t, seconds).At(0.1, -9),
		groan(t, 1.1, synth.Glide(330, 120, 0.5)).At(0.3, -11),
		whine.Shape(-14, -5, 0).Sustain(0.2, 0.05).At(seconds-1.3, -11),
		debris(t, 2.2, 10).At(0.2, -11),
	}
	for i, at := range []float64{0.36, 0.6, 0.95, 1.15, 1.44, 1.62, 1.84, 1.98, 2.11, 2.22} {
		layers = append(layers, blast(t, t.near(0.45, 0.3)).At(at, -3*float64((i+1)%2)))
		if i%3 == 0 {
			layers = append(layers, panel(t, 0.35, t.near(480, 0.4)).Drive(3).At(at, -9))
		}
	}
	return synth.Mix(layers...).Drive(1.2)
}

// finale is the largest blast, its echoes off the hills, and the great gong.
func finale(t take) synth.Wave {
	drop := synth.Sine(1.6, synth.Glide(130, 36, 0.22)).Decay(0.003).Drive(2.5)
	wind := synth.Noise(t.Rand, 2).LowPass(synth.Glide(7000, 500, 0.3)).Comb(synth.Glide(900, 120, 0.4)).
		Roughen(t.Rand, 50).Decay(0.002).Drive(3)
	return synth.Mix(
		blast(t, 2.4).At(0, -2),
		wind.At(0, 0),
		drop.At(0, -8),
		band.Jing(3.4, synth.Glide(1.04*jung/4, jung/4, 0.3)).At(0.05, -9),
		thunder(t, 3.8).At(0.2, -2),
		blast(t, 1).LowPass(synth.Steady(1100)).At(0.85, -6),
		blast(t, 1).LowPass(synth.Steady(700)).At(1.6, -11),
		debris(t, 2.8, 12).At(0.5, -13),
	).Drive(1.5)
}

// carpet is two jets overhead, then their bombs, each farther off than the last.
func carpet(t take) synth.Wave {
	const bombs = 9
	layers := []synth.Layer{
		band.Kung(t.Rand).At(0, -2),
		flyby(t, 0.8, 2100).At(0, -1),
		flyby(t, 0.7, 1600).At(0.1, -6),
		thunder(t, 1.7).At(0.55, -9),
	}
	for i := range bombs {
		far := float64(i) / bombs
		bomb := blast(t, t.near(0.5, 0.2)).LowPass(synth.Steady(6000 - 5600*far))
		layers = append(layers, bomb.At(0.45+1.4*far+0.03*t.Float64(), 3-10*far))
	}
	return synth.Mix(layers...).Drive(1.2)
}

// groan is a girder bending.
func groan(t take, seconds float64, pitch synth.Curve) synth.Wave {
	return synth.Saw(seconds, pitch.Vibrato(11, 0.03)).Roughen(t.Rand, 90).
		BandPass(synth.Steady(1100), 2).Drive(3).Sustain(0.03, 0.6*seconds)
}

// thunder is the rumble that a blast leaves behind.
func thunder(t take, seconds float64) synth.Wave {
	return synth.Noise(t.Rand, seconds).LowPass(synth.Glide(900, 130, 0.23*seconds)).
		HighPass(synth.Steady(35)).Roughen(t.Rand, 13).Sustain(0.15, seconds-0.2)
}
