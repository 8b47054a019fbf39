package scene

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/sim"
)

// captureTicks is how long a control is waited for, so that one who lacks the device is never stuck.
const captureTicks = 5 * sim.TicksPerSecond

// capture is the wait for a control to put in a cell.
type capture struct {
	cell
	left    int
	refused bool // one has been tried that the action cannot have
}

// query is a question, with one thing to do about it or else nothing.
type query struct {
	heading, text lang.Text
	changes       []change
	accept        action
	menu          menu
}

// change is a binding's control before and after a query is accepted.
type change struct {
	controls.Binding
	from, to controls.Control
}

func (r *rebinding) await(in device.State) {
	wait := r.capture
	wait.left--
	switch control := in.Struck[wait.Device]; {
	case control != "" && control != controls.Escape && !wait.Accepts(control):
		wait.refused, wait.left = true, captureTicks
		r.cab.cue(sound.Notice)
	case control != "" && control != controls.Escape:
		r.capture, r.resting = nil, true
		r.offer(wait.cell, control)
	case wait.left == 0 || in.Commands.Has(device.Back) || in.Clicked || in.RightClicked:
		r.capture = nil
		r.cab.cue(sound.Back)
	}
}

// offer binds a control, or asks first if another binding has it.
func (r *rebinding) offer(at cell, control controls.Control) {
	before := r.cab.data.Controls()
	holders, old := before.Clashes(at.Binding, control), before.Bound(at.Binding)[at.place]
	if len(holders) == 0 {
		r.cab.cue(sound.Confirm)
		r.bind(at, control)
		return
	}
	after := before
	after.Bind(at.Binding, at.place, control)
	q := &query{
		heading: lang.AlreadyInUse, text: lang.OfferSwap,
		changes: []change{{at.Binding, old, control}}, accept: action{label: lang.Swap, do: func() { r.bind(at, control) }},
	}
	for _, holder := range holders {
		given := old
		if !after.Bound(holder).Has(old) {
			given, q.accept.label = "", lang.MoveIt
			q.text = lang.OfferMove
		}
		q.changes = append(q.changes, change{holder, control, given})
	}
	r.cab.cue(sound.Notice)
	r.query = q
}

func (r *rebinding) offerReset() {
	reset := func() { r.cab.data.ChangeControls(func(s *controls.Scheme) { *s = controls.Default() }) }
	r.query = &query{
		heading: lang.AskReset, text: lang.ResetWarning,
		accept: action{label: lang.ResetAll, do: reset},
	}
}

func (r *rebinding) answer(in device.State) {
	if r.cab.backsOut(in) {
		r.query = nil
		return
	}
	r.query.menu.update(r.cab, in, r.answers())
}

func (r *rebinding) answers() []choice {
	accept, card := r.query.accept, r.queryCard()
	do := accept.do
	accept.do = func() {
		r.query = nil
		do()
	}
	return row(gfx.R(card.X+36, card.Bottom()-92, card.W-72, 58), accept, action{label: lang.Cancel, do: func() { r.query = nil }})
}

func (r *rebinding) queryCard() gfx.Rect {
	return gfx.Around(r.cab.page().At(.5, .48), 660, 300+changeLine*float64(len(r.query.changes)))
}
