package editor

import (
	"slices"
	"unicode"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/snake"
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

func (q *question) card() gfx.Rect { return gfx.Around(q.editor.cab.Page().At(.5, .46), 720, 330) }

func (q *question) choices() []widget.Choice {
	card := q.card()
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
	c.Text(q.heading, card.At(.5, 0).Plus(0, 64), ui.Heading(44).Within(card.W-60))
	ui.Paragraph(c, q.text, gfx.R(card.X+40, card.Y+122, card.W-80, 0), ui.Body(23).Aligned(gfx.Centre))
	q.menu.Draw(c, q.choices())
	ui.HintRow(c, gfx.Around(card.At(.5, 1).Plus(0, 40), 780, 46), q.editor.cab.MenuHints(lang.KeepEditing)...)
}

// typing takes a line of text from the keyboard, or letter by letter from a pad or mouse.
type typing struct {
	editor   *editor
	label    lang.Text
	original string
	text     []rune
	most     int
	fresh    bool // nothing has been entered, so typing replaces the text
	capitals bool
	set      func(string)
	menu     widget.Menu
}

func newTyping(e *editor, label lang.Text, text string, most int, set func(string)) *typing {
	return &typing{editor: e, label: label, original: text, text: []rune(text), most: most, fresh: text != "", capitals: true, set: set}
}

func (t *typing) card() gfx.Rect { return gfx.Around(t.editor.cab.Page().At(.5, .46), 740, 560) }

// choices begin with Done, where typing leaves the focus.
func (t *typing) choices() []widget.Choice {
	card := t.card()
	line := gfx.R(card.X+30, card.Bottom()-86, card.W-60, 56)
	choices := widget.Row(line,
		widget.Action{Label: lang.Done, Do: func() { t.editor.dialog = nil }},
		widget.Action{Label: lang.Shift, Do: func() { t.capitals = !t.capitals }},
		widget.Action{Label: lang.Space, Do: func() { t.enter(' ') }},
		widget.Action{Label: lang.Erase, Do: t.erase},
	)
	for i, r := range "abcdefghijklmnopqrstuvwxyz.,'!0123456789" {
		if t.capitals {
			r = unicode.ToUpper(r)
		}
		box := ui.Row(gfx.R(line.X, card.Y+204+float64(i/10)*64, line.W, 56), 10, 8)[i%10]
		choices = append(choices, widget.Action{Label: lang.Plain(r), Do: func() {
			t.enter(r)
			t.capitals = false
		}}.At(box))
	}
	return choices
}

func (t *typing) enter(r rune) {
	if t.fresh {
		t.text, t.fresh = nil, false
	}
	if len(t.text) < t.most && unicode.IsGraphic(r) {
		t.text = append(t.text, r)
	}
}

func (t *typing) erase() { t.text, t.fresh = t.text[:max(len(t.text)-1, 0)], false }

func (t *typing) Update(in device.State) {
	cab, before := t.editor.cab, slices.Clone(t.text)
	for _, r := range in.Typed {
		t.enter(r)
	}
	switch {
	case in.Commands.Has(device.Back):
		cab.Cue(sound.Back)
		t.text, t.editor.dialog = []rune(t.original), nil
	case len(in.Typed) > 0:
		cab.Cue(sound.Move)
		t.menu.Focus = 0
	case in.Commands.Has(device.Erase):
		t.erase()
	default:
		in.Commands &^= in.Lettered
		t.menu.Update(cab, in, t.choices())
	}
	if !slices.Equal(t.text, before) {
		t.set(snake.Printable(string(t.text)))
	}
}

func (t *typing) Draw(c gfx.Canvas) {
	card, font := t.card(), ui.Strong(32)
	ui.Card(c, card, nil)
	c.Text(t.label, card.At(.5, 0).Plus(0, 56), ui.Heading(42))
	field := gfx.R(card.X+30, card.Y+104, card.W-60, 72)
	c.Polygon(ui.Chamfer(field, 8), ui.Night, ui.Slate)
	c.Outline(ui.Chamfer(c.Snap(field), 8), 1.6, ui.Gold)
	line, left := keepEnd(c, lang.Plain(t.text), font, field.W-48), field.At(0, .5).Plus(20, 0)
	width := c.Width(line, font)
	if t.fresh {
		c.Fill(gfx.R(left.X-4, left.Y-23, width+8, 46), ui.Gold.Alpha(.3))
	} else if t.editor.cab.Clock/30%2 == 0 {
		c.Fill(gfx.R(left.X+width+3, left.Y-20, 3, 40), ui.Gold)
	}
	c.Text(line, left, font)
	t.menu.Draw(c, t.choices())
	ui.HintRow(c, gfx.Around(card.At(.5, 1).Plus(0, 40), 780, 46),
		t.editor.cab.SpellingHint(), t.editor.cab.Hint(lang.Select, device.Confirm), t.editor.cab.Hint(lang.Cancel, device.Back))
}
