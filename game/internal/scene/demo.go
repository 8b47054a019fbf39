package scene

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

const demoTicks = 25 * sim.TicksPerSecond

// demo is a bot's game, shown in silence while nobody is at the cabinet. It is not kept.
type demo struct {
	cab    *Cabinet
	mode   modes.Mode
	live   *run.Live
	bot    sim.Bot
	view   *view.View
	events sim.Events
	back   scene
	age    int
}

func (cab *Cabinet) showDemo(mode modes.Mode, back scene) {
	spec := cab.launch.Seeded(mode.Spec(0))
	switch pick := int(spec.Seed % gardens.Levels); mode {
	case modes.SnakeGarden:
		spec.Options.Level = modes.LevelOf(gardens.Level(1 + pick))
	case modes.SnakeVersus:
		spec.Options.Level = modes.LevelOf(gardens.Arena(1 + pick%gardens.Arenas))
		spec.Options.Seats = modes.Seats{snake.Hard, snake.Normal, snake.Hard, snake.Normal}
	}
	live := run.Start(spec, modes.Skilled)
	game := live.Game()
	player, err := mode.NewBot(modes.Skilled, game)
	if err != nil {
		cab.complain(err)
		return
	}
	// No game is much to look at in its first moments.
	for range map[modes.Mode]int{modes.KoreaCampaign: 40, modes.SnakeGarden: 20, modes.SnakeVersus: 8}[mode] * sim.TicksPerSecond {
		live.Step(player.Next(), nil)
	}
	hints := func() []ui.Hint { return cab.controlsOf(spec) }
	caption := view.Caption{Kicker: lang.Demo, Hints: hints, TopTen: cab.data.TopTen(spec.Table())}
	cab.cut(&demo{cab: cab, mode: mode, live: live, bot: player, view: view.New(cab.art, pictureOf(cab.art, game), game, caption), back: back})
}

func (d *demo) name() lang.Text { return lang.GameInDemo.With(gameName(d.mode)) }

func (d *demo) update(in device.State) {
	d.age++
	if d.age > demoTicks || in.Active() || !in.Focused {
		d.cab.cut(d.back)
		return
	}
	d.events = d.events[:0]
	d.live.Step(d.bot.Next(), &d.events)
	d.view.Update(d.live.Game(), d.events)
}

func (d *demo) draw(c gfx.Canvas) {
	d.view.Draw(c, d.cab.look())
	c.Text(lang.PressAnyKey, d.view.Field(c.Bounds()).At(.5, .62), ui.Beckoning(46, d.age))
}
