package collide

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/testkit/seeded"
)

func TestOverlapNeedsMoreThanTheInset(t *testing.T) {
	a := Box{100, 100, 50, 80}
	for _, c := range []struct {
		name  string
		b     Box
		inset int
		want  bool
	}{
		{"edges touch", Box{150, 100, 30, 50}, 0, false},
		{"one pixel in", Box{149, 100, 30, 50}, 0, true},
		{"five from the right", Box{145, 100, 30, 50}, 5, false},
		{"six from the right", Box{144, 100, 30, 50}, 5, true},
		{"five from the left", Box{75, 100, 30, 50}, 5, false},
		{"six from the left", Box{76, 100, 30, 50}, 5, true},
		{"five from above", Box{100, 55, 30, 50}, 5, false},
		{"six from above", Box{100, 56, 30, 50}, 5, true},
		{"five from below", Box{100, 175, 30, 50}, 5, false},
		{"six from below", Box{100, 174, 30, 50}, 5, true},
		{"wholly inside", Box{110, 110, 30, 50}, 5, true},
	} {
		if Overlap(a, c.b, c.inset) != c.want || Overlap(c.b, a, c.inset) != c.want {
			t.Errorf("%s: want %v both ways round", c.name, c.want)
		}
	}
}

// shared counts, pixel by pixel, how much of one axis two spans have in common.
func shared(a, aLength, b, bLength int) (n int) {
	for p := a; p < a+aLength; p++ {
		if b <= p && p < b+bLength {
			n++
		}
	}
	return n
}

func TestPairsMatchAnAllPairsModel(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		inset := rapid.IntRange(0, 6).Draw(t, "inset")
		place, size := rapid.IntRange(-40, 60), rapid.IntRange(inset+1, 40)
		boxes := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Box {
			return Box{place.Draw(t, "x"), place.Draw(t, "y"), size.Draw(t, "w"), size.Draw(t, "h")}
		}), 0, 24)
		as, bs := boxes.Draw(t, "as"), boxes.Draw(t, "bs")

		want := []Pair{{-1, -1}}
		for i, a := range as {
			for j, b := range bs {
				if shared(a.X, a.W, b.X, b.W) > inset && shared(a.Y, a.H, b.Y, b.H) > inset {
					want = append(want, Pair{i, j})
				}
			}
		}
		if got := new(Finder).AppendPairs([]Pair{{-1, -1}}, as, bs, inset); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestRemoveMatchesAFilterModel(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		list := rapid.SliceOfN(rapid.Int(), 1, 40).Draw(t, "list")
		indices := rapid.SliceOf(rapid.IntRange(0, len(list)-1)).Draw(t, "indices")

		var want []int
		for i, v := range list {
			if !slices.Contains(indices, i) {
				want = append(want, v)
			}
		}
		if got := Remove(list, indices); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

// A hash set yields 8 before 1, and reversing that removes the wrong element.
func TestRemoveDoesNotTrustTheOrderOfItsIndices(t *testing.T) {
	if got := string(Remove([]byte("012345678"), []int{8, 1, 8})); got != "0234567" {
		t.Errorf("got %s", got)
	}
}
