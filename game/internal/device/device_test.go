package device

import (
	"slices"
	"testing"

	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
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
