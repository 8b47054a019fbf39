package editor

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
)

// dialog is a card over the editor, which has all the input until it closes itself.
type dialog interface {
	Update(in device.State)
	Draw(page gfx.Canvas)
}

// question asks the player to choose.
type question struct {
	editor        *editor
	heading, text lang.Text
	answers       []widget.Action
	menu          widget.Menu
}

// ask adds a last answer, which does nothing.
func (e *editor) ask(heading, text lang.Text, answers ...widget.Action) {
	q := &question{editor: e, heading: heading, text: text}
	for _, answer := range append(answers, widget.Action{Label: lang.KeepEditing, Do: func() {}}) {
		q.answers = append(q.answers, widget.Action{Label: answer.Label, Do: func() {
			e.dialog = nil
			answer.Do()
		}})
	}
	e.dialog = q
}

func (q *question) card() gfx.Rect {
	page := q.editor.cab.Page()
	if page.Phone {
		return page.Dialog(720, 330+68*float64(len(q.answers)))
	}
	return gfx.Around(page.At(.5, .46), 720, 330)
}

func (q *question) choices() []widget.Choice {
	card := q.card()
	if q.editor.cab.Page().Phone {
		return widget.Column(gfx.R(card.X+30, card.Y+310, card.W-60, 58), q.answers...)
	}
	return widget.Row(gfx.R(card.X+30, card.Bottom()-88, card.W-60, 58), q.answers...)
}

func (q *question) Update(in device.State) {
	if cab := q.editor.cab; in.Commands.Has(device.Back) {
		cab.Cue(sound.Back)
		q.editor.dialog = nil
	} else {
		q.menu.Update(cab, in, q.choices())
	}
}

func (q *question) Draw(c gfx.Canvas) {
	card := q.card()
	ui.Card(c, card, nil)
	c.Text(q.heading, card.At(.5, 0).Plus(0, 64), q.editor.cab.Page().Heading(44).Within(card.W-60))
	ui.Paragraph(c, q.text, gfx.R(card.X+40, card.Y+122, card.W-80, 0), ui.Body(23).Aligned(gfx.Centre))
	q.menu.Draw(c, q.choices())
	ui.HintRow(c, q.editor.cab.Page().Under(card), q.editor.cab.MenuHints(lang.KeepEditing)...)
}
