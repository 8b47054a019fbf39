package snakeview

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/snake"
)

// TaskName returns a task's name.
func TaskName(task snake.Task) lang.Text {
	return map[snake.Task]lang.Phrase{
		snake.Eat: lang.TaskEat, snake.Order: lang.TaskOrder, snake.Exit: lang.TaskExit, snake.Survive: lang.TaskSurvive,
		snake.Ring: lang.TaskRing, snake.Cover: lang.TaskCover, snake.Trap: lang.TaskTrap, snake.Puzzle: lang.TaskPuzzle,
		snake.Toad: lang.TaskToad, snake.Crab: lang.TaskCrab, snake.Boar: lang.TaskBoar, snake.Centipede: lang.TaskCentipede, snake.Eagle: lang.TaskEagle,
	}[task]
}

// Emblem returns the picture that stands for a level: its task's, or else its switch's.
func Emblem(art *gfx.Library, level *snake.Level) *gfx.Sprite {
	switch task := level.Task; {
	case task.Boss():
		return art.Frames(foeOf(task).art)[0]
	case task == snake.Ring && slices.Contains(level.Tiles, snake.Lantern):
		return art.Frames("lantern")[1]
	case task == snake.Ring:
		return art.Frames("firefly")[0]
	case task == snake.Exit, task == snake.Puzzle:
		return art.Frames("exit")[1]
	case task == snake.Cover:
		return art.Frames("mark")[1]
	case task == snake.Order:
		return art.Sprite("unripe")
	case task == snake.Survive:
		return art.Sprite("bud")
	case task == snake.Trap:
		return BreedOf(1).Portrait(art)
	}
	for _, s := range snake.LevelSwitches() {
		if level.Switches.Has(s) {
			return art.Sprite("switch_" + s.String())
		}
	}
	return art.Sprite(string(snake.Persimmon))
}

// Wish says what a level wants, as a whole.
func Wish(ground *snake.Ground) lang.Text {
	goal := ui.Number(ground.Wanted())
	switch ground.Task {
	case snake.Eat:
		return lang.WishEat.With(goal)
	case snake.Order:
		return lang.WishOrder.With(goal)
	case snake.Exit:
		return lang.WishExit.With(ui.Number(ground.Goal))
	case snake.Survive:
		return lang.WishSurvive.With(goal)
	case snake.Cover:
		return lang.WishCover
	case snake.Trap:
		return lang.WishTrap.With(goal)
	case snake.Ring:
		if len(ground.Lanterns) > 0 {
			return lang.WishLanterns
		}
		return lang.WishFireflies.With(goal)
	}
	return lang.WishBoss.With(goal)
}

// prompt says what the game wants just now.
func prompt(game *snake.Game) lang.Text {
	player, marks := &game.Snakes[0], game.Marks()
	short := func(cells int) bool { return player.Size() < cells }
	switch weakness, ring := game.Weakness(), snake.SmallestRing*(game.Boss.Reach+1); {
	case game.Fits():
		return lang.PromptBurrow
	case short(len(marks)):
		return lang.PromptGrow.With(lang.Int(len(marks)))
	case marks != nil:
		covered := slices.DeleteFunc(slices.Clone(marks), func(c snake.Cell) bool { return !player.LiesOn(c) })
		return lang.PromptSeals.With(lang.Int(len(covered)), lang.Int(len(marks)))
	case weakness == snake.ByRing && short(ring):
		return lang.PromptGrow.With(lang.Int(ring))
	case weakness == snake.ByRing:
		return lang.PromptRing
	case weakness == snake.ByBlock:
		return lang.PromptBlock
	case weakness == snake.ByLure && game.Bait() != player.Head():
		return lang.PromptLureByTail
	case weakness == snake.ByLure:
		return lang.PromptLure
	case weakness == snake.ByBite:
		return lang.PromptBite
	}
	return Wish(game.Rules.Ground)
}

// taskCard says what is wanted, under a ring that closes as it is done.
func (p *picture) taskCard() view.Card {
	const line = 34
	game := p.game
	if game.Rules.Task == snake.Eat {
		return p.goalCard(lang.Goal, game.Done(), game.Rules.Wanted())
	}
	return view.Card{Label: TaskName(game.Rules.Task), Height: 196 + line, Live: func(c gfx.Canvas, r gfx.Rect) {
		c.Text(prompt(game), r.At(.5, 1).Plus(0, -line/2+4), ui.Strong(20).In(ui.Gold).Aligned(gfx.Centre).Within(r.W))
		r.H -= line
		have, under := game.Done(), lang.OutOf.With(ui.Number(game.Rules.Wanted()))
		if game.Rules.Task == snake.Exit {
			have, under = game.Snakes[0].Size(), lang.Length
		}
		p.drawGoal(c, r, game.Done(), game.Rules.Wanted(), ui.Number(have), under)
	}}
}

// Standing returns how far along a game's task is, as the two numbers that a player goes by.
func Standing(game *snake.Game) (have, want int) {
	if game.Rules.Task == snake.Exit {
		return game.Snakes[0].Size(), game.Rules.Goal
	}
	return game.Done(), game.Rules.Wanted()
}

