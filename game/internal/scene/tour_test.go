package scene

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/language"
)

// guide leads a booth through the screens, and stops at each state that has words of its own.
type guide struct {
	booth
	look func(b booth, name string)
}

func tour(t *testing.T, look func(b booth, name string)) {
	t.Helper()
	g := guide{openBooth(t, cli.Launch{}), look}
	for _, leg := range []func(){g.menus, g.controls, g.manuals, g.flights, g.gardens, g.matches, g.results, g.workshop, g.menus} {
		leg()
	}
}

// pose has the booth drawn next in a language, on a screen of so many pixels.
func (b booth) pose(spoken language.Language, pixels gfx.Vec) {
	size := pixels.Mul(1 / ui.Scale(pixels))
	b.launch.Language, b.screen, b.fade = spoken, gfx.Rect{W: size.X, H: size.Y}, 0
	b.followLanguage()
}

func (g guide) stop(name ...any) {
	g.look(g.booth, fmt.Sprint(name...))
	g.notices = nil
}

func (g guide) until(so func() bool) {
	g.t.Helper()
	for ticks := 0; !so(); ticks++ {
		g.wait(1)
		if ticks > 30_000 {
			g.t.Fatalf("stuck on a %T", g.scene)
		}
	}
}

// byDevice stops once for the prompts of each device.
func (g guide) byDevice(name ...any) {
	for _, used := range []controls.Device{controls.Pad, controls.Mouse, controls.Keyboard} {
		g.hardware.Used, g.hardware.Pads[0], g.pointerIdle = used, device.Pad{Plugged: used == controls.Pad, Style: device.Lettered}, 0
		g.stop(fmt.Sprint(name...), " by ", [...]string{"keys", "pad", "mouse"}[used])
	}
}

// byFocus stops with the focus on each of a menu's choices, and on every value of any that steps.
func (g guide) byFocus(name string, m *menu, choices func() []choice) {
	for m.focus = 0; m.focus < len(choices()); m.focus++ {
		g.wait(1)
		g.stop(name, " ", m.focus)
		for step := 0; step < 5 && choices()[m.focus].adjust != nil; step++ {
			choices()[m.focus].adjust(1)
			g.stop(name, " ", m.focus, " stepped")
		}
	}
	m.focus = 0
}

func (g guide) menus() {
	g.showTitle()
	g.byDevice("title")
	g.showArchive(g.scene)
	g.byDevice("replays")
	for _, family := range []modes.Family{modes.Korea, modes.Snake} {
		g.showLobby(family, 0)
		l := showing[*lobby](g.booth)
		for l.item = range l.items() {
			l.menu.focus = l.item
			g.byDevice("lobby ", int(family), l.item)
			for i := range 3 * len(l.options()) {
				if option := l.options()[i/3]; option.label != lang.Continue {
					option.do()
					g.stop("lobby option")
				}
			}
		}
	}
	before := g.data.Settings()
	g.showOptions(nil)
	o := showing[*options](g.booth)
	for o.tab = range o.tabs() {
		g.byFocus(fmt.Sprint("options ", o.tab), &o.menu, o.choices)
	}
	g.showFreePlay()
	f := showing[*freePlay](g.booth)
	g.byFocus("free play", &f.menu, f.choices)
	g.showVersus()
	v := showing[*versus](g.booth)
	g.byFocus("versus", &v.menu, v.choices)
	before.Difficulty, before.Craft, before.Partner = shooter.Normal, 1, 0
	g.data.ChangeSettings(func(s *store.Settings) { *s = before })
}

func (g guide) controls() {
	g.showControls(nil)
	r := showing[*rebinding](g.booth)
	for r.owner = range controls.Everyone + 1 {
		for i, e := range r.entries() {
			r.menu.focus = i
			if e.cell == nil || e.cell.Device == controls.Keyboard && e.cell.place == 0 {
				g.stop("controls ", int(r.owner), " ", i)
			}
		}
	}
	g.byDevice("controls")
	r.owner, r.menu.focus = 0, 0
	cells := cellsOf(0, controls.Loop)
	for i, at := range cells {
		r.capture = &capture{cell: at, left: captureTicks, refused: i == 1}
		g.stop("capture ", i)
	}
	r.capture = nil
	for i, at := range cells[:2] {
		r.offer(at, "ShiftRight")
		g.stop("clash ", i)
	}
	r.offerReset()
	g.stop("reset")
}

