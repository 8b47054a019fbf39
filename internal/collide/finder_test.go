package collide

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/testkit/seeded"
)

// scatter returns boxes of one size, spread evenly over the shooter's field.
func scatter(dice *rand.Rand, count, side int) []Box {
	boxes := make([]Box, count)
	for i := range boxes {
		boxes[i] = Box{dice.IntN(800), dice.IntN(1000), side, side}
	}
	return boxes
}

func TestTheGridFindsWhatAllPairsDo(t *testing.T) {
	var finder Finder
	found := 0
	seeded.Check(t, func(t *rapid.T) {
		dice, inset := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), rapid.IntRange(-20, 20).Draw(t, "inset")
		reach, size := rapid.IntRange(1, 1500).Draw(t, "reach"), rapid.IntRange(1, 300).Draw(t, "size")
		boxes := func(count int) (list []Box) {
			for range count {
				list = append(list, Box{dice.IntN(2*reach) - reach/2, dice.IntN(2*reach) - reach/2, dice.IntN(size), dice.IntN(size)})
			}
			return append(list, Box{X: -1 << 20})
		}
		as, bs := boxes(8+dice.IntN(40)), boxes(rapid.SampledFrom([]int{250, 4100}).Draw(t, "count"))
		want := appendAllPairs(nil, as, bs, inset)
		if got := finder.AppendPairs(nil, as, bs, inset); !slices.Equal(got, want) {
			t.Fatalf("%d pairs, want %d", len(got), len(want))
		}
		found += len(want)
	})
	if found == 0 {
		t.Error("nothing ever overlapped")
	}
}

func TestAWarmFinderAllocatesNothing(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	var finder Finder
	as, bs := scatter(dice, 100, 16), scatter(dice, 1000, 8)
	pairs := finder.AppendPairs(nil, as, bs, 0)
	if n := testing.AllocsPerRun(10, func() { pairs = finder.AppendPairs(pairs[:0], as, bs, 0) }); n > 0 || len(pairs) == 0 {
		t.Errorf("%v allocations for %d pairs", n, len(pairs))
	}
}

// BenchmarkPairs goes through many scenes in turn, as a game does, so that the processor cannot learn one by heart.
func BenchmarkPairs(b *testing.B) {
	for _, size := range [][2]int{{16, 8}, {100, 1000}, {1000, 10_000}} {
		dice := rand.New(rand.NewPCG(1, 2))
		var scenes [8][2][]Box
		for i := range scenes {
			scenes[i] = [2][]Box{scatter(dice, size[0], 16), scatter(dice, size[1], 8)}
		}
		run := func(name string, find func([]Pair, []Box, []Box, int) []Pair) {
			b.Run(fmt.Sprintf("%dx%d/%s", size[0], size[1], name), func(b *testing.B) {
				var pairs []Pair
				for i := 0; b.Loop(); i++ {
					pairs = find(pairs[:0], scenes[i%len(scenes)][0], scenes[i%len(scenes)][1], 0)
				}
			})
		}
		run("all-pairs", appendAllPairs)
		run("finder", new(Finder).AppendPairs)
	}
}
