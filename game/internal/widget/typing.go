package widget

import (
	"slices"
	"unicode"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/snake"
)

// Typing takes a line of text from the keyboard, or letter by letter from a pad or mouse. It draws on a page.
type Typing struct {
	Signs     string // the four that have keys, beside the letters and digits
	Cancelled bool

	cab      *cabinet.Cabinet
	done     func()
	label    lang.Text
	original string
	text     []rune
	most     int
	fresh    bool // nothing has been entered, so typing replaces the text
	capitals bool
	set      func(string)
	menu     Menu
}

// NewTyping calls set at every change, and done when it is to be put away.
func NewTyping(cab *cabinet.Cabinet, label lang.Text, text string, most int, set func(string), done func()) *Typing {
	return &Typing{Signs: ".,'!", cab: cab, done: done, label: label, original: text, text: []rune(text), most: most, fresh: text != "", capitals: true, set: set}
}

// TypingLength is the page that it needs on a phone.
const TypingLength = 704

func (t *Typing) card() gfx.Rect {
	if page := t.cab.Page(); page.Phone {
		return page.Band(8, TypingLength-16)
	}
	return gfx.Around(t.cab.Page().At(.5, .46), 740, 560)
}

// choices begin with Done, where typing leaves the focus.
func (t *Typing) choices() []Choice {
	card := t.card()
	line, across := gfx.R(card.X+30, card.Bottom()-86, card.W-60, 56), 10
	if t.cab.Page().Phone {
		line.X, line.W, across = card.X+8, card.W-16, 7
	}
	choices := Row(line,
		Action{Label: lang.Done, Do: t.done},
		Action{Label: lang.Shift, Do: func() { t.capitals = !t.capitals }},
		Action{Label: lang.Space, Do: func() { t.enter(' ') }},
		Action{Label: lang.Erase, Do: t.erase},
	)
	for i, r := range "abcdefghijklmnopqrstuvwxyz" + t.Signs + "0123456789" {
		if t.capitals {
			r = unicode.ToUpper(r)
		}
		box := ui.Grid(gfx.R(line.X, card.Y+204, line.W, 56), across, 8, i)
		choices = append(choices, Action{Label: lang.Plain(r), Do: func() {
			t.enter(r)
			t.capitals = false
		}}.At(box))
	}
	return choices
}

func (t *Typing) enter(r rune) {
	if t.fresh {
		t.text, t.fresh = nil, false
	}
	if len(t.text) < t.most && unicode.IsGraphic(r) {
		t.text = append(t.text, r)
	}
}

func (t *Typing) erase() { t.text, t.fresh = t.text[:max(len(t.text)-1, 0)], false }

// Update takes a tick of input.
func (t *Typing) Update(in device.State) {
	cab, before := t.cab, slices.Clone(t.text)
	for _, r := range in.Typed {
		t.enter(r)
	}
	switch {
	case in.Commands.Has(device.Back):
		cab.Cue(sound.Back)
		t.text, t.Cancelled = []rune(t.original), true
		t.done()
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

// Draw draws its card.
func (t *Typing) Draw(c gfx.Canvas) {
	card, font := t.card(), ui.Strong(32)
	ui.Card(c, card, nil)
	c.Text(t.label, card.At(.5, 0).Plus(0, 56), ui.Heading(42).Within(card.W-30))
	field := gfx.R(card.X+30, card.Y+104, card.W-60, 72)
	c.Polygon(ui.Chamfer(field, 8), ui.Night, ui.Slate)
	c.Outline(ui.Chamfer(c.Snap(field), 8), 1.6, ui.Gold)
	line, left := ui.KeepEnd(c, lang.Plain(t.text), font, field.W-48), field.At(0, .5).Plus(20, 0)
	width := c.Width(line, font)
	if t.fresh {
		c.Fill(gfx.R(left.X-4, left.Y-23, width+8, 46), ui.Gold.Alpha(.3))
	} else if t.cab.Clock/30%2 == 0 {
		c.Fill(gfx.R(left.X+width+3, left.Y-20, 3, 40), ui.Gold)
	}
	c.Text(line, left, font)
	t.menu.Draw(c, t.choices())
	ui.HintRow(c, t.cab.Page().Under(card),
		t.cab.SpellingHint(), t.cab.Hint(lang.Select, device.Confirm), t.cab.Hint(lang.Cancel, device.Back))
}
