package menus

import (
	"cmp"
	"slices"

	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

// preset is a game of free play that is worth trying.
type preset struct {
	name lang.Phrase
	game snake.FreePlay
}

func presets() []preset {
	game := func(width, height, speed, fruit int, switches snake.Switches) snake.FreePlay {
		return snake.FreePlay{Board: snake.Board{Width: width, Height: height}, Speed: speed, Fruit: fruit, Switches: switches}
	}
	return []preset{
		{lang.Stroll, modes.SnakeFree.Defaults().Free},
		{lang.Pocket, game(8, 8, 1, 1, 0)},
		{lang.Feast, game(30, 22, 4, 5, snake.Wrapping)},
		{lang.RockGarden, game(20, 16, 2, 3, snake.GrowingWalls|snake.Poison)},
		{lang.NightHunt, game(22, 18, 2, 3, snake.Darkness|snake.MovingFruit)},
		{lang.Mayhem, game(24, 18, 3, 3, snake.Wrapping|snake.Portals|snake.Swapping|snake.MovingFruit)},
	}
}

// presetStepper goes round today's game and the presets.
func (f *freePlay) presetStepper() widget.Stepper {
	all := append(presets(), preset{name: lang.Daily})
	here, name := slices.IndexFunc(all, func(p preset) bool { return p.game == f.cab.Settings().Free }), lang.Custom
	if f.menus.daily[f.mode] {
		here = len(all) - 1
	}
	if here >= 0 {
		name = all[here].name
	}
	return widget.Stepper{Label: lang.Preset, About: lang.AboutPreset, Value: name, Adjust: func(by int) {
		from := here
		if here < 0 && by < 0 { // a game of the player's own stands between the last and the first
			from = len(all)
		}
		next := all[(from+by+len(all))%len(all)]
		f.menus.daily[f.mode] = next.name == lang.Daily
		if next.name != lang.Daily {
			f.cab.ChangeSettings(func(s *store.Settings) { s.Free = next.game })
		}
	}}
}

func (f *freePlay) gardenStepper() widget.Stepper {
	now := cmp.Or(f.now().Garden, store.BySpeed)
	var name lang.Text = lang.Term(now)
	if now == store.BySpeed {
		name = lang.BySpeed
	}
	return widget.Stepper{Label: lang.Garden, About: lang.AboutGarden, Value: name, Adjust: func(by int) {
		f.change(func(p *snake.FreePlay) { p.Garden = widget.Cycle(append(snake.Gardens(), store.BySpeed), now, by) })
	}}
}
