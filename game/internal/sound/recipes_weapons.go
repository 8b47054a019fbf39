package sound

import (
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/synth"
)

// lance is a quick falling zip with no bass, gone well before the next.
func lance(t take) synth.Wave {
	pitch := synth.Glide(t.near(1900, 0.06), t.near(430, 0.05), 0.011)
	zip := synth.Sine(0.075, pitch).Decay(0.002).Drive(1.2)
	air := synth.Noise(t.Rand, 0.085).BandPass(pitch.Times(1.6), 2.5).Decay(0.002)
	tap := synth.Sine(0.04, synth.Glide(380, 190, 0.008)).Decay(0.001)
	return synth.Mix(zip.At(0, -4), air.At(0, 0), tap.At(0, -7)).LowPass(synth.Steady(4200))
}

// rocket is a pop from the tube and a hiss that climbs away.
func rocket(t take) synth.Wave {
	pop := synth.Sine(0.06, synth.Glide(t.near(420, 0.1), 150, 0.01)).Decay(0.001).Drive(1.5)
	motor := synth.Noise(t.Rand, 0.3).BandPass(synth.Glide(500, t.near(2600, 0.15), 0.13), 3.5).
		Roughen(t.Rand, 500).Shape(0, -4, -13).Sustain(0.02, 0.15)
	return synth.Mix(pop.At(0, -1), motor.At(0, 0)).LowPass(synth.Steady(4500))
}

// volley is a round, hollow pop.
func volley(t take) synth.Wave {
	hz := t.near(350, 0.1)
	pitch := synth.Glide(1.9*hz, hz, 0.016)
	pop := synth.Saw(0.12, pitch).LowPass(synth.Glide(1900, 520, 0.02)).Decay(0.004)
	puff := synth.Noise(t.Rand, 0.05).BandPass(synth.Steady(900), 1.5).Decay(0.003)
	return synth.Mix(pop.At(0, 0), puff.At(0, -9))
}

// launch is a latch, and a motor that lights and comes on whistling.
func launch(t take) synth.Wave {
	const seconds = 0.6
	pitch := synth.Glide(420, 1500, 0.22)
	motor := synth.Noise(t.Rand, seconds).BandPass(pitch, 1.2).Roughen(t.Rand, 110).Shape(0, -5, -14)
	whistle := synth.Saw(seconds, pitch).LowPass(synth.Steady(2600))
	return synth.Mix(
		panel(t, 0.14, 360).Drive(2).At(0, -2),
		band.Kung(t.Rand).At(0, -6),
		motor.Sustain(0.015, 0.3).At(0.01, 0),
		whistle.Sustain(0.06, 0.35).At(0.03, -7),
	).LowPass(synth.Steady(5000))
}

// charge climbs and pulses ever faster, so the ear can tell when it will end.
func charge(t take) synth.Wave {
	const seconds = 0.8
	pitch := synth.Contour(seconds, 620, 800, 1120, 1750)
	coil := synth.Mix(
		synth.Sine(seconds, pitch).At(0, 0),
		synth.Saw(seconds, pitch.Times(0.503)).BandPass(pitch.Times(1.5), 1.5).At(0, -3),
		synth.Noise(t.Rand, seconds).BandPass(pitch.Times(2), 8).At(0, -7),
	)
	return coil.Tremolo(synth.Contour(seconds, 9, 15, 32), 0.85).Shape(-4, -3, 0).
		LowPass(synth.Steady(5000)).Sustain(0.004, 0.03)
}

// beam starts where charge ends, and drops into a searing hum.
func beam(t take) synth.Wave {
	const seconds = 1
	pitch := synth.Glide(220, 104, 0.03)
	zap := synth.Saw(0.22, synth.Glide(2600, 200, 0.028)).LowPass(synth.Steady(5000)).Decay(0.001)
	hum := synth.Mix(
		synth.Saw(seconds, pitch).At(0, 0),
		synth.Saw(seconds, pitch.Times(1.502)).At(0, -2),
		synth.Saw(seconds, pitch.Times(2.006)).At(0, -3),
	).BandPass(synth.Contour(seconds, 2400, 1200, 1500, 1000, 350), 2).Drive(3)
	sizzle := synth.Crackle(t.Rand, seconds, synth.Steady(900)).BandPass(synth.Steady(3800), 1.5).Shape(-3, -5, -12)
	return synth.Mix(
		zap.At(0, -1),
		hum.Tremolo(synth.Steady(17), 0.45).At(0, -2),
		sizzle.At(0, -12),
	).LowPass(synth.Steady(6500)).Sustain(0.002, 0.22)
}

// struck is glass cracking: brighter than anything else in the battle, and
// over before the collision that follows it.
func struck(t take) synth.Wave {
	crack := synth.Noise(t.Rand, 0.09).BandPass(synth.Glide(5200, 2600, 0.01), 0.9).Decay(0.0005).Drive(3)
	return synth.Mix(
		crack.At(0, 0),
		panel(t, 0.16, 2350).Drive(4).At(0, -3),
		synth.Sine(0.04, synth.Glide(2400, 500, 0.006)).Decay(0.0005).At(0, -4),
	).LowPass(synth.Steady(7000)).Drive(2.5).LowPass(synth.Steady(11000))
}

// klaxon is a searchlight's shutter, and two rising whoops of the harbour's alarm.
func klaxon(t take) synth.Wave {
	whoop := func() synth.Wave {
		return synth.Saw(0.19, synth.Glide(520, 880, 0.04)).BandPass(synth.Steady(1500), 1).Drive(2).Sustain(0.01, 0.04)
	}
	return synth.Mix(panel(t, 0.15, 420).At(0, -3), whoop().At(0.02, 0), whoop().At(0.24, 0)).LowPass(synth.Steady(5000))
}

// gulp is iron jaws closing on scrap, and a throat taking it down.
func gulp(t take) synth.Wave {
	crunch := synth.Crackle(t.Rand, 0.25, synth.Steady(400)).BandPass(synth.Glide(2400, 900, 0.08), 1).Decay(0.005).Drive(3)
	throat := synth.Saw(0.35, synth.Contour(0.35, 150, 70, 120)).BandPass(synth.Contour(0.35, 900, 350, 700), 3).Sustain(0.03, 0.12)
	return synth.Mix(panel(t, 0.3, 260).Drive(3).At(0, -2), crunch.At(0.01, -2), throat.At(0.16, 0)).Drive(1.5)
}

// attack is the clapper and drum that open an act.
func attack(t take) synth.Wave {
	call := taepyeongso(0.4, synth.Glide(jung, im, 0.05)).Decay(0.01)
	return synth.Mix(bak(t).At(0, 0), band.Kung(t.Rand).At(0.12, 0), call.At(0.12, -4))
}

// getaway is a jeer on the reed, and engines going off into the distance.
func getaway(t take) synth.Wave {
	engines := synth.Noise(t.Rand, 1.2).BandPass(synth.Glide(1400, 250, 0.3), 1.5).Roughen(t.Rand, 80).Decay(0.05)
	return synth.Mix(taepyeongso(0.18, synth.Steady(2*tae)).At(0, 0), taepyeongso(0.6, synth.Glide(2*hwang, jung, 0.2)).Decay(0.01).At(0.2, 0), engines.At(0, -2))
}
