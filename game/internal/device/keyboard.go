package device

import (
	"strings"
	"unicode"
	"unicode/utf8"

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
	down := modifiers{
		control: ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
		shift:   ebiten.IsKeyPressed(ebiten.KeyShift), alt: ebiten.IsKeyPressed(ebiten.KeyAlt),
	}
	typing := false
	for _, key := range k {
		g := signal{device: controls.Keyboard, control: key.control, pressed: inpututil.IsKeyJustPressed(key.code), held: ebiten.IsKeyPressed(key.code)}
		if !g.pressed && !g.held {
			continue
		}
		g.ticks = inpututil.KeyPressDuration(key.code)
		commands := down.chord(g.commands(scheme, 0, 1), s.Keyboard.latin(key.control))
		s.obey(g, commands)
		if key.types() {
			s.Lettered, typing = s.Lettered|commands, true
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
	s.Echoed = typing && !s.AnyKey
	enter := inpututil.IsKeyJustPressed(ebiten.KeyEnter) || inpututil.IsKeyJustPressed(ebiten.KeyNumpadEnter)
	if enter && down.alt {
		s.Commands = s.Commands&^Confirm | Fullscreen
		s.Frame[0].Pressed, s.seats = 0, input.Frame{}
	}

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

// latin returns the character on a key, or a US keyboard's if the local one has another script there.
func (l *Layout) latin(control controls.Control) controls.Control {
	letter := l.Letter(control)
	if r, _ := utf8.DecodeRuneInString(letter); letter == "" || r > unicode.MaxASCII && !unicode.Is(unicode.Latin, r) {
		return control
	}
	return controls.Control(letter)
}
