package scene

import (
	"strings"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/bot"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
)

const demoTicks = 25 * sim.TicksPerSecond

// demo is a bot's game, shown in silence while nobody is at the cabinet. It is not kept.
type demo struct {
	cab    *Cabinet
	mode   modes.Mode
	game   sim.Game
	bot    bot.Bot
	view   *view.View
	events sim.Events
	back   scene
	age    int
}

func (cab *Cabinet) showDemo(mode modes.Mode, back scene) {
	spec := mode.Spec(cab.launch.NextSeed())
	game := spec.New()
	player, err := bot.New(bot.Skilled, game)
	if err != nil {
		cab.complain(err)
		return
	}
	// A snake of three cells is not much to look at.
	for mode.Family() == modes.Snake && game.Status().Length < 45 && !game.Status().Over() {
		game.Step(player.Next(), nil)
	}
	about := programmeOf(mode)
	caption := view.Caption{Kicker: "DEMO", Title: strings.ToUpper(about.name), Hints: about.controls, TopTen: cab.data.TopTen(spec.Table())}
	cab.cut(&demo{cab: cab, mode: mode, game: game, bot: player, view: view.New(cab.art, game, caption), back: back})
}

func (d *demo) name() string { return gameName(d.mode) + " (demo)" }

func (d *demo) update(in device.State) {
	if d.age++; d.age > demoTicks || in.Active() || !in.Focused {
		d.cab.cut(d.back)
		return
	}
	d.events = d.events[:0]
	d.game.Step(d.bot.Next(), &d.events)
	d.view.Update(d.game, d.events)
}

func (d *demo) draw(c gfx.Canvas) {
	d.view.Draw(c, d.cab.look())
	c.Text("PRESS ANY KEY", d.view.Field(c.Bounds()).At(.5, .62), ui.Beckoning(46, d.age))
}
