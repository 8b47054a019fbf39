package scene

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"eaglesnake/game/internal/device"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/snake/levelfile"
)

const yard = "\n#######\n#.....#\n#..>..#\n#.....#\n#######\n"

// await ticks until something that waits for the disk is so.
func (b booth) await(what string, so func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(time.Minute); !so(); time.Sleep(5 * time.Millisecond) {
		b.wait(1)
		if time.Now().After(deadline) {
			b.t.Fatalf("gave up waiting for %s on a %T; notices %v", what, b.scene, b.notices)
		}
	}
}

func writeText(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func (b booth) levelPath(name string) string { return filepath.Join(b.data.Shelf().Path(), name) }

// openShelf shows the shelf, and waits until it lists so many files.
func (b booth) openShelf(files int) *shelf {
	b.t.Helper()
	b.showShelf(b.showTitle)
	s := showing[*shelf](b)
	b.await("the list", func() bool { return s.scanned && len(s.files) == files })
	return s
}

// playing reports whether the level of this name is on the screen.
func (b booth) playing(name string) bool {
	p := b.inPlay()
	return p != nil && p.session.Header().Options.Level.Read().Name == name
}

func TestTheShelfFollowsItsFolderAndPlays(t *testing.T) {
	t.Parallel()
	b := openBooth(t, cli.Launch{})
	writeText(t, b.levelPath("m"), "name: 뱀"+yard)
	s := b.openShelf(1)
	writeText(t, b.levelPath("bad.txt"), "..x")
	b.await("the new file", func() bool { return len(s.files) == 2 && s.files[0].Data != nil })
	if s.preview.name != "m" {
		t.Errorf("the selection moved to %q", s.preview.name)
	}
	b.press(device.Up, device.Confirm)
	b.await("its fault", func() bool { return b.words.Say(s.preview.problem) == "bad.txt:1:3: unknown sign 'x'" })
	b.press(device.Down, device.Confirm)
	if !b.playing("뱀") {
		t.Fatalf("showing a %T", b.scene)
	}
	writeText(t, b.levelPath("m"), "name: again"+yard)
	b.await("the reload", func() bool { return b.playing("again") })
	if err := os.Remove(b.levelPath("bad.txt")); err != nil {
		t.Fatal(err)
	}
	b.press(device.Pause, device.Up, device.Confirm)
	b.await("the shorter list", func() bool { return len(showing[*shelf](b).files) == 1 })
}

func TestABuiltInLevelIsCopiedWhole(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.openShelf(0)
	b.press(device.Right, device.Confirm, device.Down, device.Confirm)
	want := gardens.Level(2)
	want.Name += " (copy)"
	if got := showing[*editor](b).draft.Text(); got != want.Text() {
		t.Errorf("the copy is\n%s", got)
	}
}

func TestALevelOnTheCommandLineReloads(t *testing.T) {
	t.Parallel()
	for _, mode := range []modes.Mode{"", modes.SnakeGarden} {
		path := filepath.Join(t.TempDir(), "first.esr") // its contents decide
		writeText(t, path, yard)
		level, err := levelfile.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		b := openBooth(t, cli.Launch{File: path, Mode: mode, Options: modes.Options{Level: modes.LevelOf(level)}})
		writeText(t, path, yard+"#\n")
		b.await("the complaint", func() bool { return len(b.notices) > 0 })
		if !b.playing("first") || !strings.HasPrefix(b.words.Say(b.notices[0].text), path+":7:2: ragged row") {
			t.Errorf("showing a %T, and %v", b.scene, b.notices)
		}
		writeText(t, path, "name: second"+yard)
		b.await("the reload", func() bool { return b.playing("second") })
		if len(b.notices) > 0 {
			t.Errorf("still showing %v", b.notices)
		}
	}
}

func TestADroppedLevelPlaysOnceItIsMended(t *testing.T) {
	t.Parallel()
	b, dir := openBooth(t, cli.Launch{}), t.TempDir()
	writeText(t, filepath.Join(dir, "100%s"), "....")
	b.tick(device.State{Dropped: os.DirFS(dir)})
	showing[*title](b)
	if len(b.notices) != 1 || !strings.HasPrefix(b.words.Say(b.notices[0].text), "100%s:1:1: no start") {
		t.Errorf("notices %v", b.notices)
	}
	writeText(t, filepath.Join(dir, "100%s"), yard)
	b.await("the level", func() bool { return b.playing("100%s") })
}

func TestWhatIsNeitherLevelNorReplayIsJudgedByItsName(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.tick(device.State{Dropped: fstest.MapFS{"a.esr": {}, "b.esr": {Data: []byte("hello")}, "c/d": {}, "e": {Mode: os.ModeNamedPipe}}})
	for i, want := range []string{"a.esr: the file is empty", "b.esr: this is not an Eagle & Snake replay", "c: this is a folder", "e: this is not an ordinary file"} {
		if len(b.notices) <= i || !strings.HasPrefix(b.words.Say(b.notices[i].text), want) {
			t.Fatalf("notices %v, want %q", b.notices, want)
		}
	}
}
