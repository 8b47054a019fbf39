package controls

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/input"
	"eaglesnake/internal/testkit/seeded"
)

func checkApart(t rapid.TB, s Scheme) {
	t.Helper()
	for b := range Bindings() {
		pair := s.Bound(b)
		if pair[1] != "" && (pair[0] == "" || pair[0] == pair[1] || b.Room() < 2) {
			t.Fatalf("%v has %q", b, pair)
		}
		for _, control := range pair {
			if holders := s.Clashes(b, control); control != "" && (len(holders) > 0 || !b.Accepts(control)) {
				t.Fatalf("%v has %s, and so have %v", b, control, holders)
			}
		}
	}
}

func TestTheDefaultsAreKnownAndApart(t *testing.T) {
	s := Default()
	checkApart(t, s)
	for b := range Bindings() {
		for _, control := range s.Bound(b) {
			if _, known := b.Device.Find(string(control)); control != "" && !known {
				t.Errorf("%v has %q", b, control)
			}
		}
	}
	if Fire.Button() != input.Fire || Continue.Button() != input.Start {
		t.Error("the actions are out of step with the buttons")
	}
}

func TestBindingSwaps(t *testing.T) {
	key := func(owner Owner, action Action) Binding { return Binding{owner, action, Keyboard} }
	for name, c := range map[string]struct {
		at, other Binding
		place     int
		control   Control
		left      Pair
	}{
		"within a player":         {key(0, Bomb), key(0, Fire), 0, "Z", Pair{"Space", "X"}},
		"between players":         {key(0, Bomb), key(1, Bomb), 0, "J", Pair{"X"}},
		"with nothing to give":    {key(0, Bomb), key(0, Fire), 1, "Space", Pair{"Z"}},
		"not into a new clash":    {key(2, Left), key(0, Up), 0, "W", Pair{}},
		"not what it cannot have": {key(0, Bomb), key(Everyone, Mute), 0, "F9", Pair{}},
		"not across games":        {key(2, Left), key(0, Bomb), 0, "X", Pair{"X"}},
		"not across pads":         {Binding{0, Bomb, Pad}, Binding{1, Fire, Pad}, 0, South, Pair{South}},
	} {
		s := Default()
		s.Bind(c.at, c.place, c.control)
		if !s.Bound(c.at).Has(c.control) || s.Bound(c.other) != c.left {
			t.Errorf("%s: %q and %q", name, s.Bound(c.at), s.Bound(c.other))
		}
	}
}

func TestNoRunOfChangesLeavesAClash(t *testing.T) {
	all, defaults := slices.Collect(Bindings()), Default()
	seeded.Check(t, func(r *rapid.T) {
		s := Default()
		for range 12 {
			b, from := rapid.SampledFrom(all).Draw(r, "to"), rapid.SampledFrom(all).Draw(r, "from")
			if control := defaults.Bound(from)[0]; from.Device == b.Device && b.Accepts(control) {
				s.Bind(b, rapid.IntRange(0, b.Room()-1).Draw(r, "place"), control)
			}
		}
		checkApart(r, s)
	})
}
