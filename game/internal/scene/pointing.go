package scene

import (
	"math"
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// offerShown is how long the continue offer takes to appear, in ticks.
const offerShown = 70

// screenButtons are what the mouse has in place of keys during play. Their boxes are on the screen, not a page.
func (p *play) screenButtons() (buttons []choice) {
	cab, field := p.cab, p.view.Field(p.cab.screen)
	if cab.hardware.Used != controls.Mouse || p.ended != nil {
		return nil
	}
	press := func(label lang.Text, button input.Buttons) action {
		return action{label: label, do: func() { p.early[0] |= button }}
	}
	if game, ok := p.session.Game().(*shooter.Game); ok && !p.spectating() {
		switch {
		case game.Offering > 0 && game.Rules.OfferTicks-game.Offering >= offerShown:
			buttons = row(gfx.Around(field.At(.5, .64), 440, 58), press(lang.Continue, input.Start), press(lang.GiveUp, input.Bomb))
		case game.Offering == 0 && game.Heroes.Items[0].Down() && game.Rejoinable():
			buttons = row(gfx.Around(field.At(.5, .9), 220, 50), press(lang.Continue, input.Start))
		}
	}
	corner := gfx.R(cab.screen.W-60, 5, 54, 42)
	if field.X < cab.screen.W/8 && field.Y < 100 { // with no panel, the score's strip is there
		corner.Y = 100
	}
	tools := []choice{{box: corner, draw: func(c gfx.Canvas, lit bool) { drawPauseButton(c, corner, lit) }, do: func() { cab.showPause(p) }}}
	if p.mode().Family() == modes.Korea && !p.spectating() && !cab.data.Controls().MouseFlight {
		fly := func() { cab.data.ChangeControls(func(s *controls.Scheme) { s.MouseFlight = true }) }
		tools = append(tools, action{label: lang.FlyByMouse, do: fly}.at(gfx.R(corner.X-178, corner.Y, 170, corner.H)))
	}
	if cab.pointerIdle < sim.TicksPerSecond || slices.ContainsFunc(tools, p.underPointer) {
		buttons = append(buttons, tools...)
	}
	return buttons
}

func (p *play) underPointer(button choice) bool { return button.box.Contains(p.pointer) }

// click works the button under the pointer, and reports whether there was one.
func (p *play) click(in device.State) bool {
	if !in.Clicked {
		return false
	}
	buttons := p.screenButtons()
	i := slices.IndexFunc(buttons, p.underPointer)
	if i >= 0 {
		p.cab.cue(sound.Confirm)
		buttons[i].do()
	}
	return i >= 0
}

// point adds the mouse to the input of the person in a seat.
func (p *play) point(in device.State, seat int, player *input.Player) {
	game, isSnake := p.session.Game().(*snake.Game)
	switch {
	case p.spectating():
	case !isSnake:
		p.helm.take(in, p.view.Field(p.cab.screen), p.cab.data.Controls(), player)
		p.clicking = p.clicking || p.cab.data.Controls().MouseFlight && in.Held
	case in.Clicked && game.Snakes[seat].Alive():
		own := &game.Snakes[seat]
		at := p.view.Picture.(*snakeview.Garden).OnBoard(p.view.Field(p.cab.screen), p.view.Headroom(p.cab.screen), in.At)
		gap := at.Sub(gfx.V(own.Head().X, own.Head().Y).Plus(.5, .5))
		player.Pressed |= turnTowards(own.NextHeading(), gap, p.waiting())
		p.clicking = true
	}
}

// wantsCursor keeps the cursor off the field, unless it is what steers a snake. A pilot has a reticle instead.
func (p *play) wantsCursor() bool {
	if p.reticleShows() {
		return false
	}
	return p.cab.pointerIdle < sim.TicksPerSecond || p.cab.hardware.Used == controls.Mouse && (p.clicking || p.waiting() || len(p.screenButtons()) > 0)
}

func (p *play) reticleShows() bool {
	game, armada := p.session.Game().(*shooter.Game)
	return p.helm.homing && p.ended == nil && (!armada || !game.Heroes.Items[0].Down()) && p.view.Field(p.cab.screen).Contains(p.pointer)
}

func (p *play) drawPointing(c gfx.Canvas) {
	for _, button := range p.screenButtons() {
		button.draw(c, p.underPointer(button))
	}
	if !p.reticleShows() {
		return
	}
	for quarter := range 4 { // open in the middle, where the hitbox comes to rest
		arc := gfx.Arc(p.pointer, 30, (float64(quarter)+.22)*math.Pi/2, (float64(quarter)+.78)*math.Pi/2)
		c.Line(arc, 7, ui.Night.Alpha(.6))
		c.Line(arc, 3, ui.Cream)
	}
}

func drawPauseButton(c gfx.Canvas, box gfx.Rect, lit bool) {
	ui.Button(c, box, nil, nil, lit)
	color := ui.Paper
	if lit {
		color = ui.Night
	}
	c.Fill(gfx.Around(box.Centre().Plus(-6, 0), 6, 22), color)
	c.Fill(gfx.Around(box.Centre().Plus(6, 0), 6, 22), color)
}
