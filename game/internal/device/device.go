// Package device turns the keyboard, mouse, pads and touch screen into input for the games and commands for the cabinet.
package device

import (
	"io/fs"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
)

// A held key repeats its command after repeatDelay ticks, and then every repeatEvery.
const repeatDelay, repeatEvery = 22, 4

// State is what the player did in one tick.
type State struct {
	Frame    input.Frame // with every pad, and both pilots' keys, working the first player
	seats    input.Frame // with each player's own
	Commands Command
	Repeated Command // those of them that come from a control being held
	Holding  Command // those whose keys are down
	Typed    []rune
	Echoed   bool                                 // that comes from a key being held
	Lettered Command                              // those whose keys are down and also type, which a text field should ignore
	AnyKey   bool                                 // some key or pad's button went down, bound or not
	Struck   [controls.Mouse + 1]controls.Control // one that went down on each device
	Focused  bool
	Dropped  fs.FS  // files dropped on the window, or nil
	Link     string // the fragment of an address that the page has been opened at
	Pointer
	Touch
	Hardware
}

// Hardware is the devices that there are, and which of them is in use.
type Hardware struct {
	Used     controls.Device       // the last
	Touched  bool                  // that was a finger, which otherwise counts as the mouse
	Holder   controls.Owner        // of the pad last used
	Pads     [input.MaxPlayers]Pad // by player
	Keyboard *Layout
}

// HasPad reports whether any is plugged in.
func (h Hardware) HasPad() bool {
	return slices.ContainsFunc(h.Pads[:], func(p Pad) bool { return p.Plugged })
}

// Active reports whether the player did anything at all.
func (s State) Active() bool {
	return s.AnyKey || s.Commands != 0 || s.Moved || s.Held || s.RightHeld || s.Scroll != 0 || len(s.Fingers) > 0
}

// Shortcut reports whether a command came from a control that does not also work the menus, where those come first.
func (s State) Shortcut(command Command) bool {
	return s.Commands.Has(command) && !s.Commands.Has(navigating) && !s.Clicked
}

// Shared returns the input of so many people.
func (s State) Shared(people int) (frame input.Frame) {
	if people == 1 {
		return s.Frame
	}
	copy(frame[:people], s.seats[:])
	return frame
}

// Reader polls the devices.
type Reader struct {
	keyboard keyboard
	pads     pads
	mouse    mouse
	touch    touchScreen
	hardware Hardware
	handsOff int // ticks since a key or a pad was touched
	hadFocus bool
}

// NewReader returns a reader.
func NewReader() *Reader {
	r := &Reader{keyboard: newKeyboard(), pads: newPads(), hardware: Hardware{Keyboard: &Layout{}}, handsOff: mouseDelay}
	if hasOnlyTouch() {
		r.hardware.Used, r.hardware.Touched = controls.Mouse, true
	}
	return r
}

// mouseDelay is how long the keys and pads must rest before the mouse counts as in use.
// Prompts would flicker otherwise, for one who has a hand on each.
const mouseDelay = 45

// Window is the size of one, and its pixels to a unit and to a point.
type Window struct {
	Pixels         gfx.Vec
	Scale, Density float64
}

// Read returns this tick's state, with places in units.
func (r *Reader) Read(w Window, scheme controls.Scheme) State {
	s := State{Typed: ebiten.AppendInputChars(nil), Focused: r.focused(), Hardware: r.hardware}
	s.Dropped, s.Link = arrivals()
	r.keyboard.read(&s, &scheme)
	r.pads.read(&s, &scheme, ebiten.IsFocused())
	r.handsOff++
	if s.AnyKey || s.Frame[0] != (input.Player{}) {
		r.handsOff = 0
	}
	r.mouse.read(&s, &scheme, w.Scale)
	if r.handsOff >= mouseDelay && (s.Moved || s.Struck[controls.Mouse] != "") {
		s.Used = controls.Mouse
	}
	s.Touched = s.Touched && !s.AnyKey && !s.Moved && !s.Clicked
	r.touch.read(&s, contacts(w.Pixels.Mul(1/w.Density)), w.Density/w.Scale)
	r.hardware = s.Hardware
	return s
}

// focused counts only a focus that was had and lost: a new window may get it a few ticks late.
func (r *Reader) focused() bool {
	now := ebiten.IsFocused()
	r.hadFocus = r.hadFocus || now
	return now || !r.hadFocus
}
