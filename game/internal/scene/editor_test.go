package scene

import (
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

// openEditor edits a file named yard.txt.
func openEditor(t *testing.T, text string) (booth, *editor) {
	t.Helper()
	b := openBooth(t, cli.Launch{})
	writeText(t, b.levelPath("yard.txt"), text)
	b.openShelf(1)
	b.press(device.Right, device.Confirm)
	return b, showing[*editor](b)
}

func boardText(e *editor) string {
	_, board, _ := strings.Cut(e.draft.Level().Text(), "\n\n")
	return strings.Join(strings.Fields(board), "/")
}

func (b booth) levelText(name string) string {
	data, _ := os.ReadFile(b.levelPath(name))
	return string(data)
}

// onScreen turns a point on the page into one for the mouse.
func (b booth) onScreen(at gfx.Vec) gfx.Vec {
	origin := b.page().Locate(gfx.Vec{})
	return at.Sub(origin).Mul(1 / b.page().Locate(gfx.V(1, 0)).Sub(origin).X)
}

func TestTheMousePaintsErasesAndSteps(t *testing.T) {
	b, e := openEditor(t, yard)
	mouse := func(x, y float64, p device.Pointer) {
		p.At, p.Moved = b.onScreen(e.court().At((x+.5)/7, (y+.5)/5)), true
		b.tick(device.State{Pointer: p})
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
	b.press(device.Undo, device.Undo)
	if e.unsaved || e.draft.CanUndo() {
		t.Errorf("two strokes undone leave %s", boardText(e))
	}
	_, wider := arrowsOf(e.termBox(4))
	for i := range 30 {
		b.tick(device.State{Pointer: device.Pointer{At: b.onScreen(wider.Centre()), Clicked: i == 0, Held: true}})
	}
	widened := e.draft.Level().Width
	b.press(0, device.Undo)
	if widened != 10 || e.draft.CanUndo() {
		t.Errorf("a held arrow made it %d wide, and undoing leaves %s", widened, boardText(e))
	}
}

func TestKeysAloneMakeTestAndSaveALevel(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.openShelf(0)
	b.press(device.Confirm)
	e := showing[*editor](b)
	for _, command := range []device.Command{device.Confirm, device.Up, device.Up} {
		b.tick(device.State{Commands: command, Holding: device.Confirm})
	}
	b.press(0, device.Switch, device.Down, device.Right, device.Right, device.Confirm) // a portal
	b.press(device.Right, device.Confirm, 0, device.Test)
	if text, _ := showing[*editor](b).status(); !strings.Contains(b.words.Say(text), "portal leads nowhere") || e.review.Marked[0] != e.cursor {
		t.Errorf("it says %q, and marks %v", text, e.review.Marked)
	}
	b.press(device.Right, device.Confirm, 0, device.Switch, device.Switch, device.Confirm)
	b.tick(device.State{Typed: []rune("뱀 a/"), Commands: device.Confirm | device.Left, Lettered: device.Confirm | device.Left})
	b.press(device.Erase, device.Down, device.Confirm, device.Up, device.Confirm) // the dialog's own B, and Done
	made := e.draft.Text()
	if board := boardText(e); !strings.HasPrefix(made, "name: 뱀 aB\n") || !strings.Contains(board, "#00.......#/#..........#.........#/#....>.....#") {
		t.Fatalf("made\n%s", made)
	}

	b.press(device.Test)
	b.tick(device.State{Frame: input.Frame{{Pressed: input.Up}}})
	b.wait(600)
	showing[*result](b)
	b.press(device.Back)
	if showing[*editor](b) != e || e.draft.Text() != made || len(b.data.Replays()) > 0 {
		t.Fatalf("the test left\n%s\nand %v", e.draft.Text(), b.data.Replays())
	}
	b.press(device.Back, device.Confirm)
	b.await("the shelf", func() bool {
		s, ok := b.scene.(*shelf)
		return ok && len(s.files) == 1 && s.preview.name == "뱀-ab.txt"
	})
	if got := b.levelText("뱀-ab.txt"); got != made {
		t.Errorf("saved\n%s", got)
	}
}

func TestSavingAHandWrittenFileKeepsItsCommentsItsKeysAndABackup(t *testing.T) {
	const original = "LENGTH: 5\n; by hand\nrivals: hard, easy" + yard
	b, e := openEditor(t, original)
	for range 2 {
		b.press(device.Up, device.Erase, 0, device.Left, device.Confirm, 0, device.Save)
		b.await("the save", func() bool { return !e.saving.busy() })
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
		b, e := openEditor(t, yard)
		writeText(t, b.levelPath("yard.txt"), "theirs")
		b.press(device.Up, device.Confirm, 0, device.Save)
		b.await("the question", func() bool { return e.dialog != nil })
		b.press(c.answer, device.Confirm)
		b.await("the save", func() bool { return !e.unsaved })
		if b.levelText(c.mine) != e.draft.Text() || b.levelText(c.theirs) != "theirs" {
			t.Errorf("%s holds %q, and %s %q", c.mine, b.levelText(c.mine), c.theirs, b.levelText(c.theirs))
		}
	}
}

func TestUnplayableWorkOutlivesADropAndTheWindow(t *testing.T) {
	b, e := openEditor(t, yard)
	b.press(device.Erase, 0) // the start
	b.tick(device.State{Dropped: fstest.MapFS{"other": {Data: []byte(yard)}}})
	if !b.playing("other") || len(b.notices) != 1 {
		t.Errorf("showing a %T, and %v", b.scene, b.notices)
	}
	b.close()

	b = openBooth(t, cli.Launch{DataDir: b.launch.DataDir})
	b.openShelf(2)
	b.press(device.Down, device.Right, device.Confirm)
	if found := showing[*editor](b); found.draft.Text() != e.draft.Text() || !found.unsaved {
		t.Errorf("found\n%s", found.draft.Text())
	}
	b.press(device.Back, device.Back, device.Back, device.Right, device.Confirm) // asked, cancelled, asked, discarded
	b.await("the spare to go", func() bool { return len(showing[*shelf](b).files) == 1 })
	if b.levelText("yard.txt") != yard {
		t.Errorf("the file became\n%s", b.levelText("yard.txt"))
	}
}

func TestASaveThatFailsStaysInTheEditor(t *testing.T) {
	b := openBooth(t, cli.Launch{DataDir: idleReplay + "/data"})
	b.openShelf(0)
	b.press(device.Confirm, device.Confirm, 0, device.Back, device.Confirm)
	e := showing[*editor](b)
	b.await("the failure", func() bool { return !e.saving.busy() })
	showing[*editor](b)
	if !e.unsaved || !slices.ContainsFunc(b.notices, func(n notice) bool { return strings.HasPrefix(b.words.Say(n.text), "cannot save in") }) {
		t.Errorf("notices %v", b.notices)
	}
}

func TestTheBotSetsStarTimesAsOneStep(t *testing.T) {
	b, e := openEditor(t, "goal: 2"+yard)
	b.press(device.Switch, device.Switch, device.Up, device.Confirm)
	b.await("the bot", func() bool { return !e.timing.busy() })
	timed := e.draft.Level()
	b.press(device.Undo)
	if timed.ThreeStars == 0 || e.draft.Level().ThreeStars != 0 {
		t.Errorf("it set\n%s", timed.Text())
	}
}

func TestEveryTermStaysWithinWhatAFileMayHold(t *testing.T) {
	_, e := openEditor(t, yard)
	for i := range e.terms() {
		for _, by := range []int{-1, -1e7, 1, 1e7} {
			if term := e.terms()[i]; term.step != nil {
				term.step(by)
				if _, err := snake.Parse([]byte(e.draft.Text())); err != nil {
					t.Errorf("%s by %d: %v", term.label, by, err)
				}
			}
		}
	}
}
