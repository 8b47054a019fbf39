package sound

import "eaglesnake/internal/audio/synth"

// Pitches in hertz, under their Korean names; doubling one raises it an octave.
// Hwang, tae, jung, im and nam make up the bright pentatonic mode, pyeongjo.
// Hyeop belongs to the mournful one, gyemyeonjo.
const (
	hwang = 311.13 // E♭4
	tae   = 349.23 // F4
	hyeop = 369.99 // G♭4
	jung  = 415.30 // A♭4
	im    = 466.16 // B♭4
	nam   = 523.25 // C5
)

// pyeongjo returns the note that lies so many steps up that mode from hwang.
func pyeongjo(steps int) float64 {
	mode := [...]float64{hwang, tae, jung, im, nam}
	return mode[steps%len(mode)] * float64(int(1)<<(steps/len(mode)))
}

// gayageum is the zither: a silk string, a fingertip and a wooden box. The
// left hand shakes a note that lasts.
func gayageum(t take, seconds, hz float64) synth.Wave {
	pitch := synth.Glide(hz*1.015, hz, 0.015).Vibrato(5.5, 0.014)
	finger := synth.Noise(t.Rand, 0.02).BandPass(synth.Steady(2200), 1).Decay(0.001)
	box := synth.Strike(0.14, synth.Steady(190), []synth.Mode{{Ratio: 1, Life: 1}, {Ratio: 2.3, Level: -4, Life: 0.6}})
	return synth.Mix(
		synth.Pluck(seconds, pitch, t.near(0.16, 0.15)).At(0, 0),
		finger.At(0, -15),
		box.At(0, -15),
	)
}

// daegeum is the bamboo flute, breathy and a little reedy.
func daegeum(t take, seconds float64, pitch synth.Curve) synth.Wave {
	pitch = pitch.Vibrato(5, 0.016)
	return synth.Mix(
		synth.Sine(seconds, pitch).At(0, 0),
		synth.Saw(seconds, pitch).BandPass(synth.Steady(1900), 1).LowPass(synth.Steady(4500)).At(0, -8),
		synth.Noise(t.Rand, seconds).BandPass(pitch, 9).At(0, -11),
		synth.Noise(t.Rand, seconds).BandPass(synth.Steady(2600), 2.5).Decay(0.02).At(0, -19),
	).Sustain(0.05, 0.65*seconds)
}

// taepyeongso is the shawm of the military band, nasal and carrying.
func taepyeongso(seconds float64, pitch synth.Curve) synth.Wave {
	pitch = pitch.Vibrato(6, 0.014)
	return synth.Mix(
		synth.Saw(seconds, pitch).BandPass(synth.Glide(900, 1700, 0.015), 1.2).At(0, 0),
		synth.Saw(seconds, pitch.Times(1.004)).LowPass(synth.Steady(1200)).At(0, -9),
	).LowPass(synth.Steady(5000)).Shape(0, -2, -3).Sustain(0.008, 0.35*seconds)
}

// bak is the clapper: a fan of hardwood slats that snap shut almost together.
func bak(t take) synth.Wave {
	var slats []synth.Layer
	for i := range 5 {
		slat := synth.Strike(0.11, synth.Steady(t.near(1150, 0.3)), []synth.Mode{{Ratio: 1, Life: 1}, {Ratio: 2.76, Level: -5, Life: 0.5}})
		slats = append(slats, slat.At(0.003*float64(i), 0))
	}
	snap := synth.Noise(t.Rand, 0.04).BandPass(synth.Steady(2400), 0.8).Decay(0.0005)
	return synth.Mix(append(slats, snap.At(0.004, 0))...).Drive(1.5)
}

// woodBar is a tuned wooden bar under a soft mallet.
func woodBar(t take, seconds, hz float64) synth.Wave {
	bar := synth.Strike(seconds, synth.Steady(hz), []synth.Mode{
		{Ratio: 1, Level: 0, Life: 1},
		{Ratio: 2, Level: -11, Life: 0.7},
		{Ratio: 3.98, Level: -8, Life: 0.45},
		{Ratio: 6.3, Level: -18, Life: 0.2},
		{Ratio: 9.2, Level: -20, Life: 0.12},
	})
	mallet := synth.Noise(t.Rand, 0.03).BandPass(synth.Steady(1500), 2).Decay(0.0005)
	return synth.Mix(bar.At(0, 0), mallet.At(0, -7))
}
