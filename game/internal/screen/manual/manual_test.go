package manual

import (
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/modes"
)

func TestNoTextOverflows(t *testing.T) {
	t.Parallel()
	g := screentest.NewTour(screentest.Open(t, cli.Launch{}))
	g.Skips = func(at gfx.Vec) bool { // the pictures are games in miniature
		h := screentest.Showing[*screen](g.Booth)
		for i := range h.lessons {
			if _, picture, _ := h.place(i); picture.Contains(g.Page().Locate(at)) {
				return true
			}
		}
		return false
	}
	for _, family := range []modes.Family{modes.Korea, modes.Snake} {
		Open(g.Cabinet, family)
		for leaf := range manualLeaves {
			g.Wait(100)
			g.ByDevice("how to play ", int(family), leaf)
			g.Press(device.Right)
		}
	}
}

func TestTheManualByMouse(t *testing.T) {
	b := screentest.Open(t, cli.Launch{})
	Open(b.Cabinet, modes.Snake)
	b.Wait(1)
	h := screentest.Showing[*screen](b)
	for i, tab := range h.choices() {
		b.Click(tab.Box.Centre())
		if left := b.Top() != h; h.open != min(i, manualLeaves-1) || left != (i == manualLeaves) {
			t.Errorf("a click on tab %d opened leaf %d; left: %t", i, h.open, left)
		}
	}
}
