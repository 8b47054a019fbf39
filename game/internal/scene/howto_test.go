package scene

import (
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
)

func TestAPausedGameSurvivesEveryLeafOfItsManual(t *testing.T) {
	for _, mode := range []modes.Mode{modes.Korea.Modes()[0], modes.SnakeFree} {
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults()})
		b.steer(input.Up)
		b.wait(10)
		b.press(device.Pause)
		paused, session, before := showing[*pause](b), b.session, b.session.Game().Checksum()
		for leaf := range manualLeaves {
			paused.menu.focus = len(paused.actions()) - 2
			b.press(device.Confirm)
			for range leaf {
				b.press(device.Right)
			}
			b.wait(500) // long enough for each lesson to start again
			if h := showing[*howTo](b); h.family != mode.Family() || h.open != leaf {
				t.Errorf("%s: leaf %d of %v is open, want %d", mode, h.open, h.family, leaf)
			}
			b.press(device.Back)
			if showing[*pause](b) != paused || b.session != session || session.Game().Checksum() != before {
				t.Errorf("%s: leaf %d disturbed the game", mode, leaf)
			}
		}
	}
}

func TestTheManualByMouse(t *testing.T) {
	b, left := openBooth(t, cli.Launch{}), false
	b.showHowTo(modes.Snake, func() { left = true })
	b.wait(1)
	h := showing[*howTo](b)
	for i, tab := range h.choices() {
		b.click(tab.box.Centre())
		if h.open != min(i, manualLeaves-1) || left != (i == manualLeaves) {
			t.Errorf("a click on tab %d opened leaf %d; left: %t", i, h.open, left)
		}
	}
}
