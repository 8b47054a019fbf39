package settings

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/widget"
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
	accept        widget.Action
	menu          widget.Menu
}

// change is a binding's control before and after a query is accepted.
type change struct {
	controls.Binding
	from, to controls.Control
}

func (s *controlsScreen) await(in device.State) {
	wait := s.capture
	wait.left--
	switch control := in.Struck[wait.Device]; {
	case control != "" && control != controls.Escape && !wait.Accepts(control):
		wait.refused, wait.left = true, captureTicks
		s.cab.Cue(sound.Notice)
	case control != "" && control != controls.Escape:
		s.capture, s.resting = nil, true
		s.offer(wait.cell, control)
	case wait.left == 0 || in.Commands.Has(device.Back) || in.Clicked || in.RightClicked:
		s.capture = nil
		s.cab.Cue(sound.Back)
	}
}

// offer binds a control, or asks first if another binding has it.
func (s *controlsScreen) offer(at cell, control controls.Control) {
	before := s.cab.Data.Controls()
	holders, old := before.Clashes(at.Binding, control), before.Bound(at.Binding)[at.place]
	if len(holders) == 0 {
		s.cab.Cue(sound.Confirm)
		s.bind(at, control)
		return
	}
	after := before
	after.Bind(at.Binding, at.place, control)
	q := &query{
		heading: lang.AlreadyInUse, text: lang.OfferSwap,
		changes: []change{{at.Binding, old, control}}, accept: widget.Action{Label: lang.Swap, Do: func() { s.bind(at, control) }},
	}
	for _, holder := range holders {
		given := old
		if !after.Bound(holder).Has(old) {
			given, q.accept.Label = "", lang.MoveIt
			q.text = lang.OfferMove
		}
		q.changes = append(q.changes, change{holder, control, given})
	}
	s.cab.Cue(sound.Notice)
	s.query = q
}

func (s *controlsScreen) offerReset() {
	reset := func() { s.cab.Data.ChangeControls(func(edited *controls.Scheme) { *edited = controls.Default() }) }
	s.query = &query{
		heading: lang.AskReset, text: lang.ResetWarning,
		accept: widget.Action{Label: lang.ResetAll, Do: reset},
	}
}

func (s *controlsScreen) answer(in device.State) {
	if s.cab.BacksOut(in) {
		s.query = nil
		return
	}
	s.query.menu.Update(s.cab, in, s.answers())
}

func (s *controlsScreen) answers() []widget.Choice {
	accept, card := s.query.accept, s.queryCard()
	do := accept.Do
	accept.Do = func() {
		s.query = nil
		do()
	}
	return widget.Row(gfx.R(card.X+36, card.Bottom()-92, card.W-72, 58), accept, widget.Action{Label: lang.Cancel, Do: func() { s.query = nil }})
}

func (s *controlsScreen) queryCard() gfx.Rect {
	page, height := s.cab.Page(), 300+changeLine*float64(len(s.query.changes))
	if page.Phone { // its words take more lines
		height += 60
	}
	return page.Dialog(660, height)
}
