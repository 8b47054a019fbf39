package play

import (
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/input"
)

// question is asked over the pause menu before a game is thrown away.
type question struct {
	cabinet.Named
	cabinet.Musical

	play     *Screen
	words    lang.Text
	deed     widget.Action
	shortcut device.Command // pressed again, it says yes
	menu     widget.Menu
	rested   int // ticks since fire was down
}

func (p *Screen) ask(words lang.Text, deed widget.Action, shortcut device.Command) {
	paused := p.cab.Top().(*pause)
	p.cab.Cue(sound.Notice)
	p.cab.Overlay(&question{Named: paused, Musical: paused, play: p, words: words, deed: deed, shortcut: shortcut})
}

func (*question) Motionless() {}

func (q *question) card() gfx.Rect {
	page := q.play.cab.Page()
	if page.Phone {
		return page.Dialog(680, 350)
	}
	return page.Dialog(680, 290)
}

func (q *question) choices() []widget.Choice {
	card, back := q.card(), q.play.cab.Back
	return widget.Row(gfx.R(card.X+36, card.Bottom()-94, card.W-72, 60),
		widget.Action{Label: lang.Cancel, Do: back},
		widget.Action{Label: q.deed.Label, Do: func() {
			back()
			q.deed.Do()
		}})
}

func (q *question) Update(in device.State) {
	const fireRest = 18 // fire is also Select, and a partner may still be tapping it
	cab, player := q.play.cab, in.Frame[0]
	if player.Pressed.Has(input.Fire) && q.rested < fireRest {
		in.Commands &^= device.Confirm
	}
	q.rested++
	if (player.Held | player.Pressed).Has(input.Fire) {
		q.rested = 0
	}
	switch {
	case in.Shortcut(q.shortcut):
		q.choices()[1].Do()
	case cab.BacksOut(in):
		cab.Back()
	default:
		q.menu.Update(cab, in, q.choices())
	}
}

func (q *question) Draw(c gfx.Canvas) {
	cab, card := q.play.cab, q.card()
	q.play.view.Draw(c, cab.Style(0))
	c.Fill(c.Bounds(), ui.Night.Alpha(.7))
	c = cab.Page().Canvas(c)
	ui.Card(c, card, nil)
	c.Text(q.words, card.At(.5, 0).Plus(0, 66), cab.Page().Heading(46).Within(card.W-60))
	ui.Paragraph(c, lang.AboutGivingUp, gfx.R(card.X+40, card.Y+116, card.W-80, 0), ui.Body(23).Aligned(gfx.Centre))
	q.menu.Draw(c, q.choices())
	ui.HintRow(c, cab.Page().Under(card), cab.MenuHints(lang.Cancel, cab.Hint(q.deed.Label, q.shortcut))...)
}
