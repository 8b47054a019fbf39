package synth

import (
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"
)

// level returns the amplitude, in decibels, of the part of w at hz.
func level(w Wave, hz float64) float64 {
	var sum complex128
	for i, v := range w {
		window := 1 - math.Cos(2*math.Pi*float64(i)/float64(len(w)))
		sum += cmplx.Rect(window*float64(v), 2*math.Pi*hz*float64(i)/Rate)
	}
	return 20 * math.Log10(2*cmplx.Abs(sum)/float64(len(w)))
}

func wantNear(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %.3f, want %.3f ± %g", what, got, want, tolerance)
	}
}

func TestSourcesAreInTune(t *testing.T) {
	for name, w := range map[string]Wave{
		"sine":  Sine(0.5, Steady(440)),
		"saw":   Saw(0.5, Steady(440)),
		"pluck": Pluck(0.5, Steady(440), 0.2),
		"bell":  Bell(0.5, 440),
		"glide": Sine(0.5, Glide(880, 440, 0.005)),
	} {
		if at := level(w, 440); at < level(w, 436)+1 || at < level(w, 444)+1 {
			t.Errorf("%s has no peak at 440 Hz", name)
		}
	}
}

func TestNothingAliasesAudibly(t *testing.T) {
	// The 15th harmonic of 3100 Hz folds back to 1500 Hz, and so would this mode.
	if got := level(Saw(0.2, Steady(3100)), 1500); got > -70 {
		t.Errorf("saw aliases at %.0f dB", got)
	}
	if got := Strike(0.2, Steady(3100), []Mode{{Ratio: 15, Life: 1}}).Peak(); got != 0 {
		t.Errorf("a mode above half the rate sounds, with peak %g", got)
	}
}

func TestFilters(t *testing.T) {
	corner := Steady(1000)
	for name, c := range map[string]struct {
		filter func(Wave) Wave
		want   [3]float64 // two octaves below the corner, at it, two above
	}{
		"low":  {func(w Wave) Wave { return w.LowPass(corner) }, [3]float64{0, -3, -24}},
		"high": {func(w Wave) Wave { return w.HighPass(corner) }, [3]float64{-24, -3, 0}},
		"band": {func(w Wave) Wave { return w.BandPass(corner, 4) }, [3]float64{-23.5, 0, -23.5}},
	} {
		for i, hz := range []float64{250, 1000, 4000} {
			wantNear(t, name+"-pass gain", level(c.filter(Sine(0.2, Steady(hz))), hz), c.want[i], 0.6)
		}
	}
}

func TestFilterSurvivesAWildSweep(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	w := Noise(rng, 0.5).BandPass(func(float64) float64 { return 20 + 40000*rng.Float64() }, 8)
	if slices.ContainsFunc(w, func(v float32) bool { return !(v > -4 && v < 4) }) {
		t.Errorf("the filter blew up, to %g", w.Peak())
	}
}

func TestEnvelopesBeginAndEndInSilence(t *testing.T) {
	ones := func() Wave { return slices.Repeat(Wave{1}, Samples(0.1)) }
	for name, w := range map[string]Wave{
		"decay":   ones().Decay(0.01),
		"sustain": ones().Sustain(0.01, 0.02),
	} {
		wantNear(t, name+" start", float64(w[0]), 0, 1e-6)
		wantNear(t, name+" peak", float64(w.Peak()), 1, 0.02)
		wantNear(t, name+" end", float64(w[len(w)-1]), 0, 1e-6)
	}
}

func TestContourPassesThroughItsPointsAndStays(t *testing.T) {
	c := Contour(2, 100, 300, 200).Times(2)
	for at, want := range map[float64]float64{0: 200, 0.5: 400, 1: 600, 2: 400, 9: 400} {
		wantNear(t, "frequency", c(at), want, 1e-9)
	}
}

func TestShapeAndTremolo(t *testing.T) {
	ones := func() Wave { return slices.Repeat(Wave{1}, Rate) }
	shaped, pulsed := ones().Shape(-20, 0, -40), ones().Tremolo(Steady(2), 0.75)
	wantNear(t, "shaped start", float64(shaped[0]), 0.1, 0.001)
	wantNear(t, "shaped middle", float64(shaped[Rate/2]), 1, 0.01)
	wantNear(t, "shaped end", float64(shaped[Rate-1]), 0.01, 0.001)
	wantNear(t, "trough", float64(pulsed[Rate/4]), 0.25, 0.001)
	wantNear(t, "crest", float64(pulsed[Rate/2]), 1, 0.001)
}

func TestCombPeaksAtMultiplesOfItsSpacing(t *testing.T) {
	combed := func(hz float64) float64 { return level(Sine(0.2, Steady(hz)).Comb(Steady(700)), hz) }
	wantNear(t, "peak", combed(1400), 6, 0.1)
	if got := combed(1050); got > -40 {
		t.Errorf("the notch is only %.0f dB deep", got)
	}
}

func TestMixPlacesLayersByTimeAndPeak(t *testing.T) {
	got := Mix(Wave{4, -2}.At(0, 0), Wave{-0.5, 0.5}.At(1.0/Rate, -20), Wave{0}.At(0, 0))
	want := Wave{1, -0.6, 0.1}
	if len(got) != len(want) {
		t.Fatalf("Mix = %v, want %v", got, want)
	}
	for i := range want {
		wantNear(t, "sample", float64(got[i]), float64(want[i]), 1e-6)
	}
}

func TestRoomDecaysAtItsRate(t *testing.T) {
	burst := Noise(rand.New(rand.NewPCG(1, 2)), 0.05).BandPass(Steady(500), 2).Decay(0.001)
	clip := Room{Decay: 1, Wet: -6}.Record(burst)
	early, late := clip[Samples(0.15):], clip[Samples(0.45):]
	wantNear(t, "fall in 0.3 s", early.Loudness()-late.Loudness(), 18, 3)
	if early[0].L == early[0].R {
		t.Error("the echoes are mono")
	}
	if last := clip[len(clip)-1]; last.power() != 0 {
		t.Errorf("the clip ends on %v", last)
	}
}

func TestNormalize(t *testing.T) {
	var clip Clip
	for _, v := range Sine(0.3, Steady(1000)) {
		clip = append(clip, Frame{v, v})
	}
	wantNear(t, "loudness of a full-scale sine", clip.Loudness(), -3.01, 0.01)
	wantNear(t, "normalized loudness", clip.Normalize(-20).Loudness(), -20, 0.01)
	if got := make(Clip, 1).Normalize(-20)[0]; got != (Frame{}) {
		t.Errorf("silence became %v", got)
	}
}