func (g guide) manuals() {
	for _, family := range []modes.Family{modes.Korea, modes.Snake} {
		g.showHowTo(family, nil)
		for leaf := range manualLeaves {
			g.wait(100)
			g.byDevice("how to play ", int(family), leaf)
			g.press(device.Right)
		}
	}
}

// settled stops once the popups, which may fall anywhere, have been cleared.
func (g guide) settled(name ...any) {
	p := g.inPlay()
	p.view.Jump(p.session.Game())
	g.stop(name...)
}

func (g guide) flights() {
	tables := revisions.Newest().Tables()
	all := tables.Checkpoints()
	g.data.Reach(all[len(all)-1])
	for _, from := range all {
		g.showPractice()
		g.drill.from, g.drill.immortal, g.drill.hitboxes = from, true, from.Stage == 2
		g.stop("practice ", from)
		if boss := tables.Stages[from.Stage-1].Sections[from.Section-1].To == 0; boss && from.Phase == 1 {
			g.press(device.Confirm)
			g.wait(60)
			g.settled("boss ", from)
		}
	}
	for stage := range tables.Stages {
		options := modes.KoreaCampaign.Defaults()
		options.Stage, options.Craft, options.Partner = stage+1, stage%3+1, stage/3*(stage%3+1)
		options.Difficulty = shooter.Difficulties()[stage%4]
		g.start(modes.KoreaCampaign, options, "")
		g.wait(60)
		g.byDevice("stage ", stage+1)
	}
	g.start(modes.KoreaCampaign, modes.KoreaCampaign.Defaults(), "")
	game := g.session.Game().(*shooter.Game)
	g.wait(200)
	game.LessonLeft = 60
	for game.Lesson = shooter.LearnToMove; game.Lesson <= shooter.LearnToBomb; game.Lesson++ {
		g.byDevice("lesson ", int(game.Lesson))
	}
	game.LessonLeft = 0
	g.until(func() bool { return game.Offering > 0 })
	g.wait(offerShown)
	g.byDevice("continue")
	game.Offering = 0
	g.byDevice("fly again")
	for _, mode := range []modes.Mode{modes.KoreaBossRush, modes.KoreaEndless, modes.KoreaClassic} {
		g.start(mode, mode.Defaults(), "")
		g.wait(100)
		g.byDevice(mode)
		g.press(device.Pause)
		g.byDevice(mode, " paused")
	}
	g.ending(len(tables.Stages))
}

func (g guide) ending(lastStage int) {
	options := modes.KoreaCampaign.Defaults()
	options.Stage, options.Difficulty = lastStage, shooter.Easy
	g.start(modes.KoreaCampaign, options, modes.Skilled)
	game := g.session.Game().(*shooter.Game)
	for _, age := range []int{game.Rules.IntervalTicks - 20, game.Rules.IntervalTicks + 560} {
		g.until(func() bool { return game.Section() == nil && game.SectionTicks >= age })
		g.settled("ending ", age)
	}
	g.finish("campaign won")
}

// finish plays on to the result.
func (g guide) finish(name string) {
	g.until(func() bool { _, over := g.scene.(*result); return over })
	g.wait(80)
	g.byDevice(name)
}

func (g guide) gardens() {
	g.showMap(gardens.Levels)
	g.press(device.Confirm)
	g.wait(10)
	g.stop("locked")
	for number := 1; number <= gardens.Levels; number++ {
		g.showMap(number)
		g.stop("map ", number)
		g.playLevel(number)
		g.stop("level ", number)
	}
	g.byDevice("level")
	g.playLevel(1)
	g.playAs(modes.Skilled)
	g.finish("level won")
	g.playLevel(1)
	g.stop("ghost")
	g.steer(input.Up)
	g.until(func() bool { return !g.snake().Snakes[0].Alive() })
	g.wait(20)
	for cause := snake.HitWall; cause <= snake.Retired; cause++ {
		g.snake().Snakes[0].Death.Cause = cause
		g.stop("death ", int(cause))
	}
	g.finish("level lost")
	for cause := snake.HitWall; cause <= snake.Retired; cause++ {
		g.snake().Snakes[0].Death.Cause = cause
		g.stop("verdict ", int(cause))
	}
	g.exhibit = exhibits()[0]
	g.showSolver()
	g.press(slices.Repeat([]device.Command{device.Up}, 6)...)
	g.byDevice("solver")
	g.until(func() bool { return g.inPlay().ended != nil })
	g.wait(70)
	g.stop("perfect")
	g.finish("board filled")
}

