package device

import (
	"slices"
	"testing"

	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
)

func TestEveryKeyIsOneOfTheEngines(t *testing.T) {
	for _, control := range controls.Keyboard.Controls() {
		if code, known := codeOf(control); !known || code.String() != string(control) {
			t.Errorf("%s is %v", control, code)
		}
	}
}

func TestEachOfADevicesControlsLooksDifferent(t *testing.T) {
	for device := range controls.Mouse + 1 {
		for style := range Numbered + 1 {
			var p Prompts
			p.Pads[0].Style = style
			seen := map[ui.Key]controls.Control{"": "nothing"}
			for _, control := range device.Controls() {
				key := p.Key(device, control, 0)
				if other, taken := seen[key]; taken {
					t.Errorf("%s looks like %s", control, other)
				}
				seen[key] = control
			}
		}
	}
}

func TestPromptsFollowTheDeviceTheBindingsAndTheLayout(t *testing.T) {
	p := Prompts{Scheme: controls.Default()}
	p.Keyboard = &Layout{letters: map[controls.Control]string{"W": "Z"}}
	p.Scheme.Bind(controls.Binding{Owner: controls.Everyone, Action: controls.Retry}, 0, "W")
	p.Pads[1] = Pad{Plugged: true, Style: Numbered}
	for _, c := range []struct {
		used    controls.Device
		holder  controls.Owner
		command Command
		want    []ui.Key
	}{
		{controls.Keyboard, 0, Retry, []ui.Key{"Z"}},
		{controls.Pad, 0, Confirm, []ui.Key{ui.PadButton("A")}},
		{controls.Pad, 1, Pause, []ui.Key{ui.PadButton("10")}},
		{controls.Pad, 0, Directions, []ui.Key{ui.Dpad.Way(0).Way(2).Way(3).Way(1)}},
		{controls.Pad, 0, Fullscreen, nil},
		{controls.Mouse, 0, Confirm, []ui.Key{ui.MouseLeft}},
	} {
		p.Used, p.Holder = c.used, c.holder
		if !slices.Equal(p.Command(c.command), c.want) {
			t.Errorf("%+v shows %q", c, p.Command(c.command))
		}
	}
}

func TestNoBindingTakesAControlFromTheMenus(t *testing.T) {
	for b := range controls.Bindings() {
		for _, f := range fixtures(b.Device) {
			if !f.commands.Has(navigating) || !b.Accepts(f.control) {
				continue
			}
			scheme := controls.Default()
			scheme.Bind(b, 0, f.control)
			s := State{Commands: signal{device: b.Device, control: f.control}.commands(&scheme, 0, 1)}
			if s.Commands&navigating != f.commands&navigating || s.Shortcut(Pause|Retry) {
				t.Errorf("bound to %v, %s gives %b", b, f.control, s.Commands)
			}
		}
	}
}

func TestAShortcutFollowsItsLetter(t *testing.T) {
	layouts := map[string]map[controls.Control]string{
		"US": {}, "German": {"Y": "Z", "Z": "Y"}, "French": {"W": "Z", "Z": "W", "Semicolon": "M", "M": ","},
		"Colemak": {"S": "R", "D": "S"}, "Russian": {"Z": "Я"},
	}
	scheme := controls.Default()
	for _, c := range []struct {
		layout string
		key    controls.Control
		down   modifiers
		want   Command
		prompt []ui.Key
	}{
		{"US", "Z", modifiers{}, Undo, []ui.Key{"Z"}},
		{"US", "Z", modifiers{control: true, shift: true}, Redo, nil},
		{"US", "S", modifiers{}, Down, nil},
		{"US", "S", modifiers{control: true}, Save, []ui.Key{"Ctrl", "S"}},
		{"German", "Y", modifiers{control: true}, Undo, []ui.Key{"Z"}},
		{"German", "Z", modifiers{control: true}, Redo, []ui.Key{"Y"}},
		{"French", "W", modifiers{control: true}, Undo, []ui.Key{"Ctrl", "Z"}},
		{"French", "W", modifiers{}, Up, nil},
		{"French", "Z", modifiers{control: true}, 0, nil},
		{"French", "Semicolon", modifiers{}, Mirror, []ui.Key{"M"}},
		{"Colemak", "D", modifiers{control: true}, Save, nil},
		{"Russian", "Z", modifiers{control: true}, Undo, []ui.Key{"Я"}},
	} {
		p := Prompts{Scheme: scheme}
		p.Keyboard = &Layout{letters: map[controls.Control]string{}}
		for _, key := range controls.Keyboard.Controls() {
			p.Keyboard.letters[key] = layouts[c.layout][key]
		}
		got := c.down.chord(signal{device: controls.Keyboard, control: c.key}.commands(&scheme, 0, 1), p.Keyboard.latin(c.key))
		if got != c.want || c.prompt != nil && !slices.Equal(p.Command(c.want), c.prompt) {
			t.Errorf("%+v gives %b, and the prompt %q", c, got, p.Command(c.want))
		}
	}
}

func TestAPadWorksOnlyTheWindowThatHasTheFocus(t *testing.T) {
	p, scheme := newPads(), controls.Default()
	p.sockets[0].held = map[controls.Control]int{}
	tick := func(focused bool, down pushes) (s State) {
		p.readOne(&s, &scheme, 0, down, focused)
		return s
	}
	if s := tick(false, pushes{controls.South: 1, controls.StickLeft: 1}); s.Active() || s.Frame[0] != (input.Player{}) {
		t.Errorf("behind another window it gives %+v", s)
	}
	if s := tick(true, pushes{controls.South: 1}); s.Commands != 0 {
		t.Errorf("a button that was already down gives %b", s.Commands)
	}
	tick(true, nil)
	if s := tick(true, pushes{controls.South: 1}); !s.Commands.Has(Confirm) {
		t.Errorf("a fresh press gives %b", s.Commands)
	}
}

func TestASlowNotchCountsAndAGlideAddsUp(t *testing.T) {
	for name, c := range map[string]struct {
		by          float64
		every, want int
	}{"slow notches on macOS": {.1, 10, 6}, "backwards": {-.1, 10, -6}, "whole notches": {1, 2, 30}, "a touchpad": {.125, 1, 8}} {
		var w wheel
		notches := 0
		for tick := range 60 {
			if tick%c.every == 0 {
				notches += w.turn(c.by)
			} else {
				notches += w.turn(0)
			}
		}
		if notches != c.want {
			t.Errorf("%s: %d notches", name, notches)
		}
	}
}
