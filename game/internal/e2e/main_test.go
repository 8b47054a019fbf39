// Package e2e tests the real binary, under Xvfb.
package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
	"eaglesnake/internal/testkit/prereq"
	"eaglesnake/internal/tools/rig"
)

// bench is set up once, by TestMain.
var bench struct {
	lack           error // why nothing can run
	display        *rig.Display
	binary, puppet string
}

func TestMain(m *testing.M) {
	bench.lack = prereq.Missing("Xvfb", "openbox", "xdotool", "wmctrl", "xwininfo", "xprop")
	if bench.lack != nil {
		m.Run()
		return
	}
	if err := runOnBench(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runOnBench(m *testing.M) error {
	dir, err := os.MkdirTemp("", "e2e")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	bench.binary, err = rig.Build(dir, false)
	if err != nil {
		return err
	}
	bench.puppet, err = rig.Build(dir, true)
	if err != nil {
		return err
	}
	bench.display, err = rig.StartDisplay(laptop())
	if err != nil {
		return err
	}
	defer bench.display.Close()
	if err := bench.display.Manage(); err != nil {
		return err
	}
	return bench.display.Host(func() { m.Run() })
}

func laptop() image.Point { return image.Pt(1366, 768) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// folder is a data folder, read as another program would.
type folder string

func newFolder(t *testing.T) folder {
	t.Helper()
	prereq.Met(t, bench.lack)
	return folder(t.TempDir())
}

// games returns the stored replays, oldest first.
func (f folder) games() (games []*replay.Replay) {
	paths, _ := filepath.Glob(filepath.Join(string(f), "replays", "*.esr"))
	for _, path := range paths {
		if game, err := replay.Load(path); err == nil {
			games = append(games, game)
		}
	}
	slices.SortFunc(games, func(a, b *replay.Replay) int { return cmp.Compare(a.Played.UnixNano(), b.Played.UnixNano()) })
	return games
}

// ticks returns how much of the newest game is stored.
func (f folder) ticks() int {
	if games := f.games(); len(games) > 0 {
		return games[len(games)-1].Result.Ticks
	}
	return 0
}

// lastGame returns the newest replay, which must verify, and the state that it ends in.
func lastGame[G sim.Game](t *testing.T, f folder) (*replay.Replay, G) {
	t.Helper()
	games := f.games()
	if len(games) == 0 {
		t.Fatal("no game was saved")
	}
	game := games[len(games)-1]
	playback := run.Open(game)
	playback.Extend(playback.Len())
	check(t, playback.Err())
	playback.Seek(playback.Len())
	return game, playback.Game().(G)
}

func (f folder) records(t *testing.T) (all []store.Record) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(string(f), "records.json"))
	check(t, err)
	var file struct{ Tables map[string][]store.Record }
	check(t, json.Unmarshal(data, &file))
	for _, table := range file.Tables {
		all = append(all, table...)
	}
	return all
}

// plant stores a game, as if it had been played earlier.
func (f folder) plant(t *testing.T, game *replay.Replay) (path string) {
	t.Helper()
	data, err := game.Encode()
	check(t, err)
	path = filepath.Join(string(f), "replays", "planted.esr")
	check(t, os.MkdirAll(filepath.Dir(path), 0o777))
	check(t, os.WriteFile(path, data, 0o666))
	return path
}
