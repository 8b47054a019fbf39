package sound

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
	"testing/iotest"

	"eaglesnake/internal/audio/synth"
)

// flatLevel is low enough that a full mixer does not reach the limiter, and
// a recording holds it exactly.
const flatLevel = 1.0 / 128

// flatMixer plays every cue as a second at flatLevel, so that its output shows
// the gains it applies.
func flatMixer() *mixer {
	clip := newRecording(slices.Repeat(synth.Clip{{L: flatLevel, R: flatLevel}}, synth.Rate))
	effects := new(bank)
	for cue, r := range recipes() {
		effects[cue].Store(&effect{recipe: r, clips: []recording{clip}})
	}
	return newMixer(effects, newControls())
}

func listen(m *mixer, blocks int) (heard synth.Clip) {
	for range blocks {
		b := m.next()
		heard = append(heard, b[:]...)
	}
	return heard
}

// wantGains checks a flatMixer's output once the given blocks have passed.
func wantGains(t *testing.T, m *mixer, blocks int, left, right float64) {
	t.Helper()
	got := listen(m, blocks)[blocks*blockFrames-1].Scaled(1 / flatLevel)
	if !(math.Hypot(float64(got.L)-left, float64(got.R)-right) < 0.001) {
		t.Errorf("gains = %.3f, want {%.3f %.3f}", got, left, right)
	}
}

// wantFade checks that the left channel falls by drop, and never in a jump.
func wantFade(t *testing.T, heard synth.Clip, drop float32) {
	t.Helper()
	if got := heard[0].L - heard[len(heard)-1].L; math.Abs(float64(got-drop)) > 1e-5 {
		t.Errorf("the level fell by %g, want %g", got, drop)
	}
	for i, f := range heard[1:] {
		if math.Abs(float64(f.L-heard[i].L)) > flatLevel/20 {
			t.Fatalf("click at frame %d: %g to %g", i, heard[i].L, f.L)
		}
	}
}

func TestPanKeepsPower(t *testing.T) {
	for _, c := range []struct{ pan, left, right float64 }{
		{0, 1, 1},
		{-1, math.Sqrt2, 0},
		{1, 0, math.Sqrt2},
		{1.0 / 3, math.Sqrt(0.5), math.Sqrt(1.5)},
		{7, 0, math.Sqrt2},
		{math.NaN(), 1, 1},
	} {
		m := flatMixer()
		m.play(Shot, c.pan)
		wantGains(t, m, 2, c.left, c.right)
	}
}

// gapBlocks is long enough for a cue with no gap of its own to start again.
const gapBlocks = 12

func TestACueRestsBetweenStarts(t *testing.T) {
	m := flatMixer()
	for range 10 {
		m.play(Shot, 0)
		m.play(Kill, 0)
	}
	wantGains(t, m, gapBlocks, 2, 2)
	m.play(Shot, 0)
	m.play(Kill, 0) // whose gap is longer
	wantGains(t, m, 2, 3, 3)
}

func TestACueWithAllItsVoicesFadesOutTheOldest(t *testing.T) {
	m := flatMixer()
	m.play(Shot, -1)
	for range voicesPerCue - 1 {
		listen(m, gapBlocks)
		m.play(Shot, 1)
	}
	listen(m, gapBlocks)
	m.play(Shot, 1)
	wantFade(t, listen(m, 3), flatLevel*math.Sqrt2)
	wantGains(t, m, 1, 0, voicesPerCue*math.Sqrt2)
}

func TestWarningsAreNeverStolenOrRefused(t *testing.T) {
	m := flatMixer()
	flood := func() {
		for range 5 {
			for cue, r := range recipes() {
				if r.warns == 0 {
					m.play(Cue(cue), 1)
				}
			}
			listen(m, gapBlocks)
		}
	}
	flood()
	for _, cue := range []Cue{Struck, Damage, Crash, Charge, Siren} {
		m.play(cue, -1)
	}
	flood()
	if got := m.next()[0].L / flatLevel; math.Abs(float64(got)-5*math.Sqrt2) > 0.001 {
		t.Errorf("under a flood, their gain is %g", got)
	}
	if len(m.voices) != maxVoices {
		t.Errorf("%d voices, want %d", len(m.voices), maxVoices)
	}
}

func TestWarningsCannotFillTheMixer(t *testing.T) {
	voices := 0
	for _, r := range recipes() {
		if r.warns > 0 {
			voices += voicesPerCue
		}
	}
	if voices >= maxVoices {
		t.Errorf("they may take %d voices of %d", voices, maxVoices)
	}
}

