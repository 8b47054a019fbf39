package e2e

import (
	"errors"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/tools/rig"
)

// quickDeath is a seed on which a hero who does nothing is soon lost.
const quickDeath = "980"

// player sits at a real window.
type player struct {
	*rig.Window
	t *testing.T
}

func (f folder) command(args ...string) *exec.Cmd {
	return bench.display.Command(bench.binary, append(args, "-data", string(f))...)
}

func open(t *testing.T, game *exec.Cmd) player {
	t.Helper()
	window, err := bench.display.Open(game)
	check(t, err)
	t.Cleanup(window.Kill)
	return player{window, t}
}

// small opens a window that draws quickly without a graphics card.
func (f folder) small(t *testing.T, args ...string) player {
	t.Helper()
	return open(t, f.command(append(args, "-size", "480x320")...))
}

// press leaves time after each key, since two presses of one key within a frame are one press.
func (p player) press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		check(p.t, bench.display.Input("key", key, "sleep", "0.4"))
	}
}

// pressInStep has a frame drawn before each key, however busy the machine, so that no two fall in one tick.
func (p player) pressInStep(data folder, keys ...string) {
	p.t.Helper()
	shots := func() int {
		saved, _ := filepath.Glob(filepath.Join(string(data), "screenshots", "*.png"))
		return len(saved)
	}
	for _, key := range keys {
		before := shots()
		check(p.t, bench.display.Input("key", "F12"))
		p.await("a frame", func() bool { return shots() > before })
		check(p.t, bench.display.Input("key", key))
	}
}

func (p player) await(what string, so func() bool) {
	p.t.Helper()
	if err := rig.Await(what, so); err != nil {
		p.t.Fatalf("%v; the title is %q", err, p.Title())
	}
}

func (p player) sees(screen string) {
	p.t.Helper()
	want := strings.TrimPrefix(screen+" - Eagle & Snake", " - ")
	p.await(want, func() bool { return p.Title() == want })
}

func (p player) leave() {
	p.t.Helper()
	check(p.t, p.Close())
	check(p.t, p.Wait())
}

func TestAWholeVisitAndARestart(t *testing.T) {
	for _, c := range []struct {
		game         string
		choose, lose []string
	}{
		{"Korea 1942", []string{"Return", "Down", "Down", "Down", "Down", "Return"}, nil},
		{"Greedy Snake", []string{"Right", "Return", "Down", "Down", "Down", "Down", "Return"}, []string{"w"}},
	} {
		t.Run(c.game, func(t *testing.T) {
			data := newFolder(t)
			visit := func() {
				p := data.small(t, "-seed", quickDeath)
				p.sees("")
				p.pressInStep(data, c.choose...)
				p.sees(c.game)
				p.press(c.lose...)
				p.sees(c.game + " (game over)")
				p.press("r")
				p.sees(c.game)
				p.press(c.lose...)
				p.sees(c.game + " (game over)")
				p.leave()
			}
			visit()
			first := data.records(t)
			visit()
			if len(first) != 2 || len(data.records(t)) != 4 || !slices.Contains(data.records(t), first[0]) {
				t.Errorf("two games left %v, and two more after a restart %v", first, data.records(t))
			}
		})
	}
}

func TestTheWindowFitsALaptopAndGoesFullScreen(t *testing.T) {
	p := open(t, newFolder(t).command())
	screen := image.Rectangle{Max: laptop()}
	bounds := func() image.Rectangle {
		r, err := p.Bounds()
		check(t, err)
		return r
	}
	if r := bounds(); !r.In(screen) || r.Dy() < screen.Dy()*8/10 {
		t.Errorf("the window covers %v of %v", r, screen)
	}
	p.press("F11")
	p.await("full screen", func() bool { return bounds().Size() == screen.Size() })
	p.press("alt+Return")
	p.await("a window", func() bool { return bounds().Dy() < screen.Dy() })
	p.press("Return") // had Alt+Enter also chosen a game, this would start it
	p.sees("")
	p.leave()
}

