package menus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake/levelfile"
)

func TestDroppedFiles(t *testing.T) {
	good, err := os.ReadFile(screentest.IdleReplay)
	if err != nil {
		t.Fatal(err)
	}
	b := openBooth(t, cli.Launch{Mode: modes.KoreaClassic})
	b.Wait(50)
	b.Tick(device.State{Dropped: fstest.MapFS{"100%s.esr": {Data: good[:40]}}})
	screentest.Showing[*play.Screen](b.Booth)
	if len(b.Notices) != 1 || !strings.HasPrefix(b.Words.Say(b.Notices[0].Text), "100%s.esr: the replay is cut off") {
		t.Errorf("notices %v", b.Notices)
	}
	b.Tick(device.State{Dropped: fstest.MapFS{"good.esr": {Data: good}}})
	b.WantTitle("Korea 1942 (replay)")
	if len(b.Data.Suspended()) != 1 || b.Data.Suspended()[0].Result.Ticks != 51 {
		t.Errorf("the interrupted game is kept as %v", b.Data.Suspended())
	}
}

func TestALevelOnTheCommandLineReloads(t *testing.T) {
	t.Parallel()
	for _, mode := range []modes.Mode{"", modes.SnakeGarden} {
		path := filepath.Join(t.TempDir(), "first.esr") // its contents decide
		screentest.WriteText(t, path, screentest.Yard)
		level, err := levelfile.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		b := openBooth(t, cli.Launch{File: path, Mode: mode, Options: modes.Options{Level: modes.LevelOf(level)}})
		screentest.WriteText(t, path, screentest.Yard+"#\n")
		b.Await("the complaint", func() bool { return len(b.Notices) > 0 })
		if !b.Playing("first") || !strings.HasPrefix(b.Words.Say(b.Notices[0].Text), path+":7:2: ragged row") {
			t.Errorf("showing a %T, and %v", b.Top(), b.Notices)
		}
		screentest.WriteText(t, path, "name: second"+screentest.Yard)
		b.Await("the reload", func() bool { return b.Playing("second") })
		if len(b.Notices) > 0 {
			t.Errorf("still showing %v", b.Notices)
		}
	}
}

func TestADroppedLevelPlaysOnceItIsMended(t *testing.T) {
	t.Parallel()
	b, dir := openBooth(t, cli.Launch{}), t.TempDir()
	screentest.WriteText(t, filepath.Join(dir, "100%s"), "....")
	b.Tick(device.State{Dropped: os.DirFS(dir)})
	screentest.Showing[*title](b.Booth)
	if len(b.Notices) != 1 || !strings.HasPrefix(b.Words.Say(b.Notices[0].Text), "100%s:1:1: no start") {
		t.Errorf("notices %v", b.Notices)
	}
	screentest.WriteText(t, filepath.Join(dir, "100%s"), screentest.Yard)
	b.Await("the level", func() bool { return b.Playing("100%s") })
}

func TestWhatIsNeitherLevelNorReplayIsJudgedByItsName(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.Tick(device.State{Dropped: fstest.MapFS{"a.esr": {}, "b.esr": {Data: []byte("hello")}, "c/d": {}, "e": {Mode: os.ModeNamedPipe}}})
	for i, want := range []string{"a.esr: the file is empty", "b.esr: this is not an Eagle & Snake replay", "c: this is a folder", "e: this is not an ordinary file"} {
		if len(b.Notices) <= i || !strings.HasPrefix(b.Words.Say(b.Notices[i].Text), want) {
			t.Fatalf("notices %v, want %q", b.Notices, want)
		}
	}
}
