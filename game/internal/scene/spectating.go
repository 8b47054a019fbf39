package scene

import (
	"slices"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
)

const (
	// blurredAbove is the speed beyond which a game is shown without its effects or sound.
	blurredAbove = 4 * normal
	breakneck    = 1024 * normal
)

// exhibits returns the boards on which the solver can be watched.
func exhibits() []snake.Board {
	return []snake.Board{{Width: 10, Height: 10}, {Width: 16, Height: 16}, {Width: 22, Height: 20}, {Width: 30, Height: 30}, {Width: 64, Height: 48}}
}

// showSolver lets the solver fill a board. Nothing is kept of it.
func (cab *Cabinet) showSolver() {
	options := modes.SnakeFree.Defaults()
	options.Free.Board, options.Free.Speed = cab.exhibit, len(snake.NewestRevision().Free.Speeds)
	back := action{label: lang.Back, do: func() { cab.showLobby(modes.Snake, watchItem) }}
	cab.startAt(venue{leave: back, trial: true}, modes.SnakeFree, options, modes.Solver)
}

// spectating reports whether no person is playing, so that the game may be hurried.
func (p *play) spectating() bool {
	game := p.session.Header()
	return game.Bot != "" || game.Options.Players() == 0
}

func (p *play) hints() []ui.Hint {
	cab := p.cab
	if !p.spectating() {
		return cab.controlsOf(p.session.Header().Spec)
	}
	faster, slower := cab.hint(lang.Faster, device.Up, device.Right), cab.hint(lang.Slower, device.Down, device.Left)
	if cab.hardware.Used == controls.Mouse {
		faster.Keys, slower.Keys = []ui.Key{ui.WheelUp}, []ui.Key{ui.WheelDown}
	}
	return []ui.Hint{faster, slower, cab.hint(lang.Pause, device.Pause)}
}

func (p *play) changeSpeed(in device.State) {
	switch {
	case !p.spectating():
	case in.Commands.Has(device.Up|device.Right) || in.Scroll < 0:
		p.speed = min(p.speed*2, breakneck)
	case in.Commands.Has(device.Down|device.Left) || in.Scroll > 0:
		p.speed = max(p.speed/2, normal)
	}
}

// pace returns the speed to play at. A round that only bots are left in is hurried.
func (p *play) pace() speed {
	if p.spectating() {
		return p.speed
	}
	if game, ok := p.session.Game().(*snake.Game); ok && game.Halt == snake.Moving {
		people := p.session.Header().Options.Seats.People()
		if len(people) > 0 && !slices.ContainsFunc(people, func(seat int) bool { return game.Snakes[seat].Alive() }) {
			return 3 * normal
		}
	}
	return min(p.speed, normal*speed(p.cab.data.Settings().GameSpeed)/modes.FullPace)
}

func (p *play) drawSpeed(c gfx.Canvas) {
	if pace := p.pace(); pace > normal && p.ended == nil {
		plate := gfx.Around(p.view.Field(c.Bounds()).At(1, 1).Plus(-100, -34), 164, 44)
		c.Polygon(ui.Chamfer(plate, 10), ui.Night.Alpha(.8), ui.Night.Alpha(.8))
		ui.Arrow(c, plate.At(0, .5).Plus(22, 0), 16, 0, ui.Gold)
		ui.Arrow(c, plate.At(0, .5).Plus(37, 0), 16, 0, ui.Gold)
		c.Text(ui.Figures("×%d", int(pace/normal)), plate.At(1, .5).Plus(-16, 0), ui.Strong(28).Aligned(gfx.Right))
	}
}
