package play

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/coach"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/puzzle"
)

// coachingTicks is how long Classic shows its keys on the field.
const coachingTicks = 5 * sim.TicksPerSecond

// drawCoaching tells a player, on the field, which keys matter now. It never holds the game up.
func (p *Screen) drawCoaching(c gfx.Canvas, field gfx.Rect) {
	spec := p.local()
	if p.coachable() && p.cab.Hardware.Used != controls.Mouse && !p.rewinding {
		drawPrompt(c, field.At(.5, .27), p.cab.Hint(lang.ShowMe, device.ShowMe))
	}
	switch game := p.game().(type) {
	case *snake.Game:
		if p.waiting() {
			p.coachSnake(c, field, game)
		}
	case *puzzle.Game:
		if game.Now.Moves == 0 && game.Board.Hint != "" {
			p.drawHint(c, field, game.Board.Level)
		}
	case *shooter.Game:
		p.coachCampaign(c, field, game, spec)
	default:
		fading := c.Fade(gfx.Ramp(float64(game.Status().Ticks), coachingTicks, coachingTicks-40))
		drawPrompt(fading, field.At(.5, .72), present.ControlsOf(p.cab, spec)...)
	}
}

// coachable reports whether Show me is on offer: for some seconds after a mishap in practice or a mission, and at the end of any game.
func (p *Screen) coachable() bool {
	const offered = 4 * sim.TicksPerSecond
	status, drill := p.session.Game().Status(), p.practising() || p.session.Header().Options.Mission > 0
	return p.mishap > 0 && !p.spectating() && (p.ended != nil && status.Outcome == sim.Lost || drill && status.Ticks-p.mishap < offered)
}

func (p *Screen) showMe() {
	p.session.save()
	if p.ended == nil {
		p.countDown()
	}
	p.games.ShowMe(Lesson{Game: p.session.Replay(), Tick: p.mishap, Early: p.session.Before(p.mishap - coach.Furthest), From: p.origin, Leave: p.session.giveUp})
}

// retriesItself reports whether practice is to start again, a moment after a hit.
func (p *Screen) retriesItself() bool {
	const seen = sim.TicksPerSecond * 2 / 3
	return p.games.RetryOnHit && p.practising() && p.mishap > 0 && p.ended == nil && p.session.Game().Status().Ticks-p.mishap >= seen
}

// coachSnake keeps a level's hint and its keys to the edges of the field, clear of what they speak of.
// A game with no hint has an empty board, so its prompt stands in the half that the snake is not in.
func (p *Screen) coachSnake(c gfx.Canvas, field gfx.Rect, game *snake.Game) {
	call, keys := lang.PressToStart, present.ControlsOf(p.cab, p.session.Header().Spec)
	if p.cab.Hardware.Used == controls.Mouse {
		call = lang.ClickToStart
	}
	if p.cab.Hardware.Touched {
		call, keys = lang.SwipeToStart, nil
	}
	if ui.Phone(c.Bounds()) {
		row := p.thumbRow()
		ui.Paragraph(c, call, gfx.R(row.X+50, row.Bottom()-64, row.W-50, 0), ui.Beckoning(22, p.cab.Clock))
		if game.Rules.Hint != "" {
			p.drawHint(c, field, game.Rules.Level)
		}
		return
	}
	if game.Rules.Hint == "" {
		at := field.At(.5, .7)
		if 2*game.Snakes[0].Head().Y >= game.Rules.Height {
			at = field.At(.5, .2)
		}
		c.Text(call, at, ui.Beckoning(40, p.cab.Clock).Within(field.W-60))
		drawPrompt(c, at.Plus(0, 68), keys...)
		return
	}
	p.drawHint(c, field, game.Rules.Level)
	foot, beckoning := field.At(.5, 1).Plus(0, -26), ui.Beckoning(26, p.cab.Clock).Within(field.W-80)
	c.Polygon(ui.Chamfer(gfx.Around(foot, min(c.Width(call, beckoning), field.W-80)+36, 44), 9), ui.Night.Alpha(.88), ui.Night.Alpha(.88))
	c.Text(call, foot, beckoning)
	if p.number == 1 { // a first game, whose keys are still to be learnt
		drawPrompt(c, field.At(.5, 1).Plus(0, -82), keys...)
	}
}

