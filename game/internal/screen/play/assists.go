package play

import (
	"math"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// assists turns the mouse, and the options that spare a player's hands, into plain input. It acts
// before the input is recorded, so a replay needs to know nothing of them.
type assists struct {
	focused [controls.Pilots]bool // by a toggle
	hero    int                   // the seat of the first pilot here, which over a network may be the second
	homing  bool                  // the first pilot is heading for the pointer
	target  gfx.Vec               // the pointer, in the field's pixels
}

// readMouse adds the mouse's buttons to the first pilot's input. Of the pointer and the keys, whichever moved last steers.
func (h *assists) readMouse(in device.State, field gfx.Rect, scheme controls.Scheme, pilot *input.Player) {
	steered := pilot.Held.Has(input.Directions) || pilot.X != 0 || pilot.Y != 0
	h.homing = scheme.MouseFlight && !steered && (h.homing || in.Moved)
	if !scheme.MouseFlight {
		return
	}
	h.target = in.At.Sub(field.At(0, 0)).Mul(shooter.Width / field.W)
	pilot.Held, pilot.Pressed = pilot.Held|in.Pilot.Held, pilot.Pressed|in.Pilot.Pressed
	if in.Flicked.Has(input.Focus) && !scheme.Players[0].FocusToggle {
		h.focused[0] = !h.focused[0]
	}
}

// apply returns the input for one tick of a shooter.
func (h *assists) apply(frame input.Frame, game sim.Game, scheme controls.Scheme, pilots int) input.Frame {
	for seat := range min(pilots, controls.Pilots) {
		pilot, wants := &frame[seat], scheme.Players[seat]
		if wants.AlwaysFire {
			pilot.Held |= input.Fire
		}
		if wants.FocusToggle {
			h.focused[seat] = h.focused[seat] != pilot.Pressed.Has(input.Focus)
			pilot.Held &^= input.Focus
		} else if pilot.Held.Has(input.Focus) {
			h.focused[seat] = false // so that letting go always ends it
		}
		if h.focused[seat] {
			pilot.Held |= input.Focus
		}
	}
	if h.homing {
		switch game := game.(type) {
		case *shooter.Game:
			frame[0].X, frame[0].Y = tiltTowards(game, &game.Heroes.Items[h.hero], h.target, frame[0].Held.Has(input.Focus))
		case *classic.Game:
			frame[0].Held |= directionsTowards(game, h.target)
		}
	}
	return frame
}

// tiltTowards returns the tilt that takes a hero to a point, or as far towards it as a full tilt goes.
func tiltTowards(game *shooter.Game, hero *shooter.Hero, target gfx.Vec, focused bool) (x, y int8) {
	const fullTilt, nearEnough = 127, fixed.Pixel / 2
	speed := fixed.PerTick(game.AircraftOf(hero).Speed)
	if focused {
		speed = fixed.PerTick(game.AircraftOf(hero).FocusSpeed)
	}
	gap := shooter.Confine(fixed.Pixels(int(target.X), int(target.Y))).Sub(hero.Pos)
	if gap.Len() <= nearEnough || hero.Down() {
		return 0, 0
	}
	tilt := gap.Scale(fullTilt, max(speed, gap.Len()))
	return int8(tilt.X), int8(tilt.Y)
}

// directionsTowards holds a direction only while a step that way would bring the hero nearer, so it never hunts.
func directionsTowards(game *classic.Game, target gfx.Vec) (held input.Buttons) {
	gap := target.Sub(gfx.V(game.Hero().Centre()))
	for i, along := range [...]float64{-gap.X, gap.X, -gap.Y, gap.Y} {
		if along > classic.HeroSpeed/2 {
			held |= input.Left << i
		}
	}
	return held
}

// turnTowards returns the turn that heads a snake for a point so many cells from its head.
// One that is still to start may also go straight on.
func turnTowards(heading snake.Direction, gap gfx.Vec, starting bool) input.Buttons {
	best, most := input.Buttons(0), .5 // within half a cell it is in line already
	for way, along := range [...]float64{-gap.X, gap.X, -gap.Y, gap.Y} {
		d := snake.Direction(way)
		if behind := d == heading.Opposite(); along > most && (heading.Crosses(d) || starting && !behind) {
			best, most = d.Button(), along
		}
	}
	if ahead := heading.Button(); best == 0 && math.Abs(gap.X)+math.Abs(gap.Y) > 1 && gap.Dot(widget.Direction(device.Command(ahead))) < 0 {
		return heading.Clockwise().Button() // it is dead astern, and either way round will do
	}
	return best
}
