// Package widget is what menus are made of: choices, and a focus that moves among them.
package widget

import (
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
)

// Choice is something on a page that can take the focus and be chosen. A screen
// lists its choices afresh whenever it needs them, so they are never stale.
type Choice struct {
	Box  gfx.Rect // empty if this page leaves it out
	Draw func(c gfx.Canvas, focused bool)
	Do   func()
	// Adjust, if set, takes Left and Right from the menu, and the wheel and clicks on the arrows.
	Adjust func(by int)
	About  lang.Text // a line that explains it, if it needs one
	// Unseen is set if the screen shows more of it once it has the focus. A finger cannot hover, so a tap then does only that.
	Unseen bool
}

// Action is a choice that is still to be placed as a button.
type Action struct {
	Label, Value lang.Text
	Do           func()
	About        lang.Text
}

// At places the button.
func (a Action) At(box gfx.Rect) Choice {
	return Choice{Box: box, Draw: func(c gfx.Canvas, focused bool) { ui.Button(c, box, a.Label, a.Value, focused) }, Do: a.Do, About: a.About}
}

// Stepper is a value that goes up and down, still to be placed.
type Stepper struct {
	Label, Value lang.Text
	Adjust       func(by int)
	About        lang.Text
}

// At places the stepper.
func (s Stepper) At(box gfx.Rect) Choice {
	draw := func(c gfx.Canvas, focused bool) { ui.Stepper(c, box, s.Label, s.Value, focused) }
	return Choice{Box: box, Draw: draw, Do: func() { s.Adjust(1) }, Adjust: s.Adjust, About: s.About}
}

// Unplaced is an action or a stepper.
type Unplaced interface{ At(gfx.Rect) Choice }

// Stack shares box among choices, one below another.
func Stack(box gfx.Rect, items ...Unplaced) (choices []Choice) {
	box.H = (box.H+ButtonGap)/float64(len(items)) - ButtonGap
	for _, item := range items {
		choices = append(choices, item.At(box))
		box.Y += box.H + ButtonGap
	}
	return choices
}

// Cycle steps from one of some values to another, coming round at the ends.
func Cycle[T comparable](values []T, now T, by int) T {
	n := len(values)
	return values[((slices.Index(values, now)+by)%n+n)%n]
}

// Wrap steps a number, coming round at the ends of its range.
func Wrap(least, most, now, by int) int {
	n := most - least + 1
	return least + ((now-least+by)%n+n)%n
}

// ButtonGap is the space between stacked buttons.
const ButtonGap = 10

// Column stacks buttons downwards, the first of them in box.
func Column(box gfx.Rect, actions ...Action) (choices []Choice) {
	for _, a := range actions {
		choices = append(choices, a.At(box))
		box.Y += box.H + ButtonGap
	}
	return choices
}

// Row shares box among buttons, side by side.
func Row(box gfx.Rect, actions ...Action) (choices []Choice) {
	for i, cell := range ui.Row(box, len(actions), 14) {
		choices = append(choices, actions[i].At(cell))
	}
	return choices
}

// AndBack adds Back to some actions, unless the page is a phone's, which has it in its bar.
func AndBack(page ui.Page, leave func(), actions ...Action) []Action {
	if page.Phone {
		return actions
	}
	return append(actions, Action{Label: lang.Back, Do: leave})
}

// Grid fills a row like first with so many buttons, and then more rows below it. Those of the last row share it.
func Grid(first gfx.Rect, across int, actions ...Action) (choices []Choice) {
	for row := range slices.Chunk(actions, across) {
		choices = append(choices, Row(first, row...)...)
		first.Y += first.H + ButtonGap
	}
	return choices
}

// Menu moves a focus among choices, by keys, mouse and touch.
type Menu struct{ Focus int }

// Update moves the focus, and works the choice that has it.
func (m *Menu) Update(cab *cabinet.Cabinet, in device.State, choices []Choice) {
	m.Focus = min(m.Focus, len(choices)-1)
	before, chosen := m.Focus, in.Commands.Has(device.Confirm)
	boxes := make([]gfx.Rect, len(choices))
	for i, choice := range choices {
		boxes[i] = choice.Box
		looks := in.Touched && choice.Unseen
		if (in.Moved && !looks || in.Clicked) && choice.Box.Contains(cab.Page().Locate(in.At)) {
			m.Focus, chosen = i, chosen || in.Clicked && !looks
		}
	}
	cab.Explain(choices[m.Focus].About)
	if focused := choices[m.Focus]; focused.Adjust != nil {
		if by := adjustment(in, focused.Box, cab.Page().Locate(in.At)); by != 0 {
			cab.Cue(sound.Move)
			focused.Adjust(by)
			return
		}
	}
	if way := Direction(in.Commands); way != (gfx.Vec{}) {
		m.Focus = ui.Neighbour(boxes, m.Focus, way)
		cab.Reveal(boxes[m.Focus])
	}
	switch {
	case chosen:
		cab.Cue(sound.Confirm)
		choices[m.Focus].Do()
	case m.Focus != before:
		cab.Cue(sound.Move)
	}
}

func adjustment(in device.State, box gfx.Rect, pointer gfx.Vec) int {
	switch {
	case in.Clicked && ui.StepperDown(box).Contains(pointer):
		return -1
	case in.Scroll != 0 && box.Contains(pointer):
		return -in.Scroll
	}
	return int(Direction(in.Commands).X)
}

// Draw draws the choices.
func (m *Menu) Draw(c gfx.Canvas, choices []Choice) {
	for i, choice := range choices {
		if choice.Box.W > 0 {
			c.Target(choice.Box)
			choice.Draw(c, i == m.Focus)
		}
	}
}

// DrawFoot fills a page's foot with the line that explains the focused choice or, if it has none, with some hints.
func (m *Menu) DrawFoot(c gfx.Canvas, foot gfx.Rect, choices []Choice, hints ...ui.Hint) {
	about := choices[min(m.Focus, len(choices)-1)].About
	if about == nil || foot.W == 0 {
		ui.HintRow(c, foot, hints...)
		return
	}
	font := ui.Body(22).In(ui.Paper).Aligned(gfx.Centre).Within(foot.W - 30)
	c.Polygon(ui.Chamfer(gfx.Around(foot.Centre(), min(c.Width(about, font)+40, foot.W), foot.H-4), 9), ui.Night.Alpha(.85), ui.Night.Alpha(.85))
	c.Text(about, foot.Centre(), font)
}

// Direction returns the way that some commands point, or zero.
func Direction(commands device.Command) gfx.Vec {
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

// OnlyIf returns the choice dimmed, and doing nothing, unless it is possible.
func (ch Choice) OnlyIf(possible bool) Choice {
	if draw := ch.Draw; !possible {
		ch.Draw, ch.Do = func(c gfx.Canvas, focused bool) { draw(c.Fade(.4), focused) }, func() {}
	}
	return ch
}

// Either returns one of two texts, such as the values of a switch.
func Either(first bool, yes, no lang.Text) lang.Text {
	if first {
		return yes
	}
	return no
}
