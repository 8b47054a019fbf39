package play

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
)

const (
	// effectsUpTo is the speed beyond which a game is shown without its effects or sound.
	effectsUpTo = 4 * NormalSpeed
	fastestLive = 1024 * NormalSpeed
)

// spectating reports whether no person is playing, so that the game may be hurried.
func (p *Screen) spectating() bool {
	if p.online != nil {
		return p.online.bot != nil
	}
	game := p.session.Header()
	return game.Bot != "" || game.Options.Players() == 0
}

func (p *Screen) hints() []ui.Hint {
	cab := p.cab
	if !p.spectating() || p.online != nil {
		return present.ControlsOf(cab, p.local())
	}
	faster, slower := cab.Hint(lang.Faster, device.Up, device.Right), cab.Hint(lang.Slower, device.Down, device.Left)
	if cab.Hardware.Touched {
		return []ui.Hint{ui.Hints(lang.SwipeForSpeed)}
	}
	if cab.Hardware.Used == controls.Mouse {
		faster.Keys, slower.Keys = []ui.Key{ui.WheelUp}, []ui.Key{ui.WheelDown}
	}
	return []ui.Hint{faster, slower, cab.Hint(lang.Pause, device.Pause)}
}

func (p *Screen) changeSpeed(in device.State) {
	switch {
	case !p.spectating():
	case in.Commands.Has(device.Up|device.Right) || in.Scroll < 0 || in.Swiped.Has(input.Up|input.Right):
		p.speed = min(p.speed*2, fastestLive)
	case in.Commands.Has(device.Down|device.Left) || in.Scroll > 0 || in.Swiped != 0:
		p.speed = max(p.speed/2, NormalSpeed)
	}
}

// pace returns the speed to play at. A round that only bots are left in is hurried, unless there are spirits to steer.
func (p *Screen) pace() Speed {
	if p.online != nil {
		return NormalSpeed
	}
	if p.spectating() {
		return p.speed
	}
	if game, ok := p.session.Game().(*snake.Game); ok && game.Halt == snake.Moving && game.Rules.PodEvery == 0 {
		people := p.session.Header().Options.Seats.People()
		if len(people) > 0 && !slices.ContainsFunc(people, func(seat int) bool { return game.Snakes[seat].Alive() }) {
			return 3 * NormalSpeed
		}
	}
	return min(p.speed, NormalSpeed*Speed(p.cab.Settings().GameSpeed)/modes.FullPace)
}

func (p *Screen) drawSpeed(c gfx.Canvas) {
	if pace := p.pace(); pace > NormalSpeed && p.ended == nil {
		plate := gfx.Around(p.view.Field(c.Bounds()).At(1, 1).Plus(-100, -34), 164, 44)
		c.Polygon(ui.Chamfer(plate, 10), ui.Night.Alpha(.8), ui.Night.Alpha(.8))
		ui.Arrow(c, plate.At(0, .5).Plus(22, 0), 16, 0, ui.Gold)
		ui.Arrow(c, plate.At(0, .5).Plus(37, 0), 16, 0, ui.Gold)
		c.Text(ui.Figures("×%d", int(pace/NormalSpeed)), plate.At(1, .5).Plus(-16, 0), ui.Strong(28).Aligned(gfx.Right))
	}
}
