package device

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
)

// keyboard is the engine's key for each control.
type keyboard []key

type key struct {
	control controls.Control
	code    ebiten.Key
}

func newKeyboard() (k keyboard) {
	for _, control := range append(controls.Keyboard.Controls(), controls.Escape) {
		if code, known := codeOf(control); known {
			k = append(k, key{control, code})
		}
	}
	return k
}

func codeOf(control controls.Control) (code ebiten.Key, known bool) {
	err := code.UnmarshalText([]byte(control))
	return code, err == nil
}

func (k keyboard) read(s *State, scheme *controls.Scheme) {
	for _, key := range k {
		g := signal{device: controls.Keyboard, control: key.control, pressed: inpututil.IsKeyJustPressed(key.code), held: ebiten.IsKeyPressed(key.code)}
		if !g.pressed && !g.held {
			continue
		}
		g.ticks = inpututil.KeyPressDuration(key.code)
		commands := g.commands(scheme, 0, 1)
		s.obey(g, commands)
		if key.types() {
			s.Lettered |= commands
		}
		for owner := range controls.Everyone {
			player := g.player(scheme, owner)
			merge(&s.seats[owner], player)
			if owner < controls.Pilots {
				merge(&s.Frame[0], player)
			}
		}
	}
	s.AnyKey = len(inpututil.AppendJustPressedKeys(nil)) > 0
	if s.AnyKey {
		s.Used = controls.Keyboard
	}
	enter := inpututil.IsKeyJustPressed(ebiten.KeyEnter) || inpututil.IsKeyJustPressed(ebiten.KeyNumpadEnter)
	if enter && ebiten.IsKeyPressed(ebiten.KeyAlt) {
		s.Commands = s.Commands&^Confirm | Fullscreen
		s.Frame[0].Pressed, s.seats = 0, input.Frame{}
	}
	s.Commands = chorded(s.Commands)
	// A layout is changed in another window, or by a chord with one of these.
	if !s.Focused || inpututil.IsKeyJustReleased(ebiten.KeyAlt) || inpututil.IsKeyJustReleased(ebiten.KeyMeta) {
		s.Keyboard.stale = true
	} else if s.Keyboard.stale {
		*s.Keyboard = Layout{}
	}
}

// types reports whether a key is a letter, a digit or the space bar.
func (k key) types() bool {
	return k.code == ebiten.KeySpace || ebiten.KeyA <= k.code && k.code <= ebiten.KeyZ || strings.HasPrefix(string(k.control), "Digit")
}

// Layout is what the local keyboard has printed on its keys. Asking the system is slow, so it remembers.
type Layout struct {
	letters map[controls.Control]string
	stale   bool
}

// Letter returns the character on a key, or nothing if it has none or the system does not say.
func (l *Layout) Letter(control controls.Control) string {
	if l == nil {
		return ""
	}
	letter, asked := l.letters[control]
	if code, known := codeOf(control); known && !asked {
		if l.letters == nil {
			l.letters = map[controls.Control]string{}
		}
		letter = strings.ToUpper(strings.TrimSpace(ebiten.KeyName(code)))
		l.letters[control] = letter
	}
	return letter
}
