package editor

import (
	"os"
	"slices"
	"strings"
	"testing"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
)

// openEditor edits a file named yard.txt.
func openEditor(t *testing.T, text string) (booth, *editor) {
	t.Helper()
	b := openBooth(t, cli.Launch{})
	screentest.WriteText(t, b.LevelPath("yard.txt"), text)
	b.openShelf(1)
	b.Press(device.Right, device.Confirm)
	return b, screentest.Showing[*editor](b.Booth)
}

func boardText(e *editor) string {
	_, board, _ := strings.Cut(e.draft.Level().Text(), "\n\n")
	return strings.Join(strings.Fields(board), "/")
}

func (b booth) levelText(name string) string {
	data, _ := os.ReadFile(b.LevelPath(name))
	return string(data)
}

// onScreen turns a point on the page into one for the mouse.
func (b booth) onScreen(at gfx.Vec) gfx.Vec {
	origin := b.Page().Locate(gfx.Vec{})
	return at.Sub(origin).Mul(1 / b.Page().Locate(gfx.V(1, 0)).Sub(origin).X)
}

func TestTheMousePaintsErasesAndSteps(t *testing.T) {
	b, e := openEditor(t, screentest.Yard)
	mouse := func(x, y float64, p device.Pointer) {
		p.At, p.Moved = b.onScreen(e.court().At((x+.5)/7, (y+.5)/5)), true
		b.Tick(device.State{Pointer: p})
	}
	mouse(1, 1, device.Pointer{Scroll: 1})
	mouse(1, 1, device.Pointer{Clicked: true, Held: true})
	mouse(40, 1, device.Pointer{Held: true})
	mouse(40, 1, device.Pointer{})
	mouse(2, 0, device.Pointer{RightClicked: true, RightHeld: true})
	mouse(2, 1, device.Pointer{})
	if got := boardText(e); got != "##.####/#~.~~~~/#..>..#/#.....#/#######" {
		t.Errorf("painted %s", got)
	}
	b.Press(device.Undo, device.Undo)
	if e.unsaved || e.draft.CanUndo() {
		t.Errorf("two strokes undone leave %s", boardText(e))
	}
	_, wider := arrowsOf(e.propertyBox(4))
	for i := range 30 {
		b.Tick(device.State{Pointer: device.Pointer{At: b.onScreen(wider.Centre()), Clicked: i == 0, Held: true}})
	}
	widened := e.draft.Level().Width
	b.Press(0, device.Undo)
	if widened != 10 || e.draft.CanUndo() {
		t.Errorf("a held arrow made it %d wide, and undoing leaves %s", widened, boardText(e))
	}
}

func TestKeysAloneMakeTestAndSaveALevel(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.openShelf(0)
	b.Press(device.Confirm)
	e := screentest.Showing[*editor](b.Booth)
	for _, command := range []device.Command{device.Confirm, device.Up, device.Up} {
		b.Tick(device.State{Commands: command, Holding: device.Confirm})
	}
	b.Press(0, device.Switch, device.Down, device.Right, device.Right, device.Confirm) // a portal
	b.Press(device.Right, device.Confirm, 0, device.Test)
	if text, _ := screentest.Showing[*editor](b.Booth).status(); !strings.Contains(b.Words.Say(text), "portal leads nowhere") || e.review.Marked[0] != e.cursor {
		t.Errorf("it says %q, and marks %v", text, e.review.Marked)
	}
	b.Press(device.Right, device.Confirm, 0, device.Switch, device.Switch, device.Confirm)
	b.Tick(device.State{Typed: []rune("뱀 a/"), Commands: device.Confirm | device.Left, Lettered: device.Confirm | device.Left})
	b.Press(device.Erase, device.Down, device.Confirm, device.Up, device.Confirm) // the dialog's own B, and Done
	made := e.draft.Text()
	if board := boardText(e); !strings.HasPrefix(made, "name: 뱀 aB\n") || !strings.Contains(board, "#00.......#/#..........#.........#/#....>.....#") {
		t.Fatalf("made\n%s", made)
	}

	b.Press(device.Test)
	b.Tick(device.State{Frame: input.Frame{{Pressed: input.Up}}})
	b.Wait(600)
	b.WantTitle("Greedy Snake (game over)")
	b.Press(device.Back)
	if screentest.Showing[*editor](b.Booth) != e || e.draft.Text() != made || len(b.Data.Replays()) > 0 {
		t.Fatalf("the test left\n%s\nand %v", e.draft.Text(), b.Data.Replays())
	}
	b.Press(device.Back, device.Confirm)
	b.Await("the shelf", func() bool {
		s, ok := b.Top().(*shelf)
		return ok && len(s.files) == 1 && s.preview.name == "뱀-ab.txt"
	})
	if got := b.levelText("뱀-ab.txt"); got != made {
		t.Errorf("saved\n%s", got)
	}
}

func TestSavingAHandWrittenFileKeepsItsCommentsItsKeysAndABackup(t *testing.T) {
	const original = "LENGTH: 5\n; by hand\nrivals: hard, easy" + screentest.Yard
	b, e := openEditor(t, original)
	for range 2 {
		b.Press(device.Up, device.Erase, 0, device.Left, device.Confirm, 0, device.Save)
		b.Await("the save", func() bool { return !e.saving.Busy() })
	}
	got := b.levelText("yard.txt")
	if got != e.draft.Text() || !strings.HasPrefix(got, "; by hand\n") || !strings.Contains(got, "length: 5\nrivals: hard, easy\n") {
		t.Errorf("saved\n%s", got)
	}
	if b.levelText("yard.txt.bak") != original || b.levelText("yard.txt-2.bak") != "" {
		t.Errorf("the backup is\n%s", b.levelText("yard.txt.bak"))
	}
}

