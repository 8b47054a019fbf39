package sound

import (
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/synth"
)

// takeOff is a turbine spooling up, the afterburner lighting, and the climb.
func takeOff(t take) synth.Wave {
	const seconds, lit = 3, 1.05
	spool := synth.Contour(seconds, 380, 900, 1600, 2050, 2200, 2150, 1650, 1450)
	intake := synth.Noise(t.Rand, seconds).BandPass(spool.Times(0.6), 1).Shape(-12, -5, 0, -4, -20)
	burner := exhaust(t, seconds-lit, synth.Contour(seconds-lit, 1500, 3400, 3000, 1200, 500))
	return synth.Mix(
		panel(t, 0.2, 300).Drive(2).At(0, -12), // the brakes let go
		turbine(t, seconds, spool).Shape(-8, -2, 0, -2, -18).Sustain(0.05, 0.5).At(0, -9),
		intake.Sustain(0.02, 0.5).At(0, -7),
		blast(t, 0.5).LowPass(synth.Steady(1200)).At(lit, -5),
		burner.Shape(-4, 0, 0, -6, -16).Sustain(0.06, 0.5).At(lit, 0),
	)
}

// loop climbs, hangs for a moment at the top, and swoops.
func loop(t take) synth.Wave {
	const seconds = 1.05
	pitch := synth.Contour(seconds, 600, 1300, 1950, 2200, 1800, 1050, 640, 500)
	return synth.Mix(
		exhaust(t, seconds, pitch.Times(1.3)).Shape(0, -2, -14, -3, 0).At(0, -2),
		synth.Noise(t.Rand, seconds).BandPass(pitch, 7).At(0, 0),
		turbine(t, seconds, pitch).At(0, -4),
	).Shape(-2, 0, -5, -8, -1, 1, -8).Sustain(0.012, 0.2)
}

// siren is three rising wails on a sour pair of horns, each over a drumbeat.
func siren(t take) synth.Wave {
	const wail = 0.82
	pitch := synth.Contour(wail, 330, 500, 590, 622, 622, 610, 480)
	horns := synth.Mix(
		synth.Saw(wail, pitch).At(0, 0),
		synth.Saw(wail, pitch.Times(1.19)).At(0, -3),
		synth.Saw(wail, pitch.Times(0.502)).At(0, -5),
	).BandPass(pitch.Times(1.8), 1).Drive(1.5).LowPass(synth.Steady(3600)).Sustain(0.03, 0.2)
	layers := []synth.Layer{band.Jing(2.4, synth.Steady(hwang/4)).At(0, -7)}
	for i := range 3 {
		at := wail * float64(i)
		layers = append(layers, horns.At(at, 0), band.Kung(t.Rand).At(at, -1))
	}
	return synth.Mix(layers...)
}

// flyby is a jet passing overhead, its whine falling from hz as it goes.
func flyby(t take, seconds, hz float64) synth.Wave {
	doppler := synth.Contour(seconds, 1, 0.96, 0.72, 0.56, 0.52, 0.5).Times(hz)
	return synth.Mix(
		exhaust(t, seconds, doppler.Times(2.4)).At(0, 0),
		turbine(t, seconds, doppler).At(0, -3),
	).Shape(-11, 0, -2, -9, -18).Sustain(0.01, 0.3*seconds)
}

// exhaust is a jet's roar, which reaches up to brightness.
func exhaust(t take, seconds float64, brightness synth.Curve) synth.Wave {
	roar := synth.Noise(t.Rand, seconds).LowPass(brightness).Comb(brightness.Times(0.16))
	rumble := synth.Noise(t.Rand, seconds).BandPass(synth.Steady(170), 0.8).Roughen(t.Rand, 45)
	return synth.Mix(roar.At(0, 0), rumble.At(0, -3)).Drive(1.5)
}

// turbine is the whine of a jet's blades.
func turbine(t take, seconds float64, pitch synth.Curve) synth.Wave {
	return synth.Mix(
		synth.Sine(seconds, pitch).At(0, -3),
		synth.Sine(seconds, pitch.Times(1.51)).At(0, -11),
		synth.Noise(t.Rand, seconds).BandPass(pitch, 22).At(0, 0),
	)
}
