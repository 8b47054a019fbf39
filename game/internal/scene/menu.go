package scene

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/store"
)

// choice is something on a page that can take the focus and be chosen. A scene
// lists its choices afresh whenever it needs them, so they are never stale.
type choice struct {
	box  gfx.Rect
	draw func(c gfx.Canvas, focused bool)
	do   func()
	// adjust, if set, takes Left and Right from the menu, and the wheel and clicks on the arrows.
	adjust func(by int)
}

// action is a choice that is still to be placed as a button.
type action struct {
	label, value lang.Text
	do           func()
}

func (a action) at(box gfx.Rect) choice {
	return choice{box: box, draw: func(c gfx.Canvas, focused bool) { ui.Button(c, box, a.label, a.value, focused) }, do: a.do}
}

// stepper is a value that goes up and down, still to be placed.
type stepper struct {
	label, value lang.Text
	adjust       func(by int)
}

func (s stepper) at(box gfx.Rect) choice {
	draw := func(c gfx.Canvas, focused bool) { ui.Stepper(c, box, s.label, s.value, focused) }
	return choice{box, draw, func() { s.adjust(1) }, s.adjust}
}

// placer is an action or a stepper.
type placer interface{ at(gfx.Rect) choice }

// stack shares box among choices, one below another.
func stack(box gfx.Rect, items ...placer) (choices []choice) {
	box.H = (box.H+buttonGap)/float64(len(items)) - buttonGap
	for _, item := range items {
		choices = append(choices, item.at(box))
		box.Y += box.H + buttonGap
	}
	return choices
}

// cycle steps from one of some values to another, coming round at the ends.
func cycle[T comparable](values []T, now T, by int) T {
	n := len(values)
	return values[((slices.Index(values, now)+by)%n+n)%n]
}

// within steps a number, coming round at the ends of its range.
func within(least, most, now, by int) int {
	n := most - least + 1
	return least + ((now-least+by)%n+n)%n
}

const buttonGap = 10

// column stacks buttons downwards, the first of them in box.
func column(box gfx.Rect, actions ...action) (choices []choice) {
	for _, a := range actions {
		choices = append(choices, a.at(box))
		box.Y += box.H + buttonGap
	}
	return choices
}

// row shares box among buttons, side by side.
func row(box gfx.Rect, actions ...action) (choices []choice) {
	for i, cell := range ui.Row(box, len(actions), 14) {
		choices = append(choices, actions[i].at(cell))
	}
	return choices
}

// menu moves a focus among choices, by keys and by mouse.
type menu struct{ focus int }

func (m *menu) update(cab *Cabinet, in device.State, choices []choice) {
	m.focus = min(m.focus, len(choices)-1)
	before, chosen := m.focus, in.Commands.Has(device.Confirm)
	boxes := make([]gfx.Rect, len(choices))
	for i, choice := range choices {
		boxes[i] = choice.box
		if (in.Moved || in.Clicked) && choice.box.Contains(cab.page().Locate(in.At)) {
			m.focus, chosen = i, chosen || in.Clicked
		}
	}
	if focused := choices[m.focus]; focused.adjust != nil {
		if by := adjustment(in, focused.box, cab.page().Locate(in.At)); by != 0 {
			cab.cue(sound.Move)
			focused.adjust(by)
			return
		}
	}
	if way := direction(in.Commands); way != (gfx.Vec{}) {
		m.focus = ui.Neighbour(boxes, m.focus, way)
	}
	switch {
	case chosen:
		cab.cue(sound.Confirm)
		choices[m.focus].do()
	case m.focus != before:
		cab.cue(sound.Move)
	}
}

func adjustment(in device.State, box gfx.Rect, pointer gfx.Vec) int {
	switch {
	case in.Clicked && ui.StepperDown(box).Contains(pointer):
		return -1
	case in.Scroll != 0 && box.Contains(pointer):
		return -in.Scroll
	}
	return int(direction(in.Commands).X)
}

func (m *menu) draw(c gfx.Canvas, choices []choice) {
	for i, choice := range choices {
		choice.draw(c, i == m.focus)
	}
}

func direction(commands device.Command) gfx.Vec {
	switch {
	case commands.Has(device.Up):
		return gfx.V(0, -1)
	case commands.Has(device.Down):
		return gfx.V(0, 1)
	case commands.Has(device.Left):
		return gfx.V(-1, 0)
	case commands.Has(device.Right):
		return gfx.V(1, 0)
	}
	return gfx.Vec{}
}

func (cab *Cabinet) lookAction() action {
	now := cab.data.Settings().Look
	value, other := lookName(now), cycle([]store.Look{store.Modern, store.Retro}, now, 1)
	return action{lang.Look, value, func() { cab.data.ChangeSettings(func(s *store.Settings) { s.Look = other }) }}
}

// backsOut reports whether the player has asked to leave the screen, and sounds the cue for that.
func (cab *Cabinet) backsOut(in device.State) bool {
	if !in.Commands.Has(device.Back) {
		return false
	}
	cab.cue(sound.Back)
	return true
}
