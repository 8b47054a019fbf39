package play

import (
	"math"
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/puzzle"
)

// offerShown is how long the continue offer takes to appear, in ticks.
const offerShown = 70

// screenButtons are what the mouse has in place of keys during play. Their boxes are on the screen, not a page.
func (p *Screen) screenButtons() (buttons []widget.Choice) {
	cab, field := p.cab, p.view.Field(p.cab.Bounds)
	if cab.Hardware.Used != controls.Mouse || p.ended != nil {
		return nil
	}
	press := func(label lang.Text, button input.Buttons) widget.Action {
		return widget.Action{Label: label, Do: func() { p.early[p.assists.hero] |= button }}
	}
	if game, ok := p.game().(*shooter.Game); ok && !p.spectating() {
		switch {
		case game.Offering > 0 && game.Rules.OfferTicks-game.Offering >= offerShown:
			buttons = widget.Row(gfx.Around(field.At(.5, .64), 440, 58), press(lang.Continue, input.Start), press(lang.GiveUp, input.Bomb))
		case game.Offering == 0 && game.Heroes.Items[p.assists.hero].Down() && game.Rejoinable():
			buttons = widget.Row(gfx.Around(field.At(.5, .9), 220, 58), press(lang.Continue, input.Start))
		}
	}
	if p.mode.Unhurried && !p.spectating() {
		row := gfx.Around(field.At(.5, 1).Plus(0, -30), min(field.W-20, 480), 46)
		if ui.Phone(cab.Bounds) {
			row = p.thumbRow()
		}
		buttons = widget.Row(row, press(lang.Undo, puzzle.Undo), press(lang.Hint, puzzle.Hint), press(lang.Retry, puzzle.Restart))
	}
	if p.coachable() {
		buttons = append(buttons, widget.Action{Label: lang.ShowMe, Do: p.showMe}.At(gfx.R(field.Right()-190, field.Bottom()-110, 180, 58)))
	}
	return append(buttons, p.tools()...)
}

// tools show only while the mouse is moving or over them, and always to a finger.
func (p *Screen) tools() []widget.Choice {
	cab, corner := p.cab, p.pauseButton()
	tools := []widget.Choice{{Box: corner, Draw: func(c gfx.Canvas, lit bool) { drawPauseButton(c, corner, lit) }, Do: p.pause}}
	if p.family.Piloted && !p.spectating() && !cab.Hardware.Touched && !ui.Phone(cab.Bounds) && !cab.Data.Controls().MouseFlight {
		fly := func() { cab.Data.ChangeControls(func(s *controls.Scheme) { s.MouseFlight = true }) }
		tools = append(tools, widget.Action{Label: lang.FlyByMouse, Do: fly}.At(gfx.R(corner.X-178, corner.Y, 170, corner.H)))
	}
	if cab.Hardware.Touched || cab.PointerIdle < sim.TicksPerSecond || slices.ContainsFunc(tools, p.underPointer) {
		return tools
	}
	return nil
}

func (p *Screen) underPointer(button widget.Choice) bool { return button.Box.Contains(p.pointer) }

// click works the button under the pointer, and reports whether there was one.
func (p *Screen) click(in device.State) bool {
	if !in.Clicked {
		return false
	}
	buttons := p.screenButtons()
	i := slices.IndexFunc(buttons, p.underPointer)
	if i >= 0 {
		p.cab.Cue(sound.Confirm)
		buttons[i].Do()
	}
	return i >= 0
}

// point adds the mouse or the fingers to the input of the person in a seat.
func (p *Screen) point(in device.State, seat int, player *input.Player) {
	game, isSnake := p.game().(*snake.Game)
	switch {
	case p.spectating():
	case in.Touched && isSnake:
		player.Pressed |= in.Swiped
	case in.Touched:
		p.readThumbs(in, player)
		p.clicking = true
	case !isSnake:
		p.assists.readMouse(in, p.view.Field(p.cab.Bounds), p.cab.Data.Controls(), player)
		p.clicking = p.clicking || p.cab.Data.Controls().MouseFlight && in.Held
	case in.Clicked && game.Snakes[seat].Spirit.Steps > 0:
		player.Pressed |= towards(p.onBoard(in.At), game.Snakes[seat].Spirit.Cell).Button()
	case in.Clicked && game.Snakes[seat].Alive():
		own := &game.Snakes[seat]
		gap := p.onBoard(in.At).Sub(gfx.V(own.Head().X, own.Head().Y).Plus(.5, .5))
		player.Pressed |= turnTowards(own.NextHeading(), gap, p.waiting())
		p.clicking = true
	}
}

func (p *Screen) pauseButton() gfx.Rect {
	screen, field, corner := p.cab.Bounds, p.view.Field(p.cab.Bounds), gfx.R(p.cab.Bounds.W-60, 5, 54, 42)
	if row := p.thumbRow(); ui.Phone(screen) {
		return gfx.R(row.Right()+14, row.Bottom()-56, 56, 56)
	}
	if p.cab.Hardware.Touched {
		corner = gfx.R(field.Right()-90, 6, 84, 84)
	}
	if field.X < screen.W/8 && field.Y < 100 { // with no panel, the score's strip is there
		corner.Y = 100
	}
	return corner
}

func (p *Screen) onBoard(at gfx.Vec) gfx.Vec {
	return p.view.Picture.(snakeview.Pointable).OnBoard(p.view.Field(p.cab.Bounds), p.view.Headroom(p.cab.Bounds), at)
}

// towards returns the direction that leads most nearly from a cell to a point on the board.
func towards(at gfx.Vec, from snake.Cell) snake.Direction {
	quarter := math.Round(at.Sub(gfx.V(from.X, from.Y).Plus(.5, .5)).Angle() / (math.Pi / 2))
	return [...]snake.Direction{snake.Left, snake.Up, snake.Right, snake.Down, snake.Left}[int(quarter)+2]
}

// pointAtPuzzle adds the mouse, and the keys for retry and rewind, to a puzzle's input.
func (p *Screen) pointAtPuzzle(in device.State, player *input.Player) {
	game := p.game().(*puzzle.Game)
	if in.Commands.Has(device.Retry) {
		player.Pressed |= puzzle.Restart
	}
	player.Pressed |= in.Swiped
	if in.RightClicked || in.Commands.Has(device.Rewind) {
		player.Pressed |= puzzle.Undo
	}
	if in.Clicked && p.view.Field(p.cab.Bounds).Contains(in.At) {
		player.Pressed |= towards(p.onBoard(in.At), game.Board.Head(&game.Now.Position).Cell).Button()
		p.clicking = true
	}
}

// WantsCursor keeps the cursor off the field, unless it is what steers a snake. A pilot has a reticle instead.
func (p *Screen) WantsCursor() bool {
	if p.reticleShows() {
		return false
	}
	return p.cab.PointerIdle < sim.TicksPerSecond || p.cab.Hardware.Used == controls.Mouse && (p.clicking || p.waiting() || len(p.screenButtons()) > 0)
}

func (p *Screen) reticleShows() bool {
	game, campaign := p.game().(*shooter.Game)
	return p.assists.homing && !p.cab.Hardware.Touched && p.ended == nil && (!campaign || !game.Heroes.Items[p.assists.hero].Down()) && p.view.Field(p.cab.Bounds).Contains(p.pointer)
}

func (p *Screen) drawPointing(c gfx.Canvas) {
	for _, button := range p.screenButtons() {
		button.Draw(c, p.underPointer(button) && !p.cab.Hardware.Touched)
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
