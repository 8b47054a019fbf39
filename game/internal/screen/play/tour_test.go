package play

import (
	"slices"
	"testing"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/run"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/snake/puzzle"
)

// guide leads a tour through the states of a game that have words of their own.
type guide struct {
	screentest.Tour
	games *Games
}

func newGuide(t *testing.T) guide {
	t.Helper()
	b := openBooth(t, cli.Launch{})
	return guide{screentest.NewTour(b.Booth), b.games}
}

func (g guide) game() *Screen      { return booth{Booth: g.Booth}.game() }
func (g guide) snake() *snake.Game { return booth{Booth: g.Booth}.snake() }

func (g guide) start(mode modes.Mode, options modes.Options, bot modes.BotName) {
	g.games.StartAt(Origin{}, mode.With(options), bot)
}

func (g guide) playLevel(number int) { g.games.Start(modes.SnakeGarden.Numbered(number)) }

// settled stops once the popups, which may fall anywhere, have been cleared.
func (g guide) settled(name ...any) {
	p := g.game()
	p.view.Jump(p.session.Game())
	g.Stop(name...)
}

// finish plays on to the result.
func (g guide) finish(name string) {
	g.Until(func() bool { _, over := g.Top().(*result); return over })
	g.Wait(80)
	g.ByDevice(name)
}

func (g guide) ending(lastStage int) {
	options := modes.KoreaCampaign.Defaults()
	options.Stage, options.Difficulty = lastStage, shooter.Easy
	g.start(modes.KoreaCampaign, options, modes.Skilled)
	game := g.game().session.Game().(*shooter.Game)
	for _, age := range []int{game.Rules.IntervalTicks - 20, game.Rules.IntervalTicks + 420, game.Rules.IntervalTicks + 900, game.Rules.IntervalTicks + 1380} {
		g.Until(func() bool { return game.Section() == nil && game.SectionTicks >= age })
		g.settled("ending ", age)
	}
	g.finish("campaign won")
}

func TestNoTextOverflowsOnTheRadioOrAtAFork(t *testing.T) {
	t.Parallel()
	g := newGuide(t)
	options := modes.KoreaCampaign.Defaults()
	options.Stage, options.Difficulty = 2, shooter.Easy
	g.start(modes.KoreaCampaign, options, "")
	game := g.game().session.Game().(*shooter.Game)
	g.Wait(200)
	for _, stage := range game.Rules.Stages {
		var calls []shooter.Call
		for _, section := range stage.Sections {
			for _, cue := range section.Cues {
				calls = append(calls, cue.Radio)
			}
			if section.Fight() {
				calls = append(calls, section.Boss().Phases[0].Says, section.Boss().Farewell)
			}
		}
		for _, call := range slices.DeleteFunc(calls, func(c shooter.Call) bool { return c.Line == "" }) {
			game.Radio = shooter.Radio{Call: call, Boss: "Mountain King", Left: shooter.RadioTicks / 2}
			g.settled(call.Line)
		}
	}
	g.start(modes.KoreaCampaign, options, modes.Careful)
	game = g.game().session.Game().(*shooter.Game)
	g.Until(func() bool { return game.Section() == nil && game.SectionTicks > game.Rules.IntervalTicks+60 })
	g.settled("fork")
}

func TestNoTextOverflowsInFlight(t *testing.T) {
	t.Parallel()
	g := newGuide(t)
	tables := revisions.Newest().Tables()
	for _, from := range tables.Checkpoints() {
		if boss := tables.Stages[from.Stage-1].Sections[from.Section-1].Fight(); boss && from.Phase == 1 {
			options := modes.KoreaCampaign.Defaults()
			options.Stage, options.Practice = from.Stage, modes.Practice{Section: from.Section, Phase: 1, Power: 3, Immortal: true}
			g.games.Hitboxes = from.Stage == 2
			g.start(modes.KoreaCampaign, options, "")
			g.Wait(60)
			g.settled("boss ", from)
		}
	}
	for stage := range tables.Stages {
		options := modes.KoreaCampaign.Defaults()
		options.Stage, options.Craft, options.Partner = stage+1, stage%6+1, stage/4*(stage%6+1)
		options.Difficulty = shooter.Difficulties()[stage%4]
		g.start(modes.KoreaCampaign, options, "")
		g.Wait(60)
		g.ByDevice("stage ", stage+1)
	}
	g.start(modes.KoreaCampaign, modes.KoreaCampaign.Defaults(), "")
	game := g.game().session.Game().(*shooter.Game)
	g.Wait(200)
	game.LessonLeft = 60
	for game.Lesson = shooter.LearnToMove; game.Lesson <= shooter.LearnToBomb; game.Lesson++ {
		g.ByDevice("lesson ", int(game.Lesson))
	}
	game.LessonLeft = 0
	g.Until(func() bool { return game.Offering > 0 })
	g.Wait(offerShown)
	g.ByDevice("continue")
	game.Offering = 0
	g.ByDevice("fly again")
	for _, mode := range []modes.Mode{modes.KoreaBossRush, modes.KoreaEndless, modes.KoreaClassic} {
		g.start(mode, mode.Defaults(), "")
		g.Wait(100)
		g.ByDevice(mode)
		g.Press(device.Pause)
		g.ByDevice(mode, " paused")
	}
	g.ending(len(tables.Stages))
}

