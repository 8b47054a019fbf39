//go:build distcheck

package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"eaglesnake/internal/replay"
	"eaglesnake/internal/testkit/prereq"
	"eaglesnake/internal/tools/rig"
)

// A desk is the display that `make dist-check` provides, with a window manager.
type desk struct {
	*rig.Display
	t *testing.T
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	check(t, prereq.Missing(programs...))
}

func newDesk(t *testing.T) desk {
	t.Helper()
	need(t, "openbox", "wmctrl", "xdotool")
	d := desk{&rig.Display{Name: os.Getenv("DISPLAY")}, t}
	t.Cleanup(d.Close)
	check(t, d.Manage())
	return d
}

// start runs a program. The function it returns waits for it to end, and gives its exit status.
func (d desk) start(program *exec.Cmd) (wait func() int) {
	d.t.Helper()
	check(d.t, program.Start())
	kill := func() { _ = program.Process.Kill() } // it may have ended already
	d.t.Cleanup(kill)
	return func() int {
		defer time.AfterFunc(time.Minute, kill).Stop()
		_ = program.Wait()
		return program.ProcessState.ExitCode()
	}
}

// window waits for a window with exactly this title, gives it the keyboard, and returns its ID.
func (d desk) window(title string) (id string) {
	d.t.Helper()
	check(d.t, rig.Await("a window named "+title, func() bool {
		found, _ := d.Command("xdotool", "search", "--onlyvisible", "--name", "^"+regexp.QuoteMeta(title)+"$").Output()
		id, _, _ = strings.Cut(string(found), "\n")
		return id != ""
	}))
	check(d.t, d.Input("windowactivate", "--sync", id))
	return id
}

func (d desk) close(id string) {
	d.t.Helper()
	check(d.t, d.Command("wmctrl", "-i", "-c", id).Run())
}

// play starts the campaign, flies and fires until it scores, keeps a screenshot
// and closes the window. It returns the replay that the game left in its data folder.
func (d desk) play(game *exec.Cmd, data string) string {
	d.t.Helper()
	var complaints bytes.Buffer
	game.Args = append(game.Args, "play", "korea-campaign", "-seed", "1", "-size", "800x600")
	game.Stderr, game.WaitDelay = &complaints, time.Second
	wait := d.start(game)
	id := d.window("Korea 1942 - Eagle & Snake")
	check(d.t, d.Input("sleep", "2", "keydown", "space"))
	var recorded, screenshots []string
	check(d.t, rig.Await("a score", func() bool {
		check(d.t, d.Input(strings.Fields("keydown a sleep 0.4 keyup a keydown d sleep 0.4 keyup d")...))
		recorded, _ = filepath.Glob(filepath.Join(data, "replays", "*"+replay.Extension))
		return slices.ContainsFunc(recorded, func(path string) bool {
			saved, err := replay.Load(path)
			return err == nil && saved.Result.Score > 0
		})
	}))
	check(d.t, d.Input("key", "F12", "keyup", "space"))
	check(d.t, rig.Await("a screenshot", func() bool {
		screenshots, _ = filepath.Glob(filepath.Join(data, "screenshots", "*.png"))
		return len(screenshots) > 0
	}))
	d.close(id)
	if wait() != 0 {
		d.t.Fatalf("the game ended with %v, and wrote:\n%s", game.ProcessState, &complaints)
	}
	run(d.t, "cp", screenshots[0], d.t.ArtifactDir())
	return recorded[0]
}

// seesFailure starts a game that cannot open its window, with no streams, as a
// double click does. It dismisses the message, and looks for the reason in the log.
func (d desk) seesFailure(game *exec.Cmd, data string) {
	d.t.Helper()
	wait := d.start(game)
	d.close(d.window("Eagle & Snake"))
	if status := wait(); status != 1 {
		d.t.Errorf("the exit status is %d, want 1", status)
	}
	wantIn(d.t, run(d.t, "cat", filepath.Join(data, "eaglesnake.log")), "cannot open a window")
}
