package run

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake/bot"
	"eaglesnake/internal/testkit/prereq"
	"eaglesnake/internal/testkit/seeded"
)

func load(tb testing.TB, name string) *replay.Replay {
	tb.Helper()
	r, err := replay.Load(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// eachCommitted runs a subtest for each committed replay, and fails unless every mode has one.
func eachCommitted(t *testing.T, test func(*testing.T, *replay.Replay)) {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.esr")
	missing := modes.All()
	for _, path := range paths {
		r := load(t, filepath.Base(path))
		missing = slices.DeleteFunc(missing, func(m modes.Mode) bool { return m == r.Mode })
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, r) })
	}
	if len(missing) > 0 {
		t.Errorf("no replay is committed for %v", missing)
	}
}

func indexed(tb testing.TB, r *replay.Replay) *Playback {
	tb.Helper()
	p := Open(r)
	p.Extend(p.Len())
	if !p.Done() || p.Err() != nil {
		tb.Fatalf("indexed to %d of %d: %v", p.Reach(), p.Len(), p.Err())
	}
	return p
}

func TestCommittedReplaysVerify(t *testing.T) {
	eachCommitted(t, func(t *testing.T, r *replay.Replay) {
		t.Helper()
		if err := Verify(r); err != nil {
			t.Error(err)
		}
	})
}

func TestOtherProcessorsPlayTheSameGames(t *testing.T) {
	for _, c := range []struct{ env, emulator string }{
		{"GOARCH=amd64 GOAMD64=v1", "qemu-x86_64"},
		{"GOARCH=amd64 GOAMD64=v3", "qemu-x86_64 -cpu max"},
		{"GOARCH=386", "linux32"}, // natively: Go's signal handling crashes qemu-i386
		{"GOARCH=arm64", "qemu-aarch64"},
	} {
		t.Run(c.env, func(t *testing.T) {
			prereq.Met(t, prereq.Missing(strings.Fields(c.emulator)[0]))
			test := exec.Command("go", "test", "-count=1", "-v", "-vet=off", "-exec", c.emulator, "-run", "^TestCommittedReplaysVerify$")
			test.Env = slices.Concat(os.Environ(), strings.Fields(c.env), []string{"CGO_ENABLED=0"})
			if out, err := test.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS: TestCommittedReplaysVerify (")) {
				t.Errorf("%v\n%s", err, out)
			}
		})
	}
}

func TestSeekingEqualsPlayingStraightThrough(t *testing.T) {
	eachCommitted(t, func(t *testing.T, r *replay.Replay) {
		t.Helper()
		game := r.New()
		straight := []sim.Checksum{game.Checksum()}
		for tick := range min(r.Tape.Len(), 20_000) {
			game.Step(r.Tape.At(tick+1), new(sim.Events)) // seeking collects none, which must not matter
			straight = append(straight, game.Checksum())
		}
		p := indexed(t, r)
		seeded.Check(t, func(t *rapid.T) {
			tick := rapid.IntRange(0, len(straight)-2).Draw(t, "tick")
			p.Seek(tick)
			if p.Tick() != tick || p.Game().Checksum() != straight[tick] {
				t.Fatalf("seeking gave another game, at tick %d", p.Tick())
			}
			p.Step(nil)
			if p.Game().Checksum() != straight[tick+1] {
				t.Fatal("the tick after a seek is another game")
			}
		})
	})
}

func TestSteppingACloneLeavesItsOriginalAlone(t *testing.T) {
	eachCommitted(t, func(t *testing.T, r *replay.Replay) {
		t.Helper()
		game := r.New()
		for tick := 1; tick <= r.Tape.Len(); tick++ {
			if tick%97 == 0 {
				clone := game.Clone()
				for i := range 40 {
					buttons := input.Buttons(tick + i/6*5)
					clone.Step(input.Frame{{Held: buttons, Pressed: buttons}}, nil)
				}
			}
			game.Step(r.Tape.At(tick), nil)
		}
		if got := replay.ResultOf(game); got != r.Result {
			t.Errorf("ended with %+v, want %+v", got, r.Result)
		}
	})
}

