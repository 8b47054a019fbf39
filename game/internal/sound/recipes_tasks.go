package sound

import (
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/synth"
)

// ringClosed is a loop of air drawn tight, and a bell inside it.
func ringClosed(t take) synth.Wave {
	return synth.Mix(
		woodBar(t, 0.1, 2*hwang).At(0, -4),
		swish(t, 0.12, synth.Glide(1200, 4200, 0.05)).At(0, -5),
		synth.Bell(0.35, 4*im).At(0.07, 0),
	)
}

// flit is a firefly's wings going away.
func flit(t take) synth.Wave {
	return synth.Sine(0.16, synth.Glide(t.near(1400, 0.1), 2600, 0.08)).Tremolo(synth.Steady(55), 0.9).Decay(0.003)
}

// sealed is a stamp coming down, and three strings that answer it.
func sealed(t take) synth.Wave {
	return synth.Mix(
		bak(t).At(0, -2),
		gayageum(t, 0.3, 2*hwang).At(0.05, -3),
		gayageum(t, 0.3, 2*im).At(0.12, -2),
		gayageum(t, 0.4, 4*hwang).At(0.19, 0),
	)
}

// snared is a trap's latch, and two notes of triumph on the shawm.
func snared(t take) synth.Wave {
	return synth.Mix(
		latch(t, 1200).At(0, -2),
		taepyeongso(0.1, synth.Steady(2*im)).At(0.1, -2),
		taepyeongso(0.22, synth.Steady(4*hwang)).At(0.2, 0),
	)
}

// hatch is a stone lid sliding off the burrow, and a call from inside.
func hatch(t take) synth.Wave {
	return synth.Mix(
		latch(t, 800).At(0, -3),
		synth.Noise(t.Rand, 0.2).BandPass(synth.Glide(500, 900, 0.1), 2).Roughen(t.Rand, 60).Sustain(0.02, 0.1).At(0.02, -4),
		daegeum(t, 0.3, synth.Glide(2*im, 4*hwang, 0.03)).At(0.16, 0),
	)
}

// omen is two dry knocks, the second higher: something has been marked on the floor.
func omen(t take) synth.Wave {
	return synth.Mix(band.Deok(t.Rand).At(0, -3), woodBar(t, 0.1, 2*hyeop).At(0, 0), woodBar(t, 0.14, 2*nam).At(0.09, 0))
}

// smack is a wet crack.
func smack(t take) synth.Wave {
	crack := synth.Noise(t.Rand, 0.14).BandPass(synth.Glide(2600, 600, 0.02), 1.5).Decay(0.001).Drive(2)
	return synth.Mix(crack.At(0, 0), synth.Sine(0.1, synth.Glide(700, 240, 0.02)).Decay(0.001).At(0, -4))
}

// rake is one beat of hooves, claws or shells on gravel.
func rake(t take) synth.Wave {
	knock := synth.Strike(0.08, synth.Glide(t.near(420, 0.2), 300, 0.01), band.Membrane()).Drive(2)
	return synth.Mix(knock.At(0, 0), synth.Noise(t.Rand, 0.09).BandPass(synth.Steady(1500), 1).Decay(0.002).At(0, -3))
}

// stomp is a great weight coming down, and the grit that it throws.
func stomp(t take) synth.Wave {
	thud := synth.Strike(0.3, synth.Glide(300, 110, 0.03), band.Membrane()).Drive(4)
	earth := synth.Noise(t.Rand, 0.25).BandPass(synth.Glide(1000, 380, 0.04), 1).Decay(0.002).Drive(2)
	grit := synth.Crackle(t.Rand, 0.3, synth.Glide(240, 30, 0.08)).BandPass(synth.Steady(1800), 1.4).Decay(0.01)
	return synth.Mix(thud.At(0, -2), earth.At(0, 0), grit.At(0.04, -8))
}

// blow is the drum and a gong that rises.
func blow(t take) synth.Wave {
	return synth.Mix(band.Kung(t.Rand).At(0, -4), bak(t).At(0, 0), band.Jing(0.55, synth.Glide(im, 2*hwang, 0.05)).At(0.02, 0))
}

// roar is a growl that climbs.
func roar(t take) synth.Wave {
	growl := taepyeongso(0.6, synth.Contour(0.6, hwang/2, im/2, hwang, hwang)).Roughen(t.Rand, 38).Drive(3)
	return synth.Mix(band.Deok(t.Rand).At(0, -4), growl.At(0.1, 0))
}

// snip is shears, and a string that goes slack.
func snip(t take) synth.Wave {
	return synth.Mix(
		latch(t, 2600).At(0, 0),
		latch(t, 1900).At(0.04, -2),
		synth.Sine(0.22, synth.Glide(2*im, hwang, 0.07)).Decay(0.003).At(0.05, -4),
	)
}
