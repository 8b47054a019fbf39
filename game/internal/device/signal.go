package device

import (
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
)

// signal is a control that is down, or was since the last tick.
type signal struct {
	device  controls.Device
	control controls.Control
	pressed bool // it went down
	held    bool
	ticks   int // for which it has been down
}

// player returns what the signal does for one player.
func (g signal) player(scheme *controls.Scheme, owner controls.Owner) (p input.Player) {
	var buttons input.Buttons
	for _, action := range owner.Actions() {
		if g.does(scheme, owner, action) {
			buttons |= action.Button()
		}
	}
	if g.held {
		p.Held = buttons
	}
	if g.pressed {
		p.Pressed = buttons
	}
	return p
}

func (g signal) does(scheme *controls.Scheme, owner controls.Owner, action controls.Action) bool {
	return scheme.Bound(controls.Binding{Owner: owner, Action: action, Device: g.device}).Has(g.control)
}

// commands returns what the signal asks of the cabinet. The directions of
// the steerers work the menus too, unless the control has another job there.
func (g signal) commands(scheme *controls.Scheme, steerers ...controls.Owner) (commands Command) {
	for _, f := range fixtures(g.device) {
		if f.control == g.control {
			commands = f.commands
		}
	}
	for _, owner := range steerers {
		for action := range controls.Down + 1 {
			if !commands.Has(navigating) && g.does(scheme, owner, action) {
				commands |= commandOf(action)
			}
		}
	}
	for _, action := range controls.Everyone.Actions() {
		if g.does(scheme, controls.Everyone, action) {
			commands |= commandOf(action)
		}
	}
	return commands
}

// obey takes in a signal's commands.
func (s *State) obey(g signal, commands Command) {
	if g.held {
		s.Holding |= commands
	}
	if g.pressed {
		s.Commands |= commands
		s.Struck[g.device] = g.control
	} else if g.ticks > repeatDelay && g.ticks%repeatEvery == 0 {
		s.Commands |= commands & repeating
		s.Repeated |= commands & repeating
	}
}

func merge(p *input.Player, more input.Player) {
	p.Held, p.Pressed = p.Held|more.Held, p.Pressed|more.Pressed
	if more.X != 0 || more.Y != 0 {
		p.X, p.Y = more.X, more.Y
	}
}
