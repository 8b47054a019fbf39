package sound

import (
	"eaglesnake/internal/audio/band"
	"eaglesnake/internal/audio/synth"
)

// The menus speak on wooden bars: rising means yes, falling means no.

func menuMove(t take) synth.Wave {
	return woodBar(t, 0.14, t.near(2*hwang, 0.008))
}

func menuConfirm(t take) synth.Wave {
	return synth.Mix(
		woodBar(t, 0.28, 2*hwang).At(0, -1),
		woodBar(t, 0.4, 2*jung).At(0.065, 0),
		synth.Bell(0.45, 4*jung).At(0.065, -15),
	)
}

func menuBack(t take) synth.Wave {
	return synth.Mix(
		woodBar(t, 0.24, 2*hwang).At(0, -1),
		woodBar(t, 0.36, jung).At(0.07, 0),
	)
}

// menuPause ends on an open fifth, left hanging.
func menuPause(t take) synth.Wave {
	return synth.Mix(
		woodBar(t, 0.28, 2*im).At(0, 0),
		woodBar(t, 0.5, im).At(0.09, -1),
		woodBar(t, 0.5, 2*tae).At(0.1, -3),
	)
}

// countTick sits a fourth below countGo, and so asks for it.
func countTick(t take) synth.Wave {
	return synth.Mix(
		woodBar(t, 0.3, 2*hwang).At(0, 0),
		band.Deok(t.Rand).At(0, -5),
	)
}

func countGo(t take) synth.Wave {
	return synth.Mix(
		band.Kung(t.Rand).At(0, -3),
		band.Deok(t.Rand).At(0, -7),
		woodBar(t, 0.6, 2*jung).At(0, 0),
		synth.Bell(0.8, 4*hwang).At(0.01, -8),
		synth.Bell(0.8, 4*jung).At(0.02, -7),
	)
}

func chime(take) synth.Wave {
	return synth.Mix(
		synth.Bell(0.8, 2*im).Sustain(0.004, 0).At(0, -2),
		synth.Bell(1, 4*hwang).Sustain(0.004, 0).At(0.11, 0),
	).LowPass(synth.Steady(5000))
}