func TestAFileChangedMeanwhileIsNotLost(t *testing.T) {
	for _, c := range []struct {
		answer       device.Command
		mine, theirs string
	}{{0, "yard-2.txt", "yard.txt"}, {device.Right, "yard.txt", "yard.txt.bak"}} {
		b, e := openEditor(t, screentest.Yard)
		screentest.WriteText(t, b.LevelPath("yard.txt"), "theirs")
		b.Press(device.Up, device.Confirm, 0, device.Save)
		b.Await("the question", func() bool { return e.dialog != nil })
		b.Press(c.answer, device.Confirm)
		b.Await("the save", func() bool { return !e.unsaved })
		if b.levelText(c.mine) != e.draft.Text() || b.levelText(c.theirs) != "theirs" {
			t.Errorf("%s holds %q, and %s %q", c.mine, b.levelText(c.mine), c.theirs, b.levelText(c.theirs))
		}
	}
}

func TestUnplayableWorkOutlivesAnotherGameAndTheWindow(t *testing.T) {
	b, e := openEditor(t, screentest.Yard)
	b.Press(device.Erase, 0) // the start
	b.games.Start(play.OwnLevel("name: other" + screentest.Yard))
	if !b.Playing("other") || len(b.Notices) != 1 {
		t.Errorf("showing a %T, and %v", b.Top(), b.Notices)
	}
	b.Close()

	b = openBooth(t, cli.Launch{DataDir: b.Launch.DataDir})
	b.openShelf(2)
	b.Press(device.Down, device.Right, device.Confirm)
	if found := screentest.Showing[*editor](b.Booth); found.draft.Text() != e.draft.Text() || !found.unsaved {
		t.Errorf("found\n%s", found.draft.Text())
	}
	b.Press(device.Back, device.Back, device.Back, device.Right, device.Confirm) // asked, cancelled, asked, discarded
	b.Await("the spare to go", func() bool { return len(screentest.Showing[*shelf](b.Booth).files) == 1 })
	if b.levelText("yard.txt") != screentest.Yard {
		t.Errorf("the file became\n%s", b.levelText("yard.txt"))
	}
}

func TestASaveThatFailsStaysInTheEditor(t *testing.T) {
	b := openBooth(t, cli.Launch{DataDir: screentest.IdleReplay + "/data"})
	b.openShelf(0)
	b.Press(device.Confirm, device.Confirm, 0, device.Back, device.Confirm)
	e := screentest.Showing[*editor](b.Booth)
	b.Await("the failure", func() bool { return !e.saving.Busy() })
	screentest.Showing[*editor](b.Booth)
	if !e.unsaved || !slices.ContainsFunc(b.Notices, func(n cabinet.Notice) bool { return strings.HasPrefix(b.Words.Say(n.Text), "cannot save in") }) {
		t.Errorf("notices %v", b.Notices)
	}
}

func TestTheBotSetsStarTimesAsOneStep(t *testing.T) {
	b, e := openEditor(t, "goal: 2"+screentest.Yard)
	b.Press(device.Switch, device.Switch, device.Up, device.Confirm)
	b.Await("the bot", func() bool { return !e.timing.Busy() })
	timed := e.draft.Level()
	b.Press(device.Undo)
	if timed.ThreeStars == 0 || e.draft.Level().ThreeStars != 0 {
		t.Errorf("it set\n%s", timed.Text())
	}
}

func TestEveryPropertyStaysWithinWhatAFileMayHold(t *testing.T) {
	_, e := openEditor(t, screentest.Yard)
	for i := range e.properties() {
		for _, by := range []int{-1, -1e7, 1, 1e7} {
			if term := e.properties()[i]; term.step != nil {
				term.step(by)
				_, err := snake.Parse([]byte(e.draft.Text()))
				if _, unfit := e.draft.Level().CheckTask(); unfit != nil && term.label == lang.Task { // the board is still to be given what it needs
					_, err = snake.ParseKeys(e.draft.Text())
					e.draft.Edit(func(level *snake.Level) { level.Task = snake.Eat })
				}
				if err != nil {
					t.Errorf("%s by %d: %v", term.label, by, err)
				}
			}
		}
	}
}

func TestTheEditorSaysWhetherAPuzzleCanBeSolvedAndSetsItsPar(t *testing.T) {
	b, e := openEditor(t, "task: puzzle\n\n########\n#..>.*E#\n########")
	says := func(want string) {
		t.Helper()
		b.Await(want, func() bool { words, _ := e.verdict(); return b.Words.Say(words) == want })
	}
	says("It can be solved in 3 moves. Its par is 10: use Set par.")
	b.Press(device.Switch, device.Switch, device.Up, device.Confirm)
	says("It can be solved in 3 moves, which is its par.")
	e.draft.Edit(func(level *snake.Level) { level.Set(snake.Cell{X: 4, Y: 1}, snake.Stone) })
	says("This puzzle cannot be solved.")
	b.Press(device.Test)
	if mode := b.Recording().Mode; mode != modes.SnakePuzzle {
		t.Errorf("it is tested in %s", mode)
	}
}