// drawBossBar keeps to the top of the field, where every boss has a wall: its name, the blows that it has left, and what to do.
func (p *picture) drawBossBar(c gfx.Canvas) {
	game := p.game
	if !game.Rules.Task.Boss() || game.Status().Ticks == 0 || game.Status().Over() {
		return
	}
	plate := gfx.Around(c.Bounds().At(.5, 0).Plus(0, 30), min(c.Bounds().W-40, 860), 48)
	c.Polygon(ui.Chamfer(plate, 12), ui.Navy.Alpha(.92), ui.Night.Alpha(.92))
	c.Outline(ui.Chamfer(plate, 12), 2, ui.Bronze)
	bar := gfx.R(plate.X+20, plate.Y+16, plate.W*.42, 16)
	for phase, part := range ui.Row(bar, snake.Phases, 6) {
		left := snake.Phases*(1-float64(game.Done())/float64(game.Rules.Wanted())) - float64(phase)
		ui.Bar(c, part, gfx.Clamp(left, 0, 1), gfx.Color(0xff9070ff).Mix(gfx.White, gfx.Ramp(float64(p.sinceHurt), 20, 0)), 0xd02818ff)
	}
	c.Text(prompt(game), plate.At(1, .5).Plus(-20, 0), ui.Strong(24).In(ui.Gold).Aligned(gfx.Right).Within(plate.W-bar.W-56))
}

// drawTaskPiece draws a fixture that belongs to a task, if it is one.
func (p *picture) drawTaskPiece(c gfx.Canvas, f fixture) {
	game, at := p.game, p.at(f.cell)
	switch _, mark := f.tile.Mark(); {
	case f.tile == snake.Burrow:
		p.pieces.drawBurrow(c, at, game.Fits(), p.clock)
	case f.tile == snake.Lantern && slices.Contains(game.Rubble, f.cell):
		c.Draw(p.art.Frames("lantern")[2], at, gfx.Pose{})
	case f.tile == snake.Lantern:
		p.pieces.drawLantern(c, at, game.Rules.Task != snake.Ring || slices.Contains(game.Lit, f.cell), p.clock+7*f.cell.X)
	case mark && slices.Contains(game.Marks(), f.cell) && game.Snakes[0].LiesOn(f.cell):
		c.Draw(p.glow[0], at, gfx.Pose{Scale: 2.2, Tint: ui.Gold.Alpha(.7), Light: true})
		c.Draw(p.art.Frames("mark")[1], at, gfx.Pose{Scale: 1.1})
	case mark && slices.Contains(game.Marks(), f.cell):
		c.Draw(p.glow[0], at, gfx.Pose{Scale: 1.8, Tint: gfx.Color(0x70e0ffff).Alpha(.4 + .15*math.Sin(float64(p.clock)/10-float64(f.cell.X+f.cell.Y)/2)), Light: true})
		c.Draw(p.art.Frames("mark")[0], at, gfx.Pose{})
	case mark:
		c.Fade(.4).Draw(p.art.Frames("mark")[0], at, gfx.Pose{Scale: .6})
	}
}

func (p *pieces) drawBurrow(c gfx.Canvas, at gfx.Vec, open bool, clock int) {
	if !open {
		c.Draw(p.art.Frames("exit")[0], at, gfx.Pose{Scale: 1.1})
		return
	}
	t := float64(clock%60) / 60
	c.Draw(p.glow, at, gfx.Pose{Scale: 2.8, Tint: ui.Gold.Alpha(.5), Light: true})
	c.Outline(gfx.Circle(at, 22+22*t), 3, ui.Gold.Alpha(1-t))
	c.Draw(p.art.Frames("exit")[1], at, gfx.Pose{Scale: 1.1})
}

func (p *pieces) drawLantern(c gfx.Canvas, at gfx.Vec, lit bool, clock int) {
	frame := 0
	if lit {
		frame = 1
		c.Draw(p.glow, at, gfx.Pose{Scale: 3, Tint: gfx.Color(0xffb050ff).Alpha(.42 + .05*math.Sin(float64(clock)/7)), Light: true})
	}
	c.Draw(p.art.Frames("lantern")[frame], at, gfx.Pose{Scale: 1.15})
}

// drawNumber writes a fruit's turn on it. The ripe one has a ring round it, and the next a fainter one.
func drawNumber(c gfx.Canvas, at gfx.Vec, number, turnsAway, clock int) {
	color := ui.Paper
	if t := float64(clock%40) / 40; turnsAway == 0 {
		color = ui.Cream
		c.Outline(gfx.Circle(at, 24+16*t), 4, ui.Gold.Alpha(1-t))
	} else if turnsAway == 1 {
		c.Outline(gfx.Circle(at, 25), 2, ui.Paper.Alpha(.6))
	}
	c.Text(lang.Int(number), at.Plus(0, 4), ui.Edged(ui.Strong(24)).In(color).Aligned(gfx.Centre))
}
