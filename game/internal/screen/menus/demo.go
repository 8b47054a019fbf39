package menus

import (
	"cmp"
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
)

const demoTicks = 25 * sim.TicksPerSecond

// demo is a bot's game, shown in silence while nobody is at the cabinet. It is not kept.
type demo struct {
	cab    *cabinet.Cabinet
	mode   modes.Mode
	live   *run.Live
	bot    sim.Bot
	view   *view.View
	events sim.Events
	age    int
}

// demoModes returns those that the title shows, with the two games taking turns.
func demoModes() []modes.Mode {
	shown := slices.DeleteFunc(modes.All(), func(mode modes.Mode) bool { return present.Of(mode).Demo == nil })
	turn, taken := map[modes.Mode]int{}, map[modes.Family]int{}
	for _, mode := range shown {
		turn[mode] = taken[mode.Family()]
		taken[mode.Family()]++
	}
	slices.SortStableFunc(shown, func(a, b modes.Mode) int { return cmp.Compare(turn[a], turn[b]) })
	return shown
}

func (m *Menus) showDemo(mode modes.Mode) {
	cab, shown, spec := m.cab, present.Of(mode).Demo, m.launch.Seeded(mode.Spec(0))
	spec.Options.Seats = shown.Seats
	if levels := mode.Levels(); levels.Count > 0 {
		spec.Options.Level = levels.Text(1 + int(spec.Seed%uint64(levels.Count)))
	}
	live := run.Start(spec, modes.Skilled)
	game := live.Game()
	player, err := mode.NewBot(modes.Skilled, game)
	if err != nil {
		cab.Complain(err)
		return
	}
	for range shown.Skip * sim.TicksPerSecond {
		live.Step(player.Next(), nil)
	}
	hints := func() []ui.Hint { return present.ControlsOf(cab, spec) }
	caption := view.Caption{Kicker: lang.Demo, Hints: hints, TopTen: cab.Data.TopTen(spec.Table())}
	cab.Open(&demo{cab: cab, mode: mode, live: live, bot: player, view: present.NewView(cab.Art, mode, game, caption)})
}

func (d *demo) Name() lang.Text { return lang.GameInDemo.With(present.GameName(d.mode)) }

func (d *demo) Recording() *replay.Replay { return d.live.Replay() }

func (d *demo) Update(in device.State) {
	d.age++
	if d.age > demoTicks || in.Active() && (!in.Touched || !in.Held) || !in.Focused {
		d.cab.Back()
		return
	}
	d.events = d.events[:0]
	d.live.Step(d.bot.Next(), &d.events)
	d.view.Update(d.live.Game(), d.events)
}

func (d *demo) Draw(c gfx.Canvas) {
	d.view.Draw(c, d.cab.Style(d.cab.Timing.Lead))
	c.Text(widget.Either(d.cab.Hardware.Touched, lang.TapToPlay, lang.PressAnyKey), d.view.Field(c.Bounds()).At(.5, .62), ui.Beckoning(46, d.age).Within(c.Bounds().W-40))
}