func TestOtherCuesMakeWayForDamage(t *testing.T) {
	m := flatMixer()
	m.play(Kill, -1)
	m.play(Damage, 1)
	wantGains(t, m, 10, duckGain*math.Sqrt2, math.Sqrt2)
	wantGains(t, m, synth.Samples(recipes()[Damage].warns+0.33)/blockFrames, math.Sqrt2, math.Sqrt2)
}

func TestMuteFadesOutAndForgets(t *testing.T) {
	m := flatMixer()
	m.play(Win, 0)
	listen(m, 2)
	m.play(Shot, 0)
	m.muted.Store(true)
	wantFade(t, listen(m, 3), flatLevel)

	m.play(Shot, 0)
	m.muted.Store(false)
	wantGains(t, m, gapBlocks, 0, 0)
	m.play(Shot, 0)
	wantGains(t, m, 2, 1, 1)
}

func TestAnEffectWithOneTakeStillVaries(t *testing.T) {
	m, lengths := flatMixer(), map[int]bool{}
	for range 5 {
		m.play(Launch, 0)
		length := len(slices.DeleteFunc(listenFor(m, 1.1), func(f synth.Frame) bool { return f.L == 0 }))
		if lengths[length] || math.Abs(float64(length)/synth.Rate-1) > 0.06 {
			t.Errorf("it lasted %d frames, after %v", length, lengths)
		}
		lengths[length] = true
	}
}

func TestFinishedVoicesAreFreed(t *testing.T) {
	m := flatMixer()
	m.play(Confirm, 0)
	wantGains(t, m, synth.Rate/blockFrames+2, 0, 0)
	if len(m.voices) != 0 {
		t.Errorf("%d voices remain", len(m.voices))
	}
}

func TestPlayIsBoundedWhenNothingReads(t *testing.T) {
	m := flatMixer()
	if allocs := testing.AllocsPerRun(100*maxRequests, func() { m.play(Shot, 0) }); allocs != 0 {
		t.Errorf("play allocates %g times", allocs)
	}
	wantGains(t, m, 2, 1, 1)
}

func TestCuesThatCannotPlayAreIgnored(t *testing.T) {
	NewSpeaker().Play(Shot, 0)

	m := flatMixer()
	m.play(cueCount, 0)
	m.effects[Clear].Store(nil) // not rendered yet
	m.play(Clear, 0)
	wantGains(t, m, 2, 0, 0)
}

func TestReadEncodesTheMixInPiecesOfAnySize(t *testing.T) {
	m, twin := flatMixer(), flatMixer()
	m.play(Shot, 0.5)
	twin.play(Shot, 0.5)
	got := make(synth.Clip, 3*blockFrames)
	if err := binary.Read(iotest.OneByteReader(m), binary.LittleEndian, got); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(got, listen(twin, 3)) {
		t.Error("the stream differs from the mix")
	}
}

func TestLimiterAnticipatesAPeakAndRecovers(t *testing.T) {
	var l limiter
	var quiet block
	for i := range quiet {
		quiet[i].L = 0.5
	}
	spike := quiet
	spike[0].R = -2 * ceiling

	l.limit(&quiet)
	if before := l.limit(&spike); before[0].L != 0.5 || before[blockFrames-1].L > 0.26 {
		t.Errorf("before the peak the level went from %g to %g, want 0.5 to 0.25", before[0].L, before[blockFrames-1].L)
	}
	if got := l.limit(&quiet)[0].R; got != -ceiling {
		t.Errorf("the peak came out as %g, want %g", got, -ceiling)
	}
	for range 3 * synth.Rate / blockFrames {
		l.limit(&quiet)
	}
	if l.limit(&quiet) != quiet {
		t.Error("the gain did not recover")
	}
}

// BenchmarkMixer mixes and encodes one block, 2.7 ms, with every voice busy and the last boss's music.
func BenchmarkMixer(b *testing.B) {
	m := newMixer(renderEffects(), newControls())
	m.putOn(lastBoss)
	buffer := make([]byte, blockFrames*frameBytes)
	b.ReportAllocs()
	for b.Loop() {
		for cue := range cueCount {
			m.play(cue, 0.5)
		}
		if _, err := m.Read(buffer); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(100*b.Elapsed().Seconds()*synth.Rate/blockFrames/float64(b.N), "%core")
}