func TestLosingTheFocusPausesAndNoKeySticks(t *testing.T) {
	data := newFolder(t)
	other := newFolder(t).small(t)
	p := data.small(t, "play", "korea-classic", "-seed", "1")
	check(t, bench.display.Input("keydown", "Left"))
	p.await("play with Left held", func() bool { return data.ticks() > 0 })
	check(t, other.Focus())
	p.sees("Korea 1942 (paused)")
	check(t, bench.display.Input("keyup", "Left"))
	check(t, p.Focus())
	p.press("x")
	p.sees("Korea 1942 (paused)")
	pausedAt := data.ticks()
	p.press("Escape")
	p.await("play to go on", func() bool { return data.ticks() > pausedAt+60 })
	p.leave()

	game, _ := lastGame[*classic.Game](t, data)
	if !game.Tape.At(pausedAt - 30)[0].Held.Has(input.Left) {
		t.Error("Left was never held")
	}
	for tick := pausedAt + 1; tick <= game.Tape.Len(); tick++ {
		if held := game.Tape.At(tick)[0].Held; held != 0 {
			t.Fatalf("buttons %b are held in tick %d, after the pause at %d", held, tick, pausedAt)
		}
	}
}

func TestEveryWayOutSavesAndExitsZero(t *testing.T) {
	for name, end := range map[string]func(player) error{
		"close":   func(p player) error { return p.Close() },
		"SIGINT":  func(p player) error { return p.Signal(syscall.SIGINT) },
		"SIGTERM": func(p player) error { return p.Signal(syscall.SIGTERM) },
	} {
		t.Run(name, func(t *testing.T) {
			data := newFolder(t)
			p := data.small(t, "play", "korea-classic", "-seed", "1")
			p.await("play", func() bool { return data.ticks() > 0 })
			autosaved := data.ticks()
			p.press("d")
			check(t, end(p))
			check(t, p.Wait())
			if game, state := lastGame[*classic.Game](t, data); !game.Unfinished() || game.Result.Ticks <= autosaved || state.Hero().X <= 380 {
				t.Errorf("saved %+v with the hero at %v; %d ticks were saved before the last move", game.Result, state.Hero().Box, autosaved)
			}
		})
	}
}

func TestAKillLosesOnlyTheLastMoments(t *testing.T) {
	data := newFolder(t)
	p := data.small(t, "play", "snake-classic")
	p.press("Left")
	p.sees("Greedy Snake (game over)")
	p.leave()
	records := data.records(t)

	p = data.small(t, "play", "korea-classic", "-seed", "1")
	last := 0
	for range 3 {
		p.await("a save", func() bool { games := data.games(); return len(games) == 2 && games[1].Result.Ticks > last })
		if now := data.ticks(); now-last > 5*sim.TicksPerSecond {
			t.Errorf("nothing was saved from tick %d to tick %d", last, now)
		}
		last = data.ticks()
	}
	p.Kill()

	p = data.small(t)
	p.press("Return")
	p.sees("Korea 1942 (paused)")
	p.leave()
	if !slices.Equal(data.records(t), records) || len(records) != 1 || data.ticks() < last {
		t.Errorf("records went from %v to %v, and %d of %d ticks remain", records, data.records(t), data.ticks(), last)
	}
}

func TestNoDisplayIsOneSentenceAndExitOne(t *testing.T) {
	game := newFolder(t).command()
	game.Env = append(game.Env, "DISPLAY=", "WAYLAND_DISPLAY=")
	out, err := game.CombinedOutput()
	exit, _ := errors.AsType[*exec.ExitError](err)
	if exit == nil || exit.ExitCode() != 1 || string(out) != "eaglesnake: there is no display to open a window on\n" {
		t.Errorf("ended with %v and wrote %q", err, out)
	}
}

func TestAFailingDriverIsNotCalledAMissingDisplay(t *testing.T) {
	game := newFolder(t).command()
	game.Env = append(game.Env, "__EGL_VENDOR_LIBRARY_FILENAMES="+os.DevNull, "__GLX_VENDOR_LIBRARY_NAME=none", "LIBGL_DRIVERS_PATH="+os.DevNull)
	if out, err := game.CombinedOutput(); err == nil || !strings.Contains(string(out), "the graphics driver may be missing") {
		t.Errorf("ended with %v and wrote %q", err, out)
	}
}

// On macOS the engine changes folder as its windowing package is initialised, and that package needs os.
func TestTheStartingFolderIsNotedBeforeTheEngineCanLeaveIt(t *testing.T) {
	game := newFolder(t).command("-version")
	game.Env = append(game.Env, "GODEBUG=inittrace=1")
	out, err := game.CombinedOutput()
	check(t, err)
	_, afterOS, _ := strings.Cut(string(out), "init os @")
	if before, _, noted := strings.Cut(afterOS, "init eaglesnake/internal/platform/startdir @"); !noted || strings.Contains(before, "init github.com") {
		t.Errorf("packages are initialised in this order:\n%s", out)
	}
}
