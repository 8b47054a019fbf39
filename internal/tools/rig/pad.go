package rig

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
)

// Pad is a gamepad plugged into a puppet.
type Pad struct {
	puppet *Puppet
	state  vmhost.GamepadState
	shaken int
}

// Plug plugs in a pad with the standard layout.
func (p *Puppet) Plug(name string) *Pad {
	pad := p.PlugRaw(name, 0, 0)
	pad.state.StandardAxes = map[ebiten.StandardGamepadAxis]float64{}
	pad.state.StandardButtons = map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		pad.state.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	}
	pad.Tilt(0, 0)
	return pad
}

// PlugRaw plugs in a pad with no standard layout. A hat counts as its last four buttons.
func (p *Puppet) PlugRaw(name string, axes, buttons int) *Pad {
	p.plugged++
	pad := &Pad{puppet: p, state: vmhost.GamepadState{ID: p.plugged, Name: name, Axes: make([]float64, axes), Buttons: make([]bool, buttons)}}
	p.pads = append(p.pads, pad)
	p.sendPads()
	return pad
}

func (p *Puppet) sendPads() {
	var states []vmhost.GamepadState
	for _, pad := range p.pads {
		states = append(states, pad.state)
	}
	p.UpdateGamepads(states)
}

func (p *Puppet) feel(vibration vmhost.GamepadVibration) {
	for _, pad := range p.pads {
		if pad.state.ID == vibration.GamepadID {
			pad.shaken++
		}
	}
}

// Unplug takes the pad away.
func (pad *Pad) Unplug() {
	pad.puppet.pads = slices.DeleteFunc(pad.puppet.pads, func(other *Pad) bool { return other == pad })
	pad.puppet.sendPads()
}

// Shaken returns how often the game has had the pad rumble.
func (pad *Pad) Shaken() int { return pad.shaken }

// Tilt moves a standard pad's left stick, and leaves it there.
func (pad *Pad) Tilt(x, y float64) {
	pad.state.StandardAxes[ebiten.StandardGamepadAxisLeftStickHorizontal] = x
	pad.state.StandardAxes[ebiten.StandardGamepadAxisLeftStickVertical] = y
	pad.puppet.sendPads()
}

// SetAxis moves a raw pad's axis, and leaves it there.
func (pad *Pad) SetAxis(axis int, value float64) {
	pad.state.Axes[axis] = value
	pad.puppet.sendPads()
}

// Hold keeps a button down for some ticks, and lets go. A raw pad's go by number, from 0.
func (pad *Pad) Hold(ticks int, button ebiten.StandardGamepadButton) {
	pad.set(button, true)
	pad.puppet.Wait(ticks)
	pad.set(button, false)
}

// Tap presses buttons one after another, taking two ticks over each.
func (pad *Pad) Tap(buttons ...ebiten.StandardGamepadButton) {
	for _, button := range buttons {
		pad.Hold(1, button)
		pad.puppet.Wait(1)
	}
}

func (pad *Pad) set(button ebiten.StandardGamepadButton, down bool) {
	switch {
	case pad.state.StandardButtons == nil:
		pad.state.Buttons[button] = down
	case down:
		pad.state.StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
	default:
		pad.state.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
	}
	pad.puppet.sendPads()
}