func TestAFalseClaimFailsVerify(t *testing.T) {
	for cause, falsify := range map[string]func(*replay.Replay){
		"claims a score of 9000, but its inputs earn 0": func(r *replay.Replay) { r.Result.Score = 9000 },
		`claims the outcome "won"`:                      func(r *replay.Replay) { r.Result.Outcome = sim.Won },
		"claims the figures":                            func(r *replay.Replay) { r.Result.Hits = 0 },
		"checksum differs at tick 300":                  func(r *replay.Replay) { r.Seed-- },
		"checksum differs at tick 600":                  func(r *replay.Replay) { r.Checksums[1]++ },
		"checksum differs":                              func(r *replay.Replay) { r.Result.Checksum++ },
		"its game is over after":                        func(r *replay.Replay) { r.Tape.Append(input.Frame{}) },
	} {
		r := load(t, "korea-classic-idle.esr")
		falsify(r)
		if err := Verify(r); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestSeekingStaysWithinWhatIsIndexed(t *testing.T) {
	p := Open(load(t, "korea-classic-idle.esr"))
	p.Extend(250)
	p.Seek(1000)
	if p.Tick() != 250 || p.Step(nil) || p.Done() {
		t.Errorf("at tick %d with 250 indexed", p.Tick())
	}
	p.Seek(-5)
	if p.Tick() != 0 {
		t.Errorf("at tick %d after seeking before the start", p.Tick())
	}
}

func TestMarksStandAtTheStageAndAtEveryHit(t *testing.T) {
	p := indexed(t, load(t, "korea-classic-idle.esr"))
	marks := p.Marks()
	if len(marks) != 6 || marks[0] != (Mark{0, StageMark, 1}) {
		t.Fatalf("marks %v", marks)
	}
	for i, mark := range marks[1:] {
		p.Seek(mark.Tick - 1)
		before := p.Game().Status().Hits
		p.Step(nil)
		if mark.Kind != HitMark || before != i || p.Game().Status().Hits != i+1 {
			t.Errorf("%+v is not at hit %d", mark, i+1)
		}
	}
}

func TestResumingAndTakingOver(t *testing.T) {
	eachCommitted(t, func(t *testing.T, r *replay.Replay) {
		t.Helper()
		playOn := func(live *Live, until int) *replay.Replay {
			live.rivals = new(bot.Rivals) // the tape has their input
			for tick := live.Game().Status().Ticks + 1; tick <= until; tick++ {
				live.Step(r.Tape.At(tick), nil)
			}
			return live.Replay()
		}
		half := playOn(Start(r.Spec, ""), r.Tape.Len()/2)
		resumed := playOn(indexed(t, half).Resume(), r.Tape.Len())
		if !half.Unfinished() || resumed.Result != r.Result || resumed.Assisted || Verify(resumed) != nil {
			t.Errorf("the resumed game is %+v", resumed.Header)
		}

		p := indexed(t, r)
		p.Seek(r.Tape.Len() / 3)
		live := p.TakeOver()
		for range 400 {
			live.Step(input.Frame{{Held: input.Up, Pressed: input.Up}}, nil)
		}
		taken := live.Replay()
		if !taken.Assisted || taken.Ranked() || Verify(taken) != nil || Verify(r) != nil {
			t.Errorf("the game taken over is %+v", taken.Header)
		}
		if !indexed(t, taken).Resume().Header().Assisted || !indexed(t, r).Resume().Header().Assisted {
			t.Error("continuing an assisted game, or a bot's, made it a person's own")
		}
	})
}

// faulty panics in its 300th tick, which is also one that stores a checksum.
type faulty struct{ sim.Game }

func (f faulty) Step(in input.Frame, events *sim.Events) {
	if f.Status().Ticks == replay.CheckEvery-1 {
		panic("a fault in the rules")
	}
	f.Game.Step(in, events)
}

func TestTheTickThatPanicsIsRecorded(t *testing.T) {
	live := Start(modes.KoreaClassic.Spec(1), "")
	live.game = faulty{live.game}
	func() {
		defer func() { _ = recover() }()
		for tick := 1; ; tick++ {
			live.Step(input.Frame{{X: int8(tick % 101)}}, nil)
		}
	}()
	data, err := live.Replay().Encode()
	if err != nil {
		t.Fatal(err)
	}
	if r, err := replay.Decode(bytes.NewReader(data)); err != nil || r.Tape.Len() != 300 || r.Tape.At(300)[0].X != 300%101 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func heapInUse() int {
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

// The longest replay has the most keyframes, but no more than maxKeyframes, so their size decides.
func TestKeyframesFitIn64MiB(t *testing.T) {
	eachCommitted(t, func(t *testing.T, r *replay.Replay) {
		t.Helper()
		p := indexed(t, r)
		largest := 0
		for i := 0; i < len(p.keyframes); i += 1 + len(p.keyframes)/8 {
			before, copies := heapInUse(), make([]sim.Game, 20)
			for j := range copies {
				copies[j] = p.keyframes[len(p.keyframes)-1-i].Clone()
			}
			largest = max(largest, (heapInUse()-before)/len(copies))
			runtime.KeepAlive(copies)
		}
		t.Logf("%d keyframes of up to %d bytes", len(p.keyframes), largest)
		if len(p.keyframes) > maxKeyframes || largest*maxKeyframes > 64<<20 {
			t.Error("that is too much")
		}
	})
}

// BenchmarkSeek takes the worst case: backwards, to the tick before a keyframe.
func BenchmarkSeek(b *testing.B) {
	paths, _ := filepath.Glob("testdata/*-skilled.esr")
	for _, path := range paths {
		p := indexed(b, load(b, filepath.Base(path)))
		b.Run(string(p.Header().Mode), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				p.Seek((len(p.keyframes)-1-i%(len(p.keyframes)-1))*p.gap - 1)
			}
			b.ReportMetric(float64(p.gap-1), "ticks/seek")
		})
	}
}
