// Package screentest runs screens with no window, for their tests.
package screentest

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/assets"
	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/language"
)

// What several screens' tests open. The path is from any screen's package.
const (
	IdleReplay = "../../../../internal/run/testdata/korea-classic-idle.esr"
	Yard       = "\n#######\n#.....#\n#..>..#\n#.....#\n#######\n"
)

// Booth is a cabinet with no window. It starts on a Blank screen.
type Booth struct {
	*cabinet.Cabinet
	T      *testing.T
	Launch cli.Launch
}

// Open returns a booth in English, whose games have the seed 1. It has a data folder of its own unless the launch names one.
func Open(t *testing.T, launch cli.Launch) Booth {
	t.Helper()
	art, err := gfx.NewLibrary(assets.Files())
	if err != nil {
		t.Fatal(err)
	}
	launch.Language, launch.Seed = cmp.Or(launch.Language, language.English), new(uint64(1))
	if launch.DataDir == "" {
		launch.DataDir = t.TempDir()
	}
	b := Booth{cabinet.New(launch, store.Open(launch.DataDir), art, sound.NewSpeaker()), t, launch}
	b.Overlay(Blank{})
	t.Cleanup(b.Close)
	return b
}

// Blank stands for a screen that is not under test.
type Blank struct{}

// Update does nothing.
func (Blank) Update(device.State) {}

// Draw does nothing.
func (Blank) Draw(gfx.Canvas) {}

// NoRoutes is for tests that never leave their games for the menus.
type NoRoutes struct{ present.Routes }

// Title does nothing.
func (NoRoutes) Title() {}

// Watch does nothing.
func (NoRoutes) Watch(store.Name) {}

// Close ends the run, as closing the window would.
func (b Booth) Close() {
	if b.Data != nil {
		b.Cabinet.Close()
		_ = b.Data.Close() // some tests use a folder that cannot be written
		b.Data = nil
	}
}

// Tick runs one, in a window that has the focus.
func (b Booth) Tick(in device.State) {
	in.Focused = true
	b.Update(in, gfx.V(1600, 1000))
}

// Wait runs ticks with no input.
func (b Booth) Wait(ticks int) {
	for range ticks {
		b.Tick(device.State{})
	}
}

// Press gives commands, one a tick.
func (b Booth) Press(commands ...device.Command) {
	for _, command := range commands {
		b.Tick(device.State{Commands: command, AnyKey: true})
	}
}

// Click takes two ticks.
func (b Booth) Click(at gfx.Vec) {
	b.Tick(device.State{Pointer: device.Pointer{At: at, Clicked: true, Held: true}})
	b.Wait(1)
}

// Steer presses the first player's buttons for a tick.
func (b Booth) Steer(buttons input.Buttons) {
	b.Tick(device.State{Frame: input.Frame{{Held: buttons, Pressed: buttons}}})
}

// LoseASnake starts a game of Classic, and waits for its result.
func (b Booth) LoseASnake() {
	b.Steer(input.Left)
	b.Wait(400)
}

// PlayAs presses the keys that a bot would in the snake game that has just been opened, until its result shows.
func (b Booth) PlayAs(name modes.BotName) *replay.Replay {
	b.T.Helper()
	spec := b.Recording().Spec
	twin := spec.New()
	player, err := spec.Mode.NewBot(name, twin)
	if err != nil {
		b.T.Fatal(err)
	}
	var in input.Frame
	if game, waits := twin.(*snake.Game); waits {
		in[0].Pressed = game.Snakes[0].Heading().Button()
	}
	for ; !twin.Status().Over(); in = player.Next() {
		twin.Step(in, nil)
		b.Tick(device.State{Frame: in})
	}
	b.Wait(400)
	return b.Recording()
}

// Await ticks until something that waits for the disk is so.
func (b Booth) Await(what string, so func() bool) {
	b.T.Helper()
	for deadline := time.Now().Add(time.Minute); !so(); time.Sleep(5 * time.Millisecond) {
		b.Wait(1)
		if time.Now().After(deadline) {
			b.T.Fatalf("gave up waiting for %s on a %T; notices %v", what, b.Top(), b.Notices)
		}
	}
}

// Until ticks until something that only takes ticks is so.
func (b Booth) Until(so func() bool) {
	b.T.Helper()
	for ticks := 0; !so(); ticks++ {
		b.Wait(1)
		if ticks > 30_000 {
			b.T.Fatalf("stuck on a %T", b.Top())
		}
	}
}

// Showing returns the top screen, which must be an S.
func Showing[S cabinet.Screen](b Booth) S {
	b.T.Helper()
	s, ok := b.Top().(S)
	if !ok {
		b.T.Fatalf("showing a %T, want a %T; notices %v", b.Top(), s, b.Notices)
	}
	return s
}

// WantTitle fails unless the window is called this, before the cabinet's own name.
func (b Booth) WantTitle(name string) {
	b.T.Helper()
	if got := b.WindowTitle(); got != name+" - Eagle & Snake" {
		b.T.Fatalf("the window is called %q, want %q; notices %v", got, name, b.Notices)
	}
}

// WantMusic fails unless a track is playing.
func (b Booth) WantMusic(track sound.Track, dipped bool) {
	b.T.Helper()
	if got, low := b.Music(); got != track || low != dipped {
		b.T.Errorf("in a %T: track %q, dipped %t; want %q, %t", b.Top(), got, low, track, dipped)
	}
}

// Playing reports whether a game of the level with this name is open.
func (b Booth) Playing(name string) bool {
	game := b.Recording()
	return game != nil && game.Options.Level.Read().Name == name
}

func (b Booth) marks() []gfx.Mark {
	b.SkipFade()
	return NewPainter(b.T).Proof(ebiten.NewImage(1600, 1000), 1, func(c gfx.Canvas) { b.Draw(c, cabinet.Timing{}) })
}

// Written returns the lines on the screen.
func (b Booth) Written() (lines []string) {
	for _, mark := range b.marks() {
		lines = append(lines, mark.Text)
	}
	return lines
}

// Where returns the middle of the topmost line on the screen that has this text.
func (b Booth) Where(text string) gfx.Vec {
	b.T.Helper()
	for _, mark := range slices.Backward(b.marks()) {
		if mark.Text == text {
			return mark.Box.Centre()
		}
	}
	b.T.Fatalf("%q is not on the screen", text)
	return gfx.Vec{}
}

// LevelPath returns where a file of the player's own levels is.
func (b Booth) LevelPath(name string) string { return filepath.Join(b.Data.Shelf().Path(), name) }

// WriteText writes a file, and any folders that it needs.
func WriteText(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// NewPainter returns a painter.
func NewPainter(t *testing.T) *gfx.Painter {
	t.Helper()
	painter, err := gfx.NewPainter()
	if err != nil {
		t.Fatal(err)
	}
	return painter
}
