package device

import (
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/internal/controls"
)

// Style is how a pad's buttons are told apart.
type Style uint8

// The styles.
const (
	Lettered   Style = iota // A at the bottom, B at the right
	Positional              // it has signs, or its letters lie another way
	Numbered                // it has no standard layout
)

func styleOf(name string, standard bool) Style {
	if !standard {
		return Numbered
	}
	for maker := range strings.FieldsSeq("sony playstation dualshock dualsense ps3 ps4 ps5 nintendo switch joy-con") {
		if strings.Contains(strings.ToLower(name), maker) {
			return Positional
		}
	}
	return Lettered
}

// isPad tells one from the other things with axes that Linux lists. A pad's own touchpad and
// motion sensors have its very ID, and so pass for having its layout: only their names differ.
func isPad(name string, standard bool, buttons int) bool {
	for _, part := range []string{"touchpad", "trackpad", "touchscreen", "motion sensors", "accelerometer", "imu", "(imu)", "pen", "finger", "mouse", "consumer control"} {
		if strings.HasSuffix(strings.ToLower(name), " "+part) {
			return false
		}
	}
	return standard || buttons > 0
}

// pushes is how far each of a pad's controls is pushed, from 0 to 1.
type pushes map[controls.Control]float64

func (p *pads) poll(k *socket) pushes {
	if k.Style == Numbered {
		return p.pollRaw(k)
	}
	found := pushes{}
	for control, button := range map[controls.Control]ebiten.StandardGamepadButton{
		controls.South: ebiten.StandardGamepadButtonRightBottom, controls.East: ebiten.StandardGamepadButtonRightRight,
		controls.West: ebiten.StandardGamepadButtonRightLeft, controls.North: ebiten.StandardGamepadButtonRightTop,
		controls.L1: ebiten.StandardGamepadButtonFrontTopLeft, controls.R1: ebiten.StandardGamepadButtonFrontTopRight,
		controls.L2: ebiten.StandardGamepadButtonFrontBottomLeft, controls.R2: ebiten.StandardGamepadButtonFrontBottomRight,
		controls.Select: ebiten.StandardGamepadButtonCenterLeft, controls.Menu: ebiten.StandardGamepadButtonCenterRight,
		controls.L3: ebiten.StandardGamepadButtonLeftStick, controls.R3: ebiten.StandardGamepadButtonRightStick,
		controls.DpadLeft: ebiten.StandardGamepadButtonLeftLeft, controls.DpadRight: ebiten.StandardGamepadButtonLeftRight,
		controls.DpadUp: ebiten.StandardGamepadButtonLeftTop, controls.DpadDown: ebiten.StandardGamepadButtonLeftBottom,
	} {
		if ebiten.IsStandardGamepadButtonPressed(k.id, button) {
			found[control] = 1
		}
	}
	for axis := range ebiten.StandardGamepadAxisMax + 1 {
		tilt := ebiten.StandardGamepadAxisValue(k.id, axis)
		found[p.axes[2*axis]], found[p.axes[2*axis+1]] = max(0, -tilt), max(0, tilt)
	}
	return found
}

// pollRaw reads a pad that has no standard layout. The engine lists a hat as four more buttons and does
// not say whether there is one, so the last four are taken for a hat if ten or more come before them.
func (p *pads) pollRaw(k *socket) pushes {
	const fewestWithHat = 14
	found, count := pushes{}, ebiten.GamepadButtonCount(k.id)
	press := func(control controls.Control, button int) {
		if ebiten.IsGamepadButtonPressed(k.id, ebiten.GamepadButton(button)) {
			found[control] = 1
		}
	}
	if count >= fewestWithHat {
		count -= 4
		for i, control := range [...]controls.Control{controls.DpadUp, controls.DpadRight, controls.DpadDown, controls.DpadLeft} {
			press(control, count+i)
		}
	}
	for i, control := range p.buttons[:min(count, len(p.buttons))] {
		press(control, i)
	}
	for i, control := range p.axes[:min(2*ebiten.GamepadAxisCount(k.id), len(p.axes))] {
		push := max(0, ebiten.GamepadAxisValue(k.id, i/2)*float64(i%2*2-1))
		k.centred[control] = k.centred[control] || push < keptPush
		if k.centred[control] { // a trigger rests at one end
			found[control] = push
		}
	}
	return found
}
