package scene

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
)

// pause is the menu over a game that is held.
type pause struct {
	cab  *Cabinet
	play *play
	menu menu
}

func (cab *Cabinet) showPause(p *play) {
	p.session.save()
	cab.cue(sound.Pause)
	cab.show(&pause{cab: cab, play: p})
}

func (p *pause) name() lang.Text { return lang.GamePaused.With(p.play.name()) }

func (p *pause) update(in device.State) {
	switch {
	case in.Commands.Has(device.Back) || in.Shortcut(device.Pause):
		p.resume()
	case in.Shortcut(device.Retry):
		p.play.retry()
	default:
		p.menu.update(p.cab, in, p.choices())
	}
}

func (p *pause) resume() {
	p.play.countDown()
	p.cab.show(p.play)
}

func (p *pause) card() gfx.Rect {
	return gfx.Around(p.cab.page().At(.5, .48), 440, 150+70*float64(len(p.actions())))
}

func (p *pause) choices() []choice {
	card := p.card()
	return column(gfx.R(card.X+36, card.Y+124, card.W-72, 60), p.actions()...)
}

func (p *pause) actions() []action {
	actions := []action{{label: lang.Resume, do: p.resume}, {label: lang.Retry, do: p.play.retry}}
	switch game := p.play.session.Header(); {
	case game.Mode == modes.KoreaClassic || game.Mode == modes.SnakeClassic:
		actions = append(actions, p.cab.lookAction())
	case game.Options.Free.Switches.Has(snake.Immortal) && game.Bot == "":
		actions = append(actions, action{label: lang.EndTheGame, do: p.retire})
	}
	back, leave := func() { p.cab.cut(p) }, p.play.leaveAction(lang.SaveAndLeave)
	if !p.play.session.trial && !p.play.practising() { // wherever it leads, what matters here is that the game is kept
		leave.label = lang.SaveAndLeave
	}
	return append(actions,
		action{label: lang.Options, do: func() { p.cab.showOptions(back) }},
		action{label: lang.HowToPlay, do: func() { p.cab.showHowTo(p.play.mode().Family(), back) }},
		leave,
	)
}

// retire ends a game that has no death, so that its score can stand.
func (p *pause) retire() {
	p.cab.show(p.play)
	p.play.countdown = 0
	p.play.step(input.Frame{{Pressed: input.Start}})
}

func (p *pause) draw(c gfx.Canvas) {
	p.play.view.Draw(c, p.cab.look())
	c.Fill(c.Bounds(), ui.Night.Alpha(.5))
	page, card := p.cab.page(), p.card()
	c = page.Canvas(c)
	ui.Card(c, card, nil)
	c.Text(lang.Paused, card.At(.5, 0).Plus(0, 66), ui.Heading(58))
	p.menu.draw(c, p.choices())
	ui.HintRow(c, gfx.Around(card.At(.5, 1).Plus(0, 40), 780, 46), p.cab.menuHints(lang.Resume, p.cab.hint(lang.Retry, device.Retry))...)
}
