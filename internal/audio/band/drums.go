package band

import (
	"math/rand/v2"

	"eaglesnake/internal/audio/synth"
)

// A drum is one of the strokes that a drum part may use.
type drum struct {
	strike           func(*rand.Rand) synth.Wave
	level, pan, room float64
}

func drums() map[rune]drum {
	return map[rune]drum{
		'k': {kick, 2, 0, 0.03},
		's': {snare, -2, 0.05, 0.3},
		'h': {cymbal(0.07, 7000), -19, 0.35, 0.1},
		'o': {cymbal(0.35, 6500), -16, 0.35, 0.15},
		'c': {cymbal(2, 3800), -9, -0.3, 0.3},
		't': {tom(165), -2, -0.35, 0.3},
		'm': {tom(110), -1, 0.35, 0.3},
		'u': {buk, 2, 0, 0.35},
		'g': {Kung, -1, -0.2, 0.25},
		'd': {Deok, -6, 0.25, 0.3},
		'j': {func(*rand.Rand) synth.Wave { return Jing(3.5, synth.Glide(101, 103.8, 0.15)) }, -4, -0.1, 0.4},
		'q': {kkwaenggwari, -11, -0.4, 0.25},
		'w': {woodBlock, -9, -0.4, 0.4},
		'z': {shaker, -19, 0.45, 0.2},
		'i': {func(*rand.Rand) synth.Wave { return synth.Bell(1.8, 2489) }, -15, 0.5, 0.7},
	}
}

func kick(rng *rand.Rand) synth.Wave {
	body := synth.Sine(0.26, synth.Glide(190, 50, 0.014)).Decay(0.001).Drive(2)
	beater := synth.Noise(rng, 0.015).BandPass(synth.Steady(2800), 0.8).Decay(0.0005)
	return synth.Mix(body.At(0, 0), beater.At(0, -11))
}

func snare(rng *rand.Rand) synth.Wave {
	skin := synth.Strike(0.2, synth.Glide(260, 185, 0.008), Membrane())
	wires := synth.Noise(rng, 0.22).HighPass(synth.Steady(1100)).LowPass(synth.Steady(7500)).Decay(0.001)
	return synth.Mix(skin.At(0, 0), wires.At(0, -1)).Drive(2)
}

// cymbal is hiss, and the clangour of tones with no common pitch.
func cymbal(seconds, lowest float64) func(*rand.Rand) synth.Wave {
	return func(rng *rand.Rand) synth.Wave {
		layers := []synth.Layer{synth.Noise(rng, seconds).At(0, 0)}
		for _, hz := range []float64{317, 463, 587, 821} {
			layers = append(layers, synth.Saw(seconds, synth.Steady(hz)).At(0, -2))
		}
		return synth.Mix(layers...).HighPass(synth.Steady(lowest)).HighPass(synth.Steady(lowest / 2)).
			LowPass(synth.Glide(13000, 7000, 0.6)).Decay(0.001)
	}
}

func tom(hz float64) func(*rand.Rand) synth.Wave {
	return func(rng *rand.Rand) synth.Wave {
		skin := synth.Strike(0.5, synth.Glide(1.5*hz, hz, 0.03), Membrane())
		stick := synth.Noise(rng, 0.03).BandPass(synth.Steady(1800), 0.7).Decay(0.0005)
		return synth.Mix(skin.At(0, 0), stick.At(0, -9)).Drive(1.5)
	}
}

// buk is the barrel drum.
func buk(rng *rand.Rand) synth.Wave {
	skin := synth.Strike(0.8, synth.Glide(125, 68, 0.02), Membrane())
	stick := synth.Noise(rng, 0.08).LowPass(synth.Steady(1300)).Decay(0.001)
	return synth.Mix(skin.At(0, 0), stick.At(0, -7)).Drive(2)
}

// kkwaenggwari is the small brass gong that leads a farmers' band, damped by a finger.
func kkwaenggwari(rng *rand.Rand) synth.Wave {
	var modes []synth.Mode
	for i, ratio := range []float64{1, 1.52, 2.03, 2.71, 3.36, 4.17, 5.2, 6.43} {
		modes = append(modes, synth.Mode{Ratio: ratio, Level: -1.5*float64(i) - 3*rng.Float64(), Life: 1})
	}
	return synth.Strike(0.35, synth.Glide(1080, 1046, 0.03), modes).Drive(2)
}

func woodBlock(rng *rand.Rand) synth.Wave {
	block := synth.Strike(0.13, synth.Steady(831), []synth.Mode{{Ratio: 1, Life: 1}, {Ratio: 2.4, Level: -9, Life: 0.5}})
	return synth.Mix(block.At(0, 0), synth.Noise(rng, 0.01).BandPass(synth.Steady(2000), 1).Decay(0.0005).At(0, -9))
}

func shaker(rng *rand.Rand) synth.Wave {
	return synth.Noise(rng, 0.11).BandPass(synth.Steady(6500), 1.2).Decay(0.015)
}

// Kung is the low head of the hourglass drum, struck with the palm.
func Kung(rng *rand.Rand) synth.Wave {
	skin := synth.Strike(0.5, synth.Glide(150, 92, 0.015), Membrane())
	palm := synth.Noise(rng, 0.05).LowPass(synth.Steady(900)).Decay(0.001)
	return synth.Mix(skin.At(0, 0), palm.At(0, -8)).Drive(1.3)
}

// Deok is its high head, struck with a cane.
func Deok(rng *rand.Rand) synth.Wave {
	skin := synth.Strike(0.16, synth.Glide(440, 370, 0.01), Membrane())
	cane := synth.Noise(rng, 0.04).BandPass(synth.Steady(2600), 1).Decay(0.0005)
	return synth.Mix(skin.At(0, 0), cane.At(0, -1))
}

// Membrane returns the modes of a drumhead.
func Membrane() []synth.Mode {
	return []synth.Mode{
		{Ratio: 1, Level: 0, Life: 1},
		{Ratio: 1.59, Level: -6, Life: 0.6},
		{Ratio: 2.14, Level: -9, Life: 0.45},
		{Ratio: 2.65, Level: -12, Life: 0.3},
		{Ratio: 3.5, Level: -16, Life: 0.2},
	}
}

// Jing is the large gong. Its modes come in close pairs, which throb.
func Jing(seconds float64, pitch synth.Curve) synth.Wave {
	return synth.Strike(seconds, pitch, []synth.Mode{
		{Ratio: 1, Level: -5, Life: 1.4},
		{Ratio: 1.02, Level: -12, Life: 1.4},
		{Ratio: 2, Level: 0, Life: 1.5},
		{Ratio: 2.03, Level: -7, Life: 1.5},
		{Ratio: 2.98, Level: -2, Life: 1.3},
		{Ratio: 3.03, Level: -9, Life: 1.3},
		{Ratio: 4.2, Level: -6, Life: 1.1},
		{Ratio: 5.43, Level: -9, Life: 0.9},
		{Ratio: 6.8, Level: -12, Life: 0.8},
		{Ratio: 8.6, Level: -15, Life: 0.6},
		{Ratio: 11.3, Level: -18, Life: 0.5},
	}).Sustain(0.012, seconds/3)
}
