package play

import (
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/manual"
	"eaglesnake/game/internal/screen/settings"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// pause is the menu over a game that is held.
type pause struct {
	cab  *cabinet.Cabinet
	play *Screen
	menu widget.Menu
	deaf int // ticks for which it takes no input, having come up while the player's hands were busy
}

func (p *Screen) pause() {
	if p.online != nil {
		p.online.Pause(true)
	}
	p.showPause()
}

func (p *Screen) showPause() {
	menu := &pause{cab: p.cab, play: p}
	if o := p.online; o != nil {
		o.held = true
		if !o.Paused.Own {
			menu.deaf = sim.TicksPerSecond * 3 / 4
		}
	}
	p.session.save()
	p.cab.Cue(sound.Pause)
	p.cab.Overlay(menu)
}

func (p *pause) Name() lang.Text { return lang.GamePaused.With(p.play.Name()) }

func (p *pause) Music() (track sound.Track, dipped bool) {
	track, _ = p.play.Music()
	return track, true
}

func (*pause) Motionless() {}

func (p *pause) Update(in device.State) {
	reloaded := p.play.reloadLevel()
	switch {
	case reloaded:
	case p.deaf > 0:
		p.deaf--
	case in.Commands.Has(device.Back) || in.Shortcut(device.Pause):
		p.resume()
	case in.Shortcut(device.Retry):
		p.play.retry()
	default:
		p.menu.Update(p.cab, in, p.choices())
	}
}

func (p *pause) resume() {
	if p.play.online != nil { // the menu goes once all have been told
		p.play.online.Pause(false)
		return
	}
	p.play.countDown()
	p.cab.Back()
}

func (p *pause) card() gfx.Rect {
	return p.cab.Page().Dialog(440, p.Length()-16)
}

func (p *pause) Length() float64 { return p.head() + 42 + 70*float64(len(p.actions())) }

// head is the room above the buttons.
func (p *pause) head() float64 {
	if p.play.online != nil {
		return 180
	}
	return 124
}

func (p *pause) choices() []widget.Choice {
	card := p.card()
	return widget.Column(gfx.R(card.X+36, card.Y+p.head(), card.W-72, 60), p.actions()...)
}

func (p *pause) actions() []widget.Action {
	actions := []widget.Action{{Label: lang.Resume, Do: p.resume}, {Label: lang.Retry, Do: p.play.retry}}
	switch game := p.play.session.Header(); {
	case p.play.online != nil:
		actions = append(actions[:1], p.play.online.removal()...)
	case p.play.mode.Retro:
		actions = append(actions, settings.LookButton(p.cab))
	case game.Options.Free.Switches.Has(snake.Immortal) && game.Bot == "":
		actions = append(actions, widget.Action{Label: lang.EndTheGame, Do: func() {
			p.play.ask(lang.AskToEnd, widget.Action{Label: lang.EndTheGame, Do: p.retire}, 0)
		}})
	}
	if p.play.coachable() {
		actions = append(actions, widget.Action{Label: lang.ShowMe, Do: p.play.showMe})
	}
	actions = append(actions, p.play.keepActions()...)
	leave := p.play.leaveAction(lang.SaveAndLeave)
	if !p.play.session.trial && !p.play.practising() { // wherever it leads, what matters here is that the game is kept
		leave.Label = lang.SaveAndLeave
	}
	return append(actions,
		widget.Action{Label: lang.Options, Do: func() { settings.OpenOptions(p.cab) }},
		widget.Action{Label: lang.HowToPlay, Do: func() { manual.Open(p.cab, p.play.session.Header().Mode.Family()) }},
		leave,
	)
}

// retire ends a game that has no death, so that its score can stand.
func (p *pause) retire() {
	p.cab.Back()
	p.play.countdown = 0
	p.play.step(input.Frame{{Pressed: input.Start}})
}

func (p *pause) Draw(c gfx.Canvas) {
	p.play.view.Draw(c, p.cab.Style(0))
	c.Fill(c.Bounds(), ui.Night.Alpha(.5))
	page, card := p.cab.Page(), p.card()
	c = page.Canvas(c)
	ui.Card(c, card, nil)
	c.Text(lang.Paused, card.At(.5, 0).Plus(0, 66), ui.Heading(58))
	retry := p.cab.Hint(lang.Retry, device.Retry)
	if o := p.play.online; o != nil {
		retry.Void = true
		ui.Paragraph(c, o.holdWords(), gfx.R(card.X+20, card.Y+108, card.W-40, 0), ui.Strong(21).Aligned(gfx.Centre))
	}
	p.menu.Draw(c, p.choices())
	ui.HintRow(c, p.cab.Page().Under(card), p.cab.MenuHints(lang.Resume, retry)...)
}
