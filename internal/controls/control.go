package controls

import (
	"fmt"
	"slices"
	"strings"
)

// Device is a kind of thing to play with.
type Device uint8

// The devices.
const (
	Keyboard Device = iota
	Pad
	Mouse
)

// Control is a key, a button, or one way of an axis or wheel, by its name in controls.json.
// Keys are physical positions, named as on a US keyboard. The empty Control is none.
type Control string

// Escape always pauses, goes back or cancels, so nothing can be bound to it.
const Escape Control = "Escape"

// The controls of a pad. Its four face buttons are named by position.
const (
	South  Control = "south"
	East   Control = "east"
	West   Control = "west"
	North  Control = "north"
	L1     Control = "l1"
	R1     Control = "r1"
	L2     Control = "l2"
	R2     Control = "r2"
	Select Control = "select"
	Menu   Control = "start"
	L3     Control = "l3"
	R3     Control = "r3"

	DpadLeft   Control = "dpad-left"
	DpadRight  Control = "dpad-right"
	DpadUp     Control = "dpad-up"
	DpadDown   Control = "dpad-down"
	StickLeft  Control = "stick-left"
	StickRight Control = "stick-right"
	StickUp    Control = "stick-up"
	StickDown  Control = "stick-down"
)

// The controls of a mouse.
const (
	MouseLeft    Control = "mouse-left"
	MouseRight   Control = "mouse-right"
	MouseMiddle  Control = "mouse-middle"
	MouseBack    Control = "mouse-back"
	MouseForward Control = "mouse-forward"
	WheelUp      Control = "wheel-up"
	WheelDown    Control = "wheel-down"
)

// PadButtons returns a pad's buttons in the order that most pads with no standard layout number them.
func PadButtons() []Control {
	buttons := []Control{South, East, West, North, L1, R1, L2, R2, Select, Menu, L3, R3}
	for len(buttons) < 32 {
		buttons = append(buttons, Control(fmt.Sprint("button", len(buttons)+1)))
	}
	return buttons
}

// Dpad returns the d-pad's left, right, up and down.
func Dpad() []Control { return []Control{DpadLeft, DpadRight, DpadUp, DpadDown} }

// PadAxes returns the negative and then the positive way of each of a pad's axes.
func PadAxes() []Control {
	return append([]Control{StickLeft, StickRight, StickUp, StickDown},
		named("stick2-left stick2-right stick2-up stick2-down axis5- axis5+ axis6- axis6+ axis7- axis7+ axis8- axis8+")...)
}

// Controls returns all that can be bound on a device.
func (d Device) Controls() []Control {
	switch d {
	case Pad:
		return slices.Concat(PadButtons(), Dpad(), PadAxes())
	case Mouse:
		return []Control{MouseLeft, MouseRight, MouseMiddle, MouseBack, MouseForward, WheelUp, WheelDown}
	}
	return append(spareKeys(), named(`A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
		Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
		Backquote Minus Equal BracketLeft BracketRight Backslash IntlBackslash Semicolon Quote Comma Period Slash
		Space Enter Tab Backspace Delete Home End PageUp PageDown ArrowLeft ArrowRight ArrowUp ArrowDown CapsLock
		ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight
		Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
		NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEqual NumpadEnter`)...)
}

// Find returns the device's control that has a name, in any case.
func (d Device) Find(name string) (Control, bool) {
	for _, control := range d.Controls() {
		if strings.EqualFold(string(control), name) {
			return control, true
		}
	}
	return "", false
}

func spareKeys() []Control {
	return named("F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause Insert ContextMenu NumLock")
}

// spare reports whether no menu, text field or editor has a use for a control.
func (c Control) spare() bool {
	const usedButtons, usedAxes = 10, 4
	return slices.Contains(slices.Concat(spareKeys(), PadButtons()[usedButtons:], PadAxes()[usedAxes:]), c)
}

func named(names string) (list []Control) {
	for name := range strings.FieldsSeq(names) {
		list = append(list, Control(name))
	}
	return list
}
