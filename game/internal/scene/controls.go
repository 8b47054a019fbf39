package scene

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
)

// rebinding is the Controls screen: one owner's bindings at a time, and the options about input.
type rebinding struct {
	cab   *Cabinet
	back  func()
	menu  menu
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
	choice
	about lang.Text
	cell  *cell // if it is one
}

func (cab *Cabinet) showControls(back func()) { cab.cut(&rebinding{cab: cab, back: back}) }

// Controls returns the scheme to read the devices by. While a control is awaited, none has its effect on the window.
func (cab *Cabinet) Controls() controls.Scheme {
	scheme := cab.data.Controls()
	if r, ok := cab.scene.(*rebinding); ok && r.capture != nil {
		for b := range controls.Bindings() {
			if b.Action.Anywhere() {
				scheme.Set(b, controls.Pair{})
			}
		}
	}
	return scheme
}

func (*rebinding) name() lang.Text { return lang.Controls }

func (r *rebinding) update(in device.State) {
	r.resting = r.resting && in.Holding != 0 && !in.AnyKey && !in.Clicked
	switch {
	case r.resting:
	case r.capture != nil:
		r.await(in)
	case r.query != nil:
		r.answer(in)
	case in.Commands.Has(device.Back):
		r.cab.cue(sound.Back)
		r.back()
	case in.Shortcut(device.NextTool):
		r.turnTab(1)
	case in.Shortcut(device.LastTool):
		r.turnTab(-1)
	default:
		r.browse(in)
	}
}

func (r *rebinding) turnTab(by int) {
	r.owner = controls.Owner(within(0, int(controls.Everyone), int(r.owner), by))
	r.menu.focus = int(r.owner)
	r.cab.cue(sound.Move)
}

func (r *rebinding) onTabs() bool { return r.menu.focus <= int(controls.Everyone) }

func (r *rebinding) browse(in device.State) {
	entries, fromBelow := r.entries(), !r.onTabs()
	r.menu.update(r.cab, in, choicesOf(entries))
	focused := entries[r.menu.focus]
	erased := in.Commands.Has(device.Erase) || in.RightClicked && focused.box.Contains(r.cab.page().Locate(in.At))
	switch {
	case !fromBelow && in.Commands.Has(device.Down):
		r.menu.focus = slices.IndexFunc(entries, func(e entry) bool { return e.cell != nil })
	case r.onTabs() && fromBelow && in.Commands.Has(device.Directions):
		r.menu.focus = int(r.owner)
	case r.onTabs() && in.Commands.Has(device.Directions):
		r.owner = controls.Owner(r.menu.focus)
	case erased && focused.cell != nil:
		r.cab.cue(sound.Back)
		r.bind(*focused.cell, "")
	}
}

func choicesOf(entries []entry) (choices []choice) {
	for _, e := range entries {
		choices = append(choices, e.choice)
	}
	return choices
}

func (r *rebinding) bind(at cell, control controls.Control) {
	r.cab.data.ChangeControls(func(s *controls.Scheme) { s.Bind(at.Binding, at.place, control) })
}

// entries returns the tabs, the options, and then the cells.
func (r *rebinding) entries() (entries []entry) {
	layout := layOutControls(r.cab.page())
	for i, box := range ui.Row(layout.tabs, int(controls.Everyone)+1, 10) {
		owner := controls.Owner(i)
		draw := func(c gfx.Canvas, focused bool) { ui.Tab(c, box, ownerName(owner), owner == r.owner, focused) }
		entries = append(entries, entry{choice: choice{box: box, draw: draw, do: func() { r.owner = owner }}, about: aboutOwner(owner)})
	}
	buttons := row(layout.buttons, action{label: lang.ResetAll, do: r.offerReset}, action{label: lang.Back, do: r.back})
	entries = append(entries,
		entry{choice: buttons[0], about: lang.AboutReset},
		entry{choice: buttons[1], about: lang.AboutMenuKeys})
	for line, option := range r.options() {
		entries = append(entries, entry{choice: option.at(layout.option(line)), about: option.about})
	}
	for line, action := range r.owner.Actions() {
		for column, at := range cellsOf(r.owner, action) {
			if box := layout.cell(line, column); at.place < at.Room() {
				draw := func(c gfx.Canvas, focused bool) { r.drawCell(c, box, at, focused) }
				do := func() { r.capture = &capture{cell: at, left: captureTicks} }
				entries = append(entries, entry{choice{box: box, draw: draw, do: do}, aboutAction(action), &at})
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
	placer
	about lang.Text
}

// options returns the owner's own, and then those that are everyone's.
func (r *rebinding) options() (options []preference) {
	scheme, owner, change := r.cab.data.Controls(), r.owner, r.cab.data.ChangeControls
	toggle := func(label, about lang.Text, value func(*controls.Scheme) *bool) preference {
		on := *value(&scheme)
		return preference{action{label, onOrOff(on), func() { change(func(s *controls.Scheme) { *value(s) = !on }) }}, about}
	}
	if owner != controls.Everyone {
		options = append(options, preference{stepper{lang.Pad, lang.Int(scheme.Players[owner].Pad + 1), func(by int) {
			pad := within(0, input.MaxPlayers-1, scheme.Players[owner].Pad, by)
			change(func(s *controls.Scheme) { s.GivePad(owner, pad) })
		}}, lang.AboutPad})
	}
	if owner < controls.Pilots {
		options = append(options,
			toggle(lang.AlwaysFire, lang.AboutAlwaysFire,
				func(s *controls.Scheme) *bool { return &s.Players[owner].AlwaysFire }),
			toggle(lang.FocusToggle, lang.AboutFocusToggle,
				func(s *controls.Scheme) *bool { return &s.Players[owner].FocusToggle }))
	}
	return append(options,
		toggle(lang.FlyByMouse, lang.AboutFlyByMouse,
			func(s *controls.Scheme) *bool { return &s.MouseFlight }),
		toggle(lang.Rumble, lang.AboutRumble,
			func(s *controls.Scheme) *bool { return &s.Rumble }),
		preference{stepper{lang.DeadZone, percent(scheme.DeadZone), func(by int) {
			zone := max(controls.MinDeadZone, min(scheme.DeadZone+5*by, controls.MaxDeadZone))
			change(func(s *controls.Scheme) { s.DeadZone = zone })
		}}, lang.AboutDeadZone})
}
