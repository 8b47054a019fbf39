package play

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
)

const (
	dragGain  = 1.25 // so that one sweep of a thumb crosses the field
	clearance = 130  // pixels of the field by which an aircraft keeps ahead of a finger that has landed on it
	leash     = 240  // and the most by which it can fall behind where it is being dragged
	coastFor  = 20   // ticks for which it goes on there once the finger has lifted
	holdAfter = 15   // ticks after which a press of Focus is a hold, and not a tap that toggles it
)

// thumbs is the fingers of a pilot who flies by touch.
type thumbs struct {
	steering bool
	finger   int     // that is steering
	lift     float64 // still to be added to the drag, to bring the aircraft out from under it
	coasting int
	down     []controls.Action // the buttons that are held
	focusing int               // ticks for which Focus has been
}

// thumbButton works as soon as a finger lands on it, and for as long as that stays down.
type thumbButton struct {
	box    gfx.Rect
	action controls.Action
}

// thumbButtons stand along the foot of a phone, and on any other screen in place of the second panel, or else up the left.
func (p *Screen) thumbButtons() (buttons []thumbButton) {
	if !p.cab.Hardware.Touched || !p.family.Piloted || p.spectating() || p.ended != nil {
		return nil
	}
	actions := slices.DeleteFunc(slices.Clone(p.mode.Actions), func(a controls.Action) bool { return a == controls.Fire })
	if p.practising() {
		actions = append(actions, controls.Rewind)
	}
	screen := p.cab.Bounds
	for i, action := range actions {
		box := gfx.R(20, screen.H-150*float64(len(actions)-i), 170, 130)
		if panel := p.view.SecondPanel(screen); panel.W > 0 {
			box.X, box.W = panel.X+30, panel.W-60
		} else if ui.Phone(screen) {
			box = ui.Row(p.thumbRow(), len(actions), 8)[i]
		}
		buttons = append(buttons, thumbButton{box, action})
	}
	return buttons
}

// thumbRow is the foot of a phone, up to its pause button. It grows into room that the field leaves.
func (p *Screen) thumbRow() gfx.Rect {
	screen := p.cab.Bounds
	height := gfx.Clamp(screen.H-p.view.Field(screen).Bottom()-130, ui.PhoneFoot-20, 116)
	return gfx.R(8, screen.H-height-10, screen.W-86, height)
}

// readThumbs adds the fingers to the first pilot's input. The guns fire by themselves.
func (p *Screen) readThumbs(in device.State, pilot *input.Player) {
	t, buttons := &p.thumbs, p.thumbButtons()
	pilot.Held |= input.Fire
	t.down, t.coasting = nil, max(0, t.coasting-1)
	t.steering = t.steering && slices.ContainsFunc(in.Fingers, func(f device.Finger) bool { return f.ID == t.finger && !f.Landed })
	for _, f := range in.Fingers {
		if i := slices.IndexFunc(buttons, func(b thumbButton) bool { return b.box.Inset(-4).Contains(f.From) }); i >= 0 {
			p.press(buttons[i].action, f, pilot)
		} else if !t.steering || f.ID == t.finger {
			p.drag(f)
		}
	}
	p.assists.homing = t.coasting > 0
}

func (p *Screen) press(action controls.Action, f device.Finger, pilot *input.Player) {
	t, focused := &p.thumbs, &p.assists.focused[0]
	t.down = append(t.down, action)
	switch {
	case action == controls.Rewind:
	case action != controls.Focus:
		pilot.Held |= action.Button()
		if f.Landed {
			pilot.Pressed |= action.Button()
		}
	case f.Landed:
		*focused, t.focusing = !*focused, 0
	case f.Lifted && t.focusing >= holdAfter:
		*focused = false
	default:
		t.focusing++
	}
}

// drag moves the place that the aircraft heads for as the finger moves, wherever that is.
func (p *Screen) drag(f device.Finger) {
	t, field, target := &p.thumbs, p.view.Field(p.cab.Bounds), &p.assists.target
	zoom, aircraft := shooter.Width/field.W, present.Whereabouts(p.game(), p.assists.hero)
	if !t.steering {
		t.steering, t.finger, t.lift, *target = true, f.ID, 0, aircraft
		if under := f.From.Sub(field.At(0, 0)).Mul(zoom).Sub(aircraft); under.Len() < clearance {
			t.lift = clearance - under.Y
		}
	}
	by := f.By.Mul(zoom * dragGain)
	lift := min(t.lift, by.Len())
	gap := target.Add(by).Plus(0, -lift).Sub(aircraft)
	*target = aircraft.Add(gap.Unit().Mul(min(gap.Len(), leash)))
	*target = gfx.V(gfx.Clamp(target.X, 0, shooter.Width), gfx.Clamp(target.Y, 0, shooter.Height))
	t.lift, t.coasting = t.lift-lift, coastFor
	if p.countdown > 0 { // nothing can move yet, so nothing is owed
		*target = aircraft
	}
}

func (p *Screen) drawThumbs(c gfx.Canvas) {
	for _, b := range p.thumbButtons() {
		lit := slices.Contains(p.thumbs.down, b.action) || b.action == controls.Focus && p.assists.focused[0]
		ui.Button(c.Fade(.85), b.box, present.ActionName(b.action), nil, lit)
	}
}