func TestNoTextOverflowsInTheGardens(t *testing.T) {
	t.Parallel()
	g := newGuide(t)

	for number := 1; number <= gardens.Levels; number++ {

		g.playLevel(number)
		g.Stop("level ", number)
	}
	g.ByDevice("level")
	g.playLevel(1)
	g.PlayAs(modes.Skilled)
	g.finish("level won")
	g.playLevel(1)
	g.Stop("ghost")
	g.Steer(input.Up)
	g.Until(func() bool { return !g.snake().Snakes[0].Alive() })
	g.Wait(20)
	for cause := snake.HitWall; cause <= snake.Crushed; cause++ {
		g.snake().Snakes[0].Death.Cause = cause
		g.Stop("death ", int(cause))
	}
	g.finish("level lost")
	for cause := snake.HitWall; cause <= snake.Crushed; cause++ {
		g.snake().Snakes[0].Death.Cause = cause
		g.Stop("verdict ", int(cause))
	}
	small := modes.Options{Free: snake.FreePlay{Board: snake.Board{Width: 10, Height: 10}, Speed: 5, Fruit: 1}}
	g.games.StartAt(Origin{Leave: widget.Action{Label: lang.Back, Do: func() {}}, Trial: true}, modes.SnakeFree.With(small), modes.Solver)
	g.Press(slices.Repeat([]device.Command{device.Up}, 6)...)
	g.ByDevice("solver")
	g.Until(func() bool { return g.game().ended != nil })
	g.Wait(70)
	g.Stop("perfect")
	g.finish("board filled")
}

func TestNoTextOverflowsInAMatch(t *testing.T) {
	t.Parallel()
	g := newGuide(t)
	options := modes.SnakeVersus.Defaults()
	for arena := 1; arena <= gardens.Arenas; arena++ {
		options.Level, options.Seats = modes.LevelOf(gardens.Arena(arena)), modes.Seats{snake.Person, snake.Easy, snake.Normal, snake.Hard}
		for seat := range (arena - 1) % 5 {
			options.Seats[seat] = snake.Person
		}
		g.start(modes.SnakeVersus, options, "")
		g.Wait(10)
		g.ByDevice("arena ", arena)
	}
	options.Level, options.Seats = modes.LevelOf(gardens.Arena(1)), modes.Seats{snake.Person, snake.Easy}
	g.start(modes.SnakeVersus, options, "")
	for game := g.snake(); !game.Status().Over(); g.Wait(1) {
		if game.Halt == snake.Interval && game.HaltLeft == 10 {
			g.Stop("round ", game.Round)
		}
	}
	g.finish("match over")
}

func TestNoTextOverflowsInAResult(t *testing.T) {
	t.Parallel()
	g := newGuide(t)
	for _, mode := range []modes.Mode{modes.SnakeFree, modes.SnakeClassic, modes.KoreaClassic, modes.KoreaCampaign} {
		g.start(mode, mode.Defaults(), "")
		g.ByDevice(mode, " begins")
		g.Steer(input.Up)
		g.finish(string(mode) + " over")
		r := screentest.Showing[*result](g.Booth)
		r.askInitials()
		g.ByDevice("initials")
		g.Overlay(&resuming{cab: g.Cabinet, playback: run.Open(r.game)})
		g.Stop("resuming")

	}
}

func TestNoTextOverflowsAgainstABossOrInItsEpilogue(t *testing.T) {
	t.Parallel()
	g := newGuide(t)
	for garden := range snake.Gardens() {
		g.playLevel(gardens.Path()[(garden+1)*gardens.PerGarden-1])
		bot, err := modes.SnakeGarden.NewBot(modes.Skilled, g.snake())
		if err != nil {
			t.Fatal(err)
		}
		p := g.game()
		for phase := -1; p.ended == nil; p.step(bot.Next()) {
			if g.snake().Beat > 0 && g.snake().Phase() != phase {
				phase = g.snake().Phase()
				p.view.Jump(g.snake())
				g.Stop("boss ", garden, phase)
			}
		}
		pages := 0
		for p.showResult(); cabinetShows[*epilogue](g); pages++ {
			g.Wait(100)
			g.Stop("epilogue ", garden, pages)
			g.Press(device.Confirm)
		}
		if want := 1 + garden/4*2; pages != want {
			t.Errorf("garden %d ends with %d pages, want %d", garden, pages, want)
		}
	}
}

func cabinetShows[S cabinet.Screen](g guide) bool {
	_, shows := g.Top().(S)
	return shows
}

func TestNoTextOverflowsInAPuzzle(t *testing.T) {
	t.Parallel()
	g := newGuide(t)
	for _, number := range present.Of(modes.SnakePuzzle).Course.Path() {
		g.games.Start(modes.SnakePuzzle.Numbered(number))
		g.Stop("puzzle ", number)
	}
	g.Steer(puzzle.Hint)
	g.ByDevice("hint")
	g.games.Start(modes.SnakePuzzle.Numbered(1))
	g.PlayAs(modes.Solver)
	g.finish("puzzle solved")
}
