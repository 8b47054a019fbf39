package settings

import (
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
)

// controlsScreen is the Controls screen: one owner's bindings at a time, and the options about input.
type controlsScreen struct {
	cab   *cabinet.Cabinet
	menu  widget.Menu
	owner controls.Owner

	capture *capture // nil unless a control is awaited
	query   *query   // nil unless there is a question to answer
	resting bool     // what was just bound is still down, and must not work the menu
}

// cell is one place for a control.
type cell struct {
	controls.Binding
	place int
}

// entry is a choice on the Controls screen.
type entry struct {
	widget.Choice
	about lang.Text
	cell  *cell // if it is one
}

func (*controlsScreen) Name() lang.Text { return lang.Controls }

func (s *controlsScreen) Length() float64 {
	if s.capture != nil || s.query != nil {
		return 0
	}
	return 1600
}

func (s *controlsScreen) Capturing() bool { return s.capture != nil }

func (s *controlsScreen) Update(in device.State) {
	s.resting = s.resting && in.Holding != 0 && !in.AnyKey && !in.Clicked
	switch {
	case s.resting:
	case s.capture != nil:
		s.await(in)
	case s.query != nil:
		s.answer(in)
	case in.Commands.Has(device.Back):
		s.cab.Cue(sound.Back)
		s.cab.Back()
	case in.Shortcut(device.NextTool):
		s.turnTab(1)
	case in.Shortcut(device.LastTool):
		s.turnTab(-1)
	default:
		s.browse(in)
	}
}

func (s *controlsScreen) turnTab(by int) {
	s.owner = controls.Owner(widget.Wrap(0, int(controls.Everyone), int(s.owner), by))
	s.menu.Focus = int(s.owner)
	s.cab.Cue(sound.Move)
}

func (s *controlsScreen) onTabs() bool { return s.menu.Focus <= int(controls.Everyone) }

func (s *controlsScreen) browse(in device.State) {
	entries, fromBelow := s.entries(), !s.onTabs()
	s.menu.Update(s.cab, in, choicesOf(entries))
	focused := entries[s.menu.Focus]
	erased := in.Commands.Has(device.Erase) || in.RightClicked && focused.Box.Contains(s.cab.Page().Locate(in.At))
	switch {
	case !fromBelow && in.Commands.Has(device.Down):
		s.menu.Focus = slices.IndexFunc(entries, func(e entry) bool { return e.cell != nil })
	case s.onTabs() && fromBelow && in.Commands.Has(device.Directions):
		s.menu.Focus = int(s.owner)
	case s.onTabs() && in.Commands.Has(device.Directions):
		s.owner = controls.Owner(s.menu.Focus)
	case erased && focused.cell != nil:
		s.cab.Cue(sound.Back)
		s.bind(*focused.cell, "")
	}
}

func choicesOf(entries []entry) (choices []widget.Choice) {
	for _, e := range entries {
		choices = append(choices, e.Choice)
	}
	return choices
}

func (s *controlsScreen) bind(at cell, control controls.Control) {
	s.cab.Data.ChangeControls(func(edited *controls.Scheme) { edited.Bind(at.Binding, at.place, control) })
}

// entries returns the tabs, the options, and then the cells.
func (s *controlsScreen) entries() (entries []entry) {
	layout := layOutControls(s.cab.Page())
	for owner := range controls.Everyone + 1 {
		box := layout.tab(owner)
		draw := func(c gfx.Canvas, focused bool) { ui.Tab(c, box, ownerName(owner), owner == s.owner, focused) }
		entries = append(entries, entry{Choice: widget.Choice{Box: box, Draw: draw, Do: func() { s.owner = owner }}, about: aboutOwner(owner)})
	}
	buttons := widget.Row(layout.buttons, widget.Action{Label: lang.ResetAll, Do: s.offerReset}, widget.Action{Label: lang.Back, Do: s.cab.Back})
	entries = append(entries,
		entry{Choice: buttons[0], about: lang.AboutReset},
		entry{Choice: buttons[1], about: lang.AboutMenuKeys})
	for line, option := range s.options() {
		entries = append(entries, entry{Choice: option.At(layout.option(line)), about: option.about})
	}
	for line, action := range s.owner.Actions() {
		for column, at := range cellsOf(s.owner, action) {
			if box := layout.cell(line, column); at.place < at.Room() {
				draw := func(c gfx.Canvas, focused bool) { s.drawCell(c, box, at, focused) }
				do := func() { s.capture = &capture{cell: at, left: captureTicks} }
				entries = append(entries, entry{widget.Choice{Box: box, Draw: draw, Do: do}, aboutAction(action), &at})
			}
		}
	}
	return entries
}

const cellColumns = 5

func cellsOf(owner controls.Owner, action controls.Action) (cells [cellColumns]cell) {
	for i := range cells {
		cells[i] = cell{controls.Binding{Owner: owner, Action: action, Device: controls.Device(i / 2)}, i % 2}
	}
	return cells
}

// preference is an option that is still to be placed. Switches are buttons here, so that Left and Right can leave their column.
type preference struct {
	widget.Unplaced
	about lang.Text
}

// options returns the owner's own, and then those that are everyone's.
func (s *controlsScreen) options() (options []preference) {
	scheme, owner, change := s.cab.Data.Controls(), s.owner, s.cab.Data.ChangeControls
	toggle := func(label, about lang.Text, value func(*controls.Scheme) *bool) preference {
		on := *value(&scheme)
		return preference{widget.Action{Label: label, Value: widget.Either(on, lang.On, lang.Off), Do: func() { change(func(edited *controls.Scheme) { *value(edited) = !on }) }}, about}
	}
	if owner != controls.Everyone {
		options = append(options, preference{widget.Stepper{Label: lang.Pad, Value: lang.Int(scheme.Players[owner].Pad + 1), Adjust: func(by int) {
			pad := widget.Wrap(0, input.MaxPlayers-1, scheme.Players[owner].Pad, by)
			change(func(edited *controls.Scheme) { edited.GivePad(owner, pad) })
		}}, lang.AboutPad})
	}
	if owner < controls.Pilots {
		options = append(options,
			toggle(lang.AlwaysFire, lang.AboutAlwaysFire,
				func(edited *controls.Scheme) *bool { return &edited.Players[owner].AlwaysFire }),
			toggle(lang.FocusToggle, lang.AboutFocusToggle,
				func(edited *controls.Scheme) *bool { return &edited.Players[owner].FocusToggle }))
	}
	return append(options,
		toggle(lang.FlyByMouse, lang.AboutFlyByMouse,
			func(edited *controls.Scheme) *bool { return &edited.MouseFlight }),
		toggle(lang.Rumble, lang.AboutRumble,
			func(edited *controls.Scheme) *bool { return &edited.Rumble }),
		preference{widget.Stepper{Label: lang.DeadZone, Value: lang.Percent.With(lang.Int(scheme.DeadZone)), Adjust: func(by int) {
			zone := max(controls.MinDeadZone, min(scheme.DeadZone+5*by, controls.MaxDeadZone))
			change(func(edited *controls.Scheme) { edited.DeadZone = zone })
		}}, lang.AboutDeadZone})
}
