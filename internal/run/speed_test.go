package run

import (
	"runtime"
	"slices"
	"testing"
	"time"

	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
)

func mallocs() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Mallocs
}

// A game is never wholly warm, since a list grows whenever it is longer than ever before. That must be all.
func TestStepAllocatesOnlyToGrowItsLists(t *testing.T) {
	const doublings = 150
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	eachCommitted(t, func(t *testing.T, r *replay.Replay) {
		t.Helper()
		game, events, before := r.New(), make(sim.Events, 0, 4096), mallocs()
		for tick := 1; tick <= r.Tape.Len(); tick++ {
			events = events[:0]
			game.Step(r.Tape.At(tick), &events)
		}
		made := mallocs() - before
		t.Logf("%d allocations in %d ticks", made, r.Tape.Len())
		if made > doublings {
			t.Error("that is too many")
		}
	})
}

// BenchmarkStep plays the second after the tick with the most bullets in a campaign on Expert, as it was and with each bullet ten times over.
func BenchmarkStep(b *testing.B) {
	const ticks = sim.TicksPerSecond
	r, err := replay.Load("../korea/campaign/testdata/revision1/ace-1.esr")
	if err != nil {
		b.Fatal(err)
	}
	game := r.New().(*shooter.Game)
	densest := game.Clone().(*shooter.Game)
	for tick := 1; tick <= r.Tape.Len(); tick++ {
		game.Step(r.Tape.At(tick), nil)
		if game.Boss() != nil && len(game.Bullets.Items) > len(densest.Bullets.Items) {
			densest = game.Clone().(*shooter.Game)
		}
	}
	for _, c := range []struct {
		name  string
		times int
	}{{"densest", 1}, {"tenfold", 10}} {
		b.Run(c.name, func(b *testing.B) {
			var spent time.Duration
			for b.Loop() {
				game := densest.Clone().(*shooter.Game)
				game.Bullets.Items = slices.Repeat(game.Bullets.Items, c.times)
				game.Step(r.Tape.At(game.Status().Ticks+1), nil) // which warms it
				start := time.Now()
				for range ticks {
					game.Step(r.Tape.At(game.Status().Ticks+1), nil)
				}
				spent += time.Since(start)
			}
			b.ReportMetric(float64(spent.Nanoseconds())/float64(b.N*ticks), "ns/step")
			b.ReportMetric(float64(c.times*len(densest.Bullets.Items)), "bullets")
		})
	}
}

func BenchmarkVerifyCampaign(b *testing.B) {
	r := load(b, "korea-campaign-skilled.esr")
	for b.Loop() {
		if err := Verify(r); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*r.Tape.Len())/sim.TicksPerSecond/b.Elapsed().Seconds(), "×real-time")
}
