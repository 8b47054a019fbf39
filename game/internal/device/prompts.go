package device

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
)

// Prompts finds what to show for a command or an action: what is bound to it now, on the device last used.
type Prompts struct {
	Hardware
	Scheme controls.Scheme
}

// Command returns a control for each of the commands, in order. The mouse shows keys for all but choosing, and a finger none.
func (p Prompts) Command(commands ...Command) (keys []ui.Key) {
	if p.Touched {
		return nil
	}
	device := p.Used
	if device == controls.Mouse {
		switch commands[0] {
		case Directions:
			return []ui.Key{ui.MouseMove}
		case Confirm:
			return []ui.Key{ui.MouseLeft}
		}
		device = controls.Keyboard
	}
	if commands[0] == Directions {
		commands = []Command{Left, Up, Down, Right}
	}
	for _, command := range commands {
		if control := p.controlFor(command, device); control != "" {
			keys = append(keys, p.Key(device, control, p.Holder))
		} else if device == controls.Keyboard {
			keys = append(keys, p.shortcut(command)...)
		}
	}
	return ui.Gathered(keys)
}

// shortcut returns the keys for a command that is named by a letter, if it is.
func (p Prompts) shortcut(command Command) []ui.Key {
	i := slices.IndexFunc(shortcuts(), func(s fixture) bool { return s.commands.Has(command) })
	if i < 0 {
		return nil
	}
	letter := shortcuts()[i].control
	key := ui.Key(letter)
	if p.Keyboard.latin(letter) == letter { // it may be in another script
		key = p.Key(controls.Keyboard, letter, 0)
	}
	needsCtrl := command == Save
	for b := range controls.Bindings() {
		if b.Device == controls.Keyboard && b.Owner < controls.Pilots && b.Action.Steers() {
			bound := p.Scheme.Bound(b)
			needsCtrl = needsCtrl || p.Keyboard.latin(bound[0]) == letter || p.Keyboard.latin(bound[1]) == letter
		}
	}
	if needsCtrl {
		return []ui.Key{"Ctrl", key}
	}
	return []ui.Key{key}
}

func (p Prompts) controlFor(command Command, device controls.Device) controls.Control {
	for _, f := range fixtures(device) {
		if f.commands.Has(command) {
			return f.control
		}
	}
	for _, action := range controls.Everyone.Actions() {
		if commandOf(action) == command {
			return p.Scheme.Bound(controls.Binding{Owner: controls.Everyone, Action: action, Device: device})[0]
		}
	}
	return ""
}

// Bound returns the first or second control of each of an owner's actions, on a device.
func (p Prompts) Bound(owner controls.Owner, device controls.Device, place int, actions ...controls.Action) (keys []ui.Key) {
	for _, action := range actions {
		if control := p.Scheme.Bound(controls.Binding{Owner: owner, Action: action, Device: device})[place]; control != "" {
			keys = append(keys, p.Key(device, control, owner))
		}
	}
	return ui.Gathered(keys)
}

// Key returns how one of an owner's controls looks.
func (p Prompts) Key(device controls.Device, control controls.Control, owner controls.Owner) ui.Key {
	switch device {
	case controls.Pad:
		if owner == controls.Everyone || !p.Pads[owner].Plugged {
			owner = p.Holder
		}
		return padKey(control, p.Pads[owner].Style)
	case controls.Mouse:
		keys := [...]ui.Key{ui.MouseLeft, ui.MouseRight, ui.MouseMiddle, "Mouse 4", "Mouse 5", ui.WheelUp, ui.WheelDown}
		return keys[slices.Index(controls.Mouse.Controls(), control)]
	}
	if rest, ok := strings.CutPrefix(string(control), "Numpad"); ok {
		return "Num " + usKey(rest)
	}
	if letter := p.Keyboard.Letter(control); letter != "" && !strings.ContainsFunc(letter, unprintable) {
		return ui.Key(letter)
	}
	return usKey(string(control))
}

// usKey returns what a US keyboard has printed on a key.
func usKey(name string) ui.Key {
	legend, short := map[string]ui.Key{
		"ArrowLeft": ui.KeyLeft, "ArrowRight": ui.KeyRight, "ArrowUp": ui.KeyUp, "ArrowDown": ui.KeyDown,
		"Escape": "Esc", "Delete": "Del", "Insert": "Ins", "PageUp": "PgUp", "PageDown": "PgDn", "CapsLock": "Caps",
		"PrintScreen": "PrtSc", "ScrollLock": "ScrLk", "NumLock": "NumLk", "ContextMenu": "Menu",
		"ShiftLeft": "L Shift", "ShiftRight": "R Shift", "ControlLeft": "L Ctrl", "ControlRight": "R Ctrl",
		"AltLeft": "L Alt", "AltRight": "R Alt", "MetaLeft": "L Meta", "MetaRight": "R Meta",
		"Backquote": "`", "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": `\`, "IntlBackslash": "<",
		"Semicolon": ";", "Quote": "'", "Comma": ",", "Period": ".", "Slash": "/",
		"Add": "+", "Subtract": "-", "Multiply": "*", "Divide": "/", "Decimal": ".",
	}[name]
	if short {
		return legend
	}
	return ui.Key(strings.TrimPrefix(name, "Digit"))
}

func padKey(control controls.Control, style Style) ui.Key {
	if i := slices.Index(controls.Dpad(), control); i >= 0 {
		return ui.Dpad.Way(i)
	}
	switch i := slices.Index(controls.PadAxes(), control); {
	case i >= 8:
		return ui.PadButton(strings.Replace(string(control), "axis", "Axis ", 1))
	case i >= 0:
		return [...]ui.Key{ui.Stick, ui.SecondStick}[i/4].Way(i % 4)
	}
	lettered := [...]string{"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Start", "LS", "RS"}
	switch i := slices.Index(controls.PadButtons(), control); {
	case style == Numbered || i >= len(lettered):
		return ui.PadButton(strconv.Itoa(i + 1))
	case style == Lettered:
		return ui.PadButton(lettered[i])
	case i < 4:
		return ui.Face.Way([...]int{3, 1, 0, 2}[i])
	}
	return ui.PadButton(strings.ToUpper(string(control[:1])) + string(control[1:]))
}

// unprintable reports whether a key's letter is of a script that the fonts lack, such as Hebrew or Thai.
func unprintable(r rune) bool {
	return !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common)
}