func (p *Screen) drawHint(c gfx.Canvas, field gfx.Rect, level *snake.Level) {
	hint, font := lang.HintOf(level), ui.Strong(22).Aligned(gfx.Centre)
	words := gfx.Around(field.At(.5, 0).Plus(0, 14+p.view.Headroom(c.Bounds())), min(field.W-50, c.Width(hint, font)+2), 0)
	words.H = float64(len(c.Wrap(hint, font, words.W))) * font.Size * 1.4
	if ui.Phone(c.Bounds()) && field.Bottom()+words.H+36 < p.thumbRow().Y { // there is room below
		words.Y = field.Bottom() + 28
	}
	c.Polygon(ui.Chamfer(words.Inset(-9), 9), ui.Night.Alpha(.88), ui.Night.Alpha(.88))
	ui.Paragraph(c, hint, words, font)
}

func (p *Screen) coachCampaign(c gfx.Canvas, field gfx.Rect, game *shooter.Game, spec modes.Spec) {
	foot := field.At(.5, .965)
	if ui.Phone(c.Bounds()) && field.Bottom()+80 < p.thumbRow().Y {
		foot.Y = field.Bottom() + 44
	}
	if p.practising() {
		p.drawDrill(c, field, game.Status().Hits)
	}
	switch {
	case p.rewinding:
	case game.Offering > 0 && p.cab.Hardware.Used == controls.Mouse: // it has buttons instead
	case game.Offering > 0:
		c = c.Fade(gfx.Ramp(float64(game.Rules.OfferTicks-game.Offering), 40, offerShown))
		drawPrompt(c, field.At(.5, .64), present.ActionHint(p.cab, lang.Continue, spec, controls.Continue), present.ActionHint(p.cab, lang.GiveUp, spec, controls.Bomb))
	case game.Rejoinable() && slices.ContainsFunc(game.Heroes.Items, func(h shooter.Hero) bool { return h.Down() }) && (p.online == nil || game.Heroes.Items[p.assists.hero].Down()):
		drawPrompt(c, foot, present.ActionHint(p.cab, lang.FlyAgain, spec, controls.Continue))
	case game.LessonLeft > 0:
		drawPrompt(c.Fade(gfx.Ramp(float64(game.LessonLeft), 0, 20)), foot, present.LessonHints(p.cab, spec, game.Lesson)...)
	}
}

// drawDrill shows the hits counted, and how far back there is to go.
func (p *Screen) drawDrill(c gfx.Canvas, field gfx.Rect, hits int) {
	corner := field.At(0, 1).Plus(18, -84)
	c.Text(lang.HitCount.With(ui.Number(hits)), corner.Plus(0, -26), ui.Edged(ui.Strong(24)))
	ui.Bar(c, gfx.R(corner.X, corner.Y, 120, 7), float64(p.session.Rewindable())/run.RewindTicks, 0x9fe8ffff, 0x2f9fd0ff)
	if p.rewinding {
		c.Fill(field, 0x10305038)
		c.Text(lang.Rewind, field.At(.5, .5), ui.Heading(54))
	}
}

func drawPrompt(c gfx.Canvas, centre gfx.Vec, hints ...ui.Hint) {
	if len(ui.Offered(hints)) == 0 {
		return
	}
	plate := gfx.Around(centre, min(760, c.Bounds().W, ui.HintsWidth(c, hints)+56), 56)
	c.Polygon(ui.Chamfer(plate, 12), ui.Night.Alpha(.76), ui.Night.Alpha(.76))
	ui.HintRow(c, plate.Inset(7), hints...)
}
