package cabinet

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/replay"
)

// Screen is one of the cabinet's. Only the top one is updated and drawn, and its Draw covers the whole canvas.
type Screen interface {
	Update(in device.State)
	Draw(c gfx.Canvas)
}

// The top screen is asked these, if it has them.
type (
	// Named gives the window's title a name.
	Named interface{ Name() lang.Text }
	// Motionless marks a screen that changes only with input, so that it need not be drawn over and over.
	Motionless interface{ Motionless() }
	// Long says how long its page needs to be on a phone, where it then scrolls and has Back below it. Zero is as long as fits.
	// Page asks it, so it must not ask Page.
	Long interface{ Length() float64 }
	// CursorHider says whether the mouse's cursor should show.
	CursorHider interface{ WantsCursor() bool }
	// Capturer says whether it is waiting for any control at all, so that none must have its usual effect.
	Capturer interface{ Capturing() bool }
)

// The highest screen that has one of these is asked it.
type (
	// Musical says what to play. The answer depends only on how things stand, so it is right after a seek or a rewind.
	Musical interface {
		Music() (track sound.Track, dipped bool)
	}
	// Recorder has a game, which a report of a crash should include.
	Recorder interface{ Recording() *replay.Replay }
	// Interruptible stops because a pad has gone, and reports whether there was a game to stop.
	Interruptible interface{ Interrupt() bool }
)

// Closer is told when it leaves the stack, as every screen does when the window closes.
type Closer interface{ Close() }

// WindowTitle names what is on the screen, and then the cabinet.
func (cab *Cabinet) WindowTitle() string {
	if screen, ok := cab.Top().(Named); ok {
		return cab.Words.Say(lang.WindowTitle.With(screen.Name()))
	}
	return cab.Words.Say(lang.CabinetName)
}

// WantsCursor reports whether the mouse's cursor should show.
func (cab *Cabinet) WantsCursor() bool {
	screen, ok := cab.Top().(CursorHider)
	return !ok || screen.WantsCursor()
}

// Controls returns the scheme to read the devices by.
func (cab *Cabinet) Controls() controls.Scheme {
	scheme := cab.Data.Controls()
	if screen, ok := cab.Top().(Capturer); ok && screen.Capturing() {
		for b := range controls.Bindings() {
			if b.Action.Anywhere() {
				scheme.Set(b, controls.Pair{})
			}
		}
	}
	return scheme
}

// Music returns what should be playing.
func (cab *Cabinet) Music() (track sound.Track, dipped bool) {
	if screen, ok := Find[Musical](cab); ok {
		return screen.Music()
	}
	return sound.Title, false
}

// Recording returns the game being played or watched, or nil.
func (cab *Cabinet) Recording() *replay.Replay {
	if screen, ok := Find[Recorder](cab); ok {
		return screen.Recording()
	}
	return nil
}