func (g guide) matches() {
	options := modes.SnakeVersus.Defaults()
	for arena := 1; arena <= gardens.Arenas; arena++ {
		options.Level, options.Seats = modes.LevelOf(gardens.Arena(arena)), modes.Seats{snake.Person, snake.Easy, snake.Normal, snake.Hard}
		for seat := range arena - 1 {
			options.Seats[seat] = snake.Person
		}
		g.start(modes.SnakeVersus, options, "")
		g.wait(10)
		g.byDevice("arena ", arena)
	}
	options.Level, options.Seats = modes.LevelOf(gardens.Arena(1)), modes.Seats{snake.Person, snake.Easy}
	g.start(modes.SnakeVersus, options, "")
	for game := g.snake(); !game.Status().Over(); g.wait(1) {
		if game.Halt == snake.Interval && game.HaltLeft == 10 {
			g.stop("round ", game.Round)
		}
	}
	g.finish("match over")
}

func (g guide) results() {
	for _, mode := range []modes.Mode{modes.SnakeFree, modes.SnakeClassic, modes.KoreaClassic, modes.KoreaCampaign} {
		g.start(mode, mode.Defaults(), "")
		g.byDevice(mode, " begins")
		g.steer(input.Up)
		g.finish(string(mode) + " over")
		r := showing[*result](g.booth)
		g.showSigning(r)
		g.byDevice("initials")
		g.watch("game", r.game, nil)
		g.stop(mode, " being indexed")
		g.press(device.Right, device.PlayPause)
		g.byDevice(mode, " replay")
		g.show(&resuming{cab: g.Cabinet, playback: showing[*viewer](g.booth).playback})
		g.stop("resuming")
		g.showDemo(mode, nil)
		g.settledDemo(mode)
	}
}

func (g guide) settledDemo(mode modes.Mode) {
	d := showing[*demo](g.booth)
	d.view.Jump(d.live.Game())
	g.stop(mode, " demo")
}

func (g guide) workshop() {
	g.openShelf(0)
	g.stop("empty shelf")
	writeText(g.t, g.levelPath("yard.txt"), "author: 민수"+yard)
	writeText(g.t, g.levelPath("no board.txt"), "name: Nothing\n")
	s := g.openShelf(2)
	for i := range s.files {
		s.choose(i)
		g.byDevice("shelf ", i)
	}
	s.showBuiltIn()
	g.stop("built-in levels")
	g.showEditor(draft.New(gardens.Level(20)), nil, nil)
	e := showing[*editor](g.booth)
	for e.tool = range palette() {
		g.stop("brush ", e.tool)
		e.nextMirror()
	}
	for e.zone = range zones {
		g.byDevice("editor ", int(e.zone))
	}
	for e.term = range e.terms() {
		g.stop("term ", e.term)
	}
	e.zone, e.unsaved = onBoard, true
	for e.review.Flaw = range draft.Unreadable {
		g.stop("flaw ", int(e.review.Flaw))
	}
	e.file = "three-nests.txt"
	for _, remark := range []lang.Phrase{lang.ReadyButBarren, lang.FileMended, lang.BotFailed, lang.BotWon, lang.SavedUnplayable} {
		e.say(remark.With(lang.Plain(e.file)), true)
		g.stop("remark ", remark)
	}
	for i, open := range []func(){e.terms()[0].open, e.leave, func() { e.askAboutClash(false) }} {
		open()
		g.byDevice("dialog ", i)
	}
	g.showTitle()
	g.tick(device.State{Dropped: fstest.MapFS{"a.esr": {Data: []byte("\x89")}, "b.txt": {Data: []byte("speed: fast")}}})
	g.tell(unpluggedNotice(0))
	g.wait(10)
	g.stop("notices")
}
