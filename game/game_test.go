package game

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/store"
)

func TestComfortableSize(t *testing.T) {
	for monitor, want := range map[image.Point]image.Point{
		{1366, 768}:  {1159, 652},
		{1920, 1080}: {1632, 918},
		{1280, 1024}: {1177, 870},
		{3440, 1440}: {2176, 1224},
		{1080, 1920}: {993, 1241},
	} {
		if got := comfortableSize(monitor); got != want {
			t.Errorf("on %v: got %v, want %v", monitor, got, want)
		}
	}
}

func TestARememberedSizeIsUsedOnlyIfItFitsTheMonitor(t *testing.T) {
	monitor := image.Pt(1366, 768)
	for remembered, want := range map[image.Point]image.Point{{900, 700}: {900, 700}, {1632, 918}: {1159, 652}, {}: {1159, 652}} {
		if got := startingSize(remembered, monitor); got != want {
			t.Errorf("%v: got %v, want %v", remembered, got, want)
		}
	}
}

func TestAPanicLeavesALogAndItsReplay(t *testing.T) {
	dir := t.TempDir()
	data := store.Open(dir)
	defer data.Close()
	live := run.Start(modes.KoreaClassic.Spec(3), "")
	g := guard{data, live.Replay}
	if err := g.run(func() { live.Step(input.Frame{{Held: input.Left}}, nil) }); err != nil {
		t.Fatal(err)
	}

	crash := g.run(func() { panic("100% broken") })
	logs, _ := filepath.Glob(filepath.Join(dir, "crash-*.log"))
	if len(logs) != 1 || crash == nil || !strings.Contains(crash.Error(), logs[0]) {
		t.Fatalf("got %v, and the logs %v", crash, logs)
	}
	if report, _ := os.ReadFile(logs[0]); !strings.Contains(string(report), "100% broken") || !strings.Contains(string(report), "game_test.go") {
		t.Errorf("the report is %q", report)
	}
	saved, err := replay.Load(strings.TrimSuffix(logs[0], ".log") + replay.Extension)
	if err != nil || saved.Result != live.Replay().Result || run.Verify(saved) != nil {
		t.Errorf("the replay is %+v, %v", saved, err)
	}
}

func TestAGameTooBrokenToSaveStillLeavesALog(t *testing.T) {
	dir := t.TempDir()
	data := store.Open(dir)
	defer data.Close()
	crash := guard{data, func() *replay.Replay { panic("again") }}.run(func() { panic("first") })
	if logs, _ := filepath.Glob(filepath.Join(dir, "crash-*")); len(logs) != 1 || !strings.Contains(crash.Error(), "first") {
		t.Errorf("got %v, and the files %v", crash, logs)
	}
}

func TestTheGreenButtonIsNoticedAndASlowChangeIsNotTakenForIt(t *testing.T) {
	var f fullscreen
	if !f.changedBySystem(true) || !f.wanted || f.changedBySystem(true) {
		t.Errorf("after the button: %+v", f)
	}
	f.wanted = false // F11, with the window slow to follow
	if f.changedBySystem(true) || f.changedBySystem(false) || f.wanted {
		t.Errorf("after F11: %+v", f)
	}
}
