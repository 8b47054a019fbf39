// Package device turns the keyboard, mouse and pads into input for the games and commands for the cabinet.
package device

import (
	"io/fs"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/input"
)

// A held key repeats its command after repeatDelay ticks, and then every repeatEvery.
const repeatDelay, repeatEvery = 22, 4

// State is what the player did in one tick.
type State struct {
	Frame    input.Frame // with every device working the first player
	keys     input.Frame // by part of the keyboard
	pads     []input.Player
	Commands Command
	Holding  Command // those whose keys are down
	Typed    []rune
	Lettered Command // those whose keys are down and also type, which a text field should ignore
	AnyKey   bool    // some key went down, bound or not
	Focused  bool
	Dropped  fs.FS // files dropped on the window, or nil
	Pointer
}

// Pointer is the mouse.
type Pointer struct {
	At      gfx.Vec
	Moved   bool
	Clicked bool // the button went down in this tick
	Held    bool
	Scroll  int // notches of the wheel, towards the user

	RightClicked, RightHeld bool
}

// Active reports whether the player did anything at all.
func (s State) Active() bool {
	return s.AnyKey || s.Commands != 0 || s.Moved || s.Held || s.RightHeld || s.Scroll != 0
}

// Reader polls the devices.
type Reader struct {
	bindings []binding
	keys     []ebiten.Key
	pads     []ebiten.GamepadID
	tilted   [input.MaxPlayers]input.Player // the directions of each pad's stick
	steered  [input.MaxPlayers]int          // ticks for which each pad has held its direction
	cursor   gfx.Vec
	settled  bool // the cursor has been read before
	wheel    float64
	hadFocus bool
}

// NewReader returns a reader with the default keys.
func NewReader() *Reader { return &Reader{bindings: defaultBindings()} }

// Read returns this tick's state, with the pointer in units of scale pixels.
func (r *Reader) Read(scale float64) State {
	r.keys = inpututil.AppendJustPressedKeys(r.keys[:0])
	s := State{
		Typed:   ebiten.AppendInputChars(nil),
		AnyKey:  len(r.keys) > 0,
		Focused: r.focused(),
		Dropped: ebiten.DroppedFiles(),
		Pointer: r.readPointer(scale),
	}
	for _, b := range r.bindings {
		if ebiten.IsKeyPressed(b.key) {
			s.add(b.seat, input.Player{Held: b.buttons})
			if s.Holding |= b.commands; b.types() {
				s.Lettered |= b.commands
			}
		}
		if inpututil.IsKeyJustPressed(b.key) {
			s.add(b.seat, input.Player{Pressed: b.buttons})
			s.Commands |= b.commands
		} else if held := inpututil.KeyPressDuration(b.key); held > repeatDelay && held%repeatEvery == 0 {
			s.Commands |= b.commands & repeating
		}
	}
	enter := inpututil.IsKeyJustPressed(ebiten.KeyEnter) || inpututil.IsKeyJustPressed(ebiten.KeyNumpadEnter)
	if enter && ebiten.IsKeyPressed(ebiten.KeyAlt) {
		s.Commands = s.Commands&^Confirm | Fullscreen
		s.Frame[0].Pressed, s.keys = 0, input.Frame{}
	}
	s.Commands = chorded(s.Commands)
	r.readPads(&s)
	return s
}

// add takes in a key. Those of the third and fourth players do nothing for one who plays alone.
func (s *State) add(seat int, more input.Player) {
	if seat < 2 {
		merge(&s.Frame[0], more)
	}
	for i := range s.keys {
		if seat == i || seat == eitherSeat {
			merge(&s.keys[i], more)
		}
	}
}

func merge(p *input.Player, more input.Player) {
	p.Held, p.Pressed = p.Held|more.Held, p.Pressed|more.Pressed
	if more.X != 0 || more.Y != 0 {
		p.X, p.Y = more.X, more.Y
	}
}

// Shared returns the input of so many people. Each has a part of the keyboard,
// and any pads go to the last of them, whose keys are the worst.
func (s State) Shared(people int) (frame input.Frame) {
	if people == 1 {
		return s.Frame
	}
	copy(frame[:people], s.keys[:])
	pads := s.pads[:min(len(s.pads), people)]
	for i, pad := range pads {
		merge(&frame[people-len(pads)+i], pad)
	}
	return frame
}

// focused counts only a focus that was had and lost: a new window may get it a few ticks late.
func (r *Reader) focused() bool {
	now := ebiten.IsFocused()
	r.hadFocus = r.hadFocus || now
	return now || !r.hadFocus
}

func (r *Reader) readPointer(scale float64) Pointer {
	cursor := gfx.V(ebiten.CursorPosition())
	_, notches := ebiten.Wheel()
	r.wheel -= notches // a touchpad sends fractions, which add up
	p := Pointer{
		At:      cursor.Mul(1 / scale),
		Moved:   r.settled && cursor != r.cursor,
		Clicked: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Held:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Scroll:  int(r.wheel),

		RightClicked: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		RightHeld:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight),
	}
	r.cursor, r.settled = cursor, true
	r.wheel -= float64(p.Scroll)
	return p
}
