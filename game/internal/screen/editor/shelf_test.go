package editor

import (
	"os"
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
	"eaglesnake/internal/snake/gardens"
)

type booth struct {
	screentest.Booth
	games *play.Games
}

func openBooth(t *testing.T, launch cli.Launch) booth {
	t.Helper()
	b := screentest.Open(t, launch)
	return booth{b, play.NewGames(b.Cabinet, screentest.NoRoutes{}, b.Launch)}
}

// openShelf shows the shelf, and waits until it lists so many files.
func (b booth) openShelf(files int) *shelf {
	b.T.Helper()
	OpenShelf(b.Cabinet, b.games, func() {})
	s := screentest.Showing[*shelf](b.Booth)
	b.Await("the list", func() bool { return s.scanned && len(s.files) == files })
	return s
}

func TestTheShelfFollowsItsFolderAndPlays(t *testing.T) {
	t.Parallel()
	b := openBooth(t, cli.Launch{})
	screentest.WriteText(t, b.LevelPath("m"), "name: 뱀"+screentest.Yard)
	s := b.openShelf(1)
	screentest.WriteText(t, b.LevelPath("bad.txt"), "..x")
	b.Await("the new file", func() bool { return len(s.files) == 2 && s.files[0].Data != nil })
	if s.preview.name != "m" {
		t.Errorf("the selection moved to %q", s.preview.name)
	}
	b.Press(device.Up, device.Confirm)
	b.Await("its fault", func() bool { return b.Words.Say(s.preview.problem) == "bad.txt:1:3: unknown sign 'x'" })
	b.Press(device.Down, device.Confirm)
	if !b.Playing("뱀") {
		t.Fatalf("showing a %T", b.Top())
	}
	screentest.WriteText(t, b.LevelPath("m"), "name: again"+screentest.Yard)
	b.Await("the reload", func() bool { return b.Playing("again") })
	if err := os.Remove(b.LevelPath("bad.txt")); err != nil {
		t.Fatal(err)
	}
	b.Press(device.Pause, device.Up, device.Confirm)
	b.Await("the shorter list", func() bool { return len(screentest.Showing[*shelf](b.Booth).files) == 1 })
}

func TestABuiltInLevelIsCopiedWhole(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.openShelf(0)
	b.Press(device.Right, device.Confirm, device.Down, device.Confirm)
	want := gardens.Level(2)
	want.Name += " (copy)"
	if got := screentest.Showing[*editor](b.Booth).draft.Text(); got != want.Text() {
		t.Errorf("the copy is\n%s", got)
	}
}

func TestNoTextOverflows(t *testing.T) {
	t.Parallel()
	b := openBooth(t, cli.Launch{})
	g := screentest.NewTour(b.Booth)
	b.openShelf(0)
	g.Stop("empty shelf")
	screentest.WriteText(g.T, g.LevelPath("yard.txt"), "author: 민수"+screentest.Yard)
	screentest.WriteText(g.T, g.LevelPath("no board.txt"), "name: Nothing\n")
	s := b.openShelf(2)
	for i := range s.files {
		s.choose(i)
		g.ByDevice("shelf ", i)
	}
	s.showBuiltIn()
	g.Stop("built-in levels")
	s.openEditor(draft.New(gardens.Level(20)), nil)
	e := screentest.Showing[*editor](g.Booth)
	for e.tool = range palette(snake.Eat) {
		g.Stop("brush ", e.tool)
		e.nextMirror()
	}
	for e.zone = range zones {
		g.ByDevice("editor ", int(e.zone))
	}
	for e.property = range e.properties() {
		g.Stop("term ", e.property)
	}
	e.zone, e.unsaved = onBoard, true
	for e.review.Flaw = range draft.Unreadable {
		g.Stop("flaw ", int(e.review.Flaw))
	}
	e.file = "three-nests.txt"
	for _, remark := range []lang.Phrase{lang.ReadyButBarren, lang.FileMended, lang.BotFailed, lang.BotWon, lang.SavedUnplayable} {
		e.say(remark.With(lang.Plain(e.file)), true)
		g.Stop("remark ", remark)
	}
	for i, open := range []func(){e.properties()[0].open, e.leave, func() { e.askAboutClash(false) }} {
		open()
		g.ByDevice("dialog ", i)
	}

}
