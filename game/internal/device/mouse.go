package device

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
)

// Pointer is the mouse.
type Pointer struct {
	At      gfx.Vec
	Moved   bool
	Clicked bool // the button went down in this tick
	Held    bool
	Scroll  int // notches of the wheel, towards the user

	RightClicked, RightHeld bool

	Pilot   input.Player  // what its buttons do for one who flies by mouse
	Flicked input.Buttons // those of them pressed by the wheel, which cannot be held
}

// rollTicks is how long the wheel counts as down after a notch, which makes one press of a flick.
const rollTicks = 18

type mouse struct {
	cursor  gfx.Vec
	settled bool // the cursor has been read before
	wheel   wheel
	rolling [2]int // ticks left of a roll up, and of one down
}

func (m *mouse) read(s *State, scheme *controls.Scheme, scale float64) {
	cursor := gfx.V(ebiten.CursorPosition())
	_, notches := ebiten.Wheel()

	s.Pointer = Pointer{
		At:      cursor.Mul(1 / scale),
		Moved:   m.settled && cursor != m.cursor,
		Clicked: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		Held:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Scroll:  m.wheel.turn(-notches / wheelNotch),

		RightClicked: inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonRight),
		RightHeld:    ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight),
	}
	m.cursor, m.settled = cursor, true

	take := func(control controls.Control, pressed, held bool) (player input.Player) {
		if g := (signal{device: controls.Mouse, control: control, pressed: pressed, held: held}); pressed || held {
			player = g.player(scheme, 0)
			s.obey(g, g.commands(scheme))
		}
		return player
	}
	buttons := [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight, ebiten.MouseButtonMiddle, ebiten.MouseButton3, ebiten.MouseButton4}
	for i, control := range controls.Mouse.Controls()[:len(buttons)] {
		merge(&s.Pilot, take(control, inpututil.IsMouseButtonJustPressed(buttons[i]), ebiten.IsMouseButtonPressed(buttons[i])))
	}
	for way, control := range [...]controls.Control{controls.WheelUp, controls.WheelDown} {
		turned, resting := s.Scroll*(2*way-1) > 0, m.rolling[way] == 0
		m.rolling[way] = max(0, m.rolling[way]-1)
		if turned {
			m.rolling[way] = rollTicks
		}
		player := take(control, turned && resting, m.rolling[way] > 0)
		s.Flicked |= player.Pressed
		player.Held &^= input.Focus // a flick toggles it instead
		merge(&s.Pilot, player)
	}
}

// wheel counts whole notches. A touchpad sends fractions, which add up.
type wheel struct {
	owed   float64
	moving int // ticks until it counts as at rest
}

// turn takes a tick's movement. Any at all from rest is a notch, since macOS reports a slow one as a tenth.
func (w *wheel) turn(by float64) (notches int) {
	const restTicks = 4
	if by == 0 {
		w.moving = max(0, w.moving-1)
		return 0
	}
	if w.moving == 0 {
		w.owed, by = 0, math.Copysign(max(1, math.Abs(by)), by)
	}
	w.owed, w.moving = w.owed+by, restTicks
	notches = int(w.owed)
	w.owed -= float64(notches)
	return notches
}
