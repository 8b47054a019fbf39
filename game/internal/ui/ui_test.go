package ui

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/testkit/seeded"
)

func TestFormats(t *testing.T) {
	for _, c := range [][2]lang.Plain{
		{Number(0), "0"}, {Number(999), "999"}, {Number(1000), "1,000"}, {Number(1250000), "1,250,000"}, {Number(-100), "-100"},
		{Clock(59), "0:00"}, {Clock(61 * 60), "1:01"}, {Clock(3605 * 60), "1:00:05"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestTheFieldKeepsItsProportionsAndPanelsStayBesideIt(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(320, 4000)
		pixels, field := gfx.V(side.Draw(t, "width"), side.Draw(t, "height")), gfx.V(rapid.IntRange(800, 1400).Draw(t, "field"), 1000)
		screen := gfx.R(0, 0, pixels.X/Scale(pixels), pixels.Y/Scale(pixels))
		a := NewArena(screen, field)
		if math.Abs(a.Field.W/a.Field.H-field.X/field.Y) > 1e-9 || min(screen.W-a.Field.W, screen.H-a.Field.H) > 1e-6 {
			t.Fatalf("the field is %v on %v", a.Field, screen)
		}
		for _, r := range append(a.Panels, a.Field) {
			if room := screen.Inset(-1e-6); !room.Contains(r.At(0, 0)) || !room.Contains(r.At(1, 1)) || r != a.Field && a.Field.Contains(r.Centre()) {
				t.Fatalf("%v is misplaced in %+v", r, a)
			}
		}
	})
}

func TestNeighbourPrefersItsOwnLineAndComesRound(t *testing.T) {
	boxes := []gfx.Rect{gfx.R(0, 0, 500, 400), gfx.R(600, 0, 500, 400), gfx.R(280, 420, 260, 60), gfx.R(560, 420, 260, 60)}
	for _, c := range []struct {
		from int
		way  gfx.Vec
		want int
	}{{0, gfx.V(1, 0), 1}, {1, gfx.V(1, 0), 0}, {0, gfx.V(0, 1), 2}, {1, gfx.V(0, 1), 3}, {3, gfx.V(0, -1), 1}, {3, gfx.V(-1, 0), 2}, {2, gfx.V(0, 1), 0}} {
		if got := Neighbour(boxes, c.from, c.way); got != c.want {
			t.Errorf("from %d towards %v: got %d, want %d", c.from, c.way, got, c.want)
		}
	}
}
