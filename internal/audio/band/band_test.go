package band

import (
	"fmt"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"eaglesnake/assets"
	"eaglesnake/internal/audio/notation"
	"eaglesnake/internal/audio/synth"
)

// solo prepares a piece of one part, in C, with a beat to the second.
func solo(instrument, staff, order string) (*Performance, error) {
	piece, err := notation.Parse("solo", fmt.Sprintf("key C\ntempo 60\npart p %s C4 0 0\nsection A\nchords 135\np %s\n%s", instrument, staff, order))
	if err != nil {
		return nil, err
	}
	return Prepare(piece)
}

func play(t *testing.T, instrument, staff, order string, seconds float64) synth.Clip {
	t.Helper()
	p, err := solo(instrument, staff, order)
	if err != nil {
		t.Fatal(err)
	}
	return p.Record(seconds)
}

// strongest returns the strongest pitch in a clip, to a twentieth of a semitone, within four of middle C.
func strongest(clip synth.Clip) (semitones float64) {
	var most float64
	for try := -4.0; try <= 4; try += 0.05 {
		var sum complex128
		phasor, turn := complex(1, 0), cmplx.Rect(1, 2*math.Pi*hertz(60)*math.Exp2(try/12)/synth.Rate)
		for _, f := range clip {
			sum += phasor * complex(float64(f.L+f.R), 0)
			phasor *= turn
		}
		if cmplx.Abs(sum) > most {
			most, semitones = cmplx.Abs(sum), try
		}
	}
	return semitones
}

func TestEveryInstrumentIsInTuneAndEnds(t *testing.T) {
	for name := range instruments() {
		clip := play(t, name, "2 . . .", "once A", 4)
		if got := strongest(clip[synth.Samples(0.04):synth.Samples(0.25)]); math.Abs(got-2) > 0.16 {
			t.Errorf("%s plays D %.2f semitones above C", name, got)
		}
		if level := clip.Loudness(); math.Abs(level-partLoudness) > 6 {
			t.Errorf("%s is at %.1f dBFS", name, level)
		}
		if clip[:2].Peak() > clip.Peak()/20 || clip[synth.Samples(3.5):].Peak() > 1e-4 {
			t.Errorf("%s starts with a click, or does not end", name)
		}
	}
}

func TestOrnamentsBendThePitch(t *testing.T) {
	for _, c := range []struct {
		note           string
		from, to, want float64
	}{{"^1", 0, 0.06, 2}, {"^1", 0.08, 0.2, 0}, {"/1", 0, 0.03, -3}, {"/1", 0.15, 0.3, 0}, {`1\`, 0.95, 1.05, -3}} {
		clip := play(t, "keys", c.note+" . . .", "once A", 1.1)
		if got := strongest(clip[synth.Samples(c.from):synth.Samples(c.to)]); math.Abs(got-c.want) > 0.5 {
			t.Errorf("%s at %g s is %.1f semitones off, want %g", c.note, c.from, got, c.want)
		}
	}
}

func TestAHeldNoteLoopsWithoutAClick(t *testing.T) {
	for name, in := range instruments() {
		if s := in.record(62); in.loop > 0 {
			var steepest float64
			for i := len(s.data) - s.loop; i < len(s.data)-1; i++ {
				steepest = max(steepest, math.Abs(float64(s.data[i])-float64(s.data[i-1])))
			}
			if join := s.data[len(s.data)-2:]; math.Abs(float64(join[1])-float64(join[0])) > steepest {
				t.Errorf("%s jumps from %d to %d", name, join[0], join[1])
			}
		}
	}
}

// A loop that sounds exactly like its sections written out has no click, gap or lost echo at the join.
func TestALoopIsTheSameAsWritingItOut(t *testing.T) {
	const staff, tempo = "1 2 3 -5", "tempo 160\n" // a bar is not a whole number of stretches
	looped, written := play(t, "guzheng", staff, tempo+"once A\nloop A", 7), play(t, "guzheng", staff, tempo+"once A A A A A", 7)
	if !slices.Equal(looped, written) {
		t.Error("they differ")
	}
}

func TestAnUnknownSoundGivesItsLine(t *testing.T) {
	for _, c := range [][3]string{{"kazoo", ".", `solo:3: there is no instrument "kazoo"`}, {"drums", "k . y .", "solo:6: there is no drum 'y'"}} {
		if _, err := solo(c[0], c[1], "once A"); err == nil || err.Error() != c[2] {
			t.Errorf("got %v, want %s", err, c[2])
		}
	}
}

func TestTheLargestPieceFitsInMemory(t *testing.T) {
	piece, err := Read(assets.Files(), "volcano")
	if err != nil {
		t.Fatal(err)
	}
	sounds, err := rehearse(piece)
	if err != nil {
		t.Fatal(err)
	}
	bytes, counted := 0, map[*sample]bool{}
	for _, s := range sounds {
		if !counted[s.sample] {
			bytes, counted[s.sample] = bytes+2*len(s.sample.data), true
		}
	}
	t.Logf("its samples take %.1f MB", float64(bytes)/1e6)
	if bytes > 11e6 {
		t.Error("want at most 11 MB, since two pieces are held during a fade")
	}
}
