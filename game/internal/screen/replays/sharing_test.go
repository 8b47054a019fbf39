package replays

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/store"
)

func (b booth) choose(label lang.Text) { b.Click(b.Where(b.Words.Say(label))) }

func TestReplaysAreFilteredExportedAndDeleted(t *testing.T) {
	dir := t.TempDir()
	b := openBooth(t, cli.Launch{DataDir: dir})
	signed := lost(modes.SnakeClassic)
	signed.Player = "JIN"
	b.Data.SaveReplay(store.NewName(modes.KoreaClassic, time.Now()), lost(modes.KoreaClassic), "")
	b.Data.SaveReplay(store.NewName(modes.SnakeClassic, time.Now()), signed, "")
	OpenList(b.Cabinet, b.games)
	l := screentest.Showing[*replayList](b.Booth)
	b.Press(device.Left)
	if shown := l.entries(); len(shown) != 1 || shown[0].Player != "JIN" {
		t.Fatalf("the last filter leaves %+v", shown)
	}

	b.Press(device.More)
	screentest.NewTour(b.Booth).ByDevice("more")
	b.choose(lang.Export)
	files, _ := filepath.Glob(filepath.Join(dir, "exports", "*"))
	if len(files) != 1 || !strings.Contains(strings.ToUpper(filepath.Base(files[0])), "JIN") {
		t.Fatalf("exported %v", files)
	}
	if exported, err := replay.Load(files[0]); err != nil || exported.Result != signed.Result || exported.Player != "JIN" {
		t.Errorf("it holds %+v, %v", exported, err)
	}

	b.Press(device.Back, device.More)
	b.choose(lang.Delete)
	if len(b.Data.Replays()) != 2 {
		t.Error("it was deleted without a question")
	}
	b.Press(device.Confirm)
	b.Close()
	if left := openBooth(t, cli.Launch{DataDir: dir}).Data.Replays(); len(left) != 1 || left[0].Mode != modes.KoreaClassic {
		t.Errorf("left: %+v", left)
	}
}

func TestAFriendsReplayCanBeKeptAndRaced(t *testing.T) {
	game := lost(modes.KoreaClassic)
	b, v := openViewer(t, game)
	v.outside = true
	b.Press(device.More)
	b.choose(lang.KeepReplay)
	if kept := b.Data.Replays(); len(kept) != 1 || !kept[0].Pinned || len(b.Data.Tables()) != 0 {
		t.Errorf("kept %+v, with records in %v", kept, b.Data.Tables())
	}
	b.Press(device.More)
	b.choose(lang.RaceThisRun)
	if race := b.Recording(); race.Spec != game.Spec || race.Assisted {
		t.Errorf("the race is %+v", race.Header)
	}
}
