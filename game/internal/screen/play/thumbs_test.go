package play

import (
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
)

// phoneFlight is a game on a phone, some way in.
type phoneFlight struct {
	screentest.Booth
	play *Screen
}

func newPhoneFlight(t *testing.T, mode modes.Mode) phoneFlight {
	t.Helper()
	b := screentest.Open(t, cli.Launch{})
	NewGames(b.Cabinet, screentest.NoRoutes{}, b.Launch).Start(mode.Spec(1))
	f := phoneFlight{b, screentest.Showing[*Screen](b)}
	f.touch(240)
	return f
}

func (f phoneFlight) touch(ticks int, fingers ...device.Finger) {
	for range ticks {
		f.Update(device.State{Focused: true, Hardware: device.Hardware{Used: controls.Mouse, Touched: true}, Touch: device.Touch{Fingers: fingers}}, gfx.V(480, 1000))
	}
}

func (f phoneFlight) aircraft() gfx.Vec { return present.Whereabouts(f.play.session.Game(), 0) }

func TestADragIsNoFasterThanTheKeys(t *testing.T) {
	for _, mode := range []modes.Mode{modes.KoreaCampaign, modes.KoreaClassic} {
		dragged, keyed := newPhoneFlight(t, mode), newPhoneFlight(t, mode)
		start := dragged.aircraft()
		dragged.touch(20, device.Finger{From: gfx.V(400, 800), By: gfx.V(-300, 0)})
		for range 20 {
			keyed.Steer(input.Left)
		}
		if got, want := start.X-dragged.aircraft().X, start.X-keyed.aircraft().X; got > want || got < .9*want || want == 0 {
			t.Errorf("%s: dragged %v, and by keys %v", mode, got, want)
		}
	}
}

func TestTheAircraftComesOutFromUnderAFingerThatLandsOnIt(t *testing.T) {
	f := newPhoneFlight(t, modes.KoreaCampaign)
	start := f.aircraft()
	finger := device.Finger{From: present.OnScreen(f.play.view, f.Bounds, start)}
	f.touch(30, finger)
	if f.aircraft().Sub(start).Len() > 2 {
		t.Errorf("it moved from %v to %v before the finger did", start, f.aircraft())
	}
	finger.By = gfx.V(2, 0)
	f.touch(40, finger)
	finger.By = gfx.Vec{}
	f.touch(20, finger)
	if lift := start.Y - f.aircraft().Y; lift < clearance-5 || lift > clearance+5 {
		t.Errorf("it is %v ahead of the finger", lift)
	}
}

func TestFocusIsToggledByATapAndHeldByAPress(t *testing.T) {
	f := newPhoneFlight(t, modes.KoreaCampaign)
	at := f.play.thumbButtons()[0].box.Centre()
	focused := func() bool {
		f.touch(1)
		game := f.Recording()
		return game.Tape.At(game.Tape.Len())[0].Held.Has(input.Focus)
	}
	for _, want := range []bool{true, false} {
		f.touch(1, device.Finger{From: at, Landed: true, Lifted: true})
		if focused() != want {
			t.Errorf("after a tap, focus is %t", !want)
		}
	}
	f.touch(1, device.Finger{From: at, Landed: true})
	f.touch(30, device.Finger{From: at, By: gfx.V(1, 0)})
	f.touch(1, device.Finger{From: at, Lifted: true})
	if focused() || f.aircraft().X != shooter.Width/2 {
		t.Errorf("after a long press, focus is %t and the aircraft at %v", focused(), f.aircraft())
	}
}
