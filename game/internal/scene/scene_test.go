package scene

import (
	"cmp"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"eaglesnake/assets"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
	"eaglesnake/internal/text/language"
)

const idleReplay = "../../../internal/run/testdata/korea-classic-idle.esr"

// booth is a cabinet with no window, which is updated and never drawn.
type booth struct {
	*Cabinet
	t *testing.T
}

func openBooth(t *testing.T, launch cli.Launch) booth {
	t.Helper()
	art, err := gfx.NewLibrary(assets.Files())
	if err != nil {
		t.Fatal(err)
	}
	seed := uint64(1)
	launch.Language = cmp.Or(launch.Language, language.English)
	launch.Seed = &seed
	if launch.DataDir == "" {
		launch.DataDir = t.TempDir()
	}
	b := booth{NewCabinet(launch, store.Open(launch.DataDir), art, sound.NewSpeaker()), t}
	t.Cleanup(func() {
		if b.data != nil {
			b.close()
		}
	})
	return b
}

func (b booth) close() {
	b.Suspend()
	_ = b.data.Close() // some tests use a folder that cannot be written
	b.data = nil
}

func (b booth) tick(in device.State) {
	in.Focused = true
	b.Update(in, gfx.V(1600, 1000))
}

func (b booth) wait(ticks int) {
	for range ticks {
		b.tick(device.State{})
	}
}

func (b booth) press(commands ...device.Command) {
	for _, command := range commands {
		b.tick(device.State{Commands: command, AnyKey: true})
	}
}

func (b booth) click(at gfx.Vec) {
	b.tick(device.State{Pointer: device.Pointer{At: at, Clicked: true, Held: true}})
	b.wait(1)
}

func (b booth) loseASnake() {
	b.tick(device.State{Frame: input.Frame{{Pressed: input.Left}}})
	b.wait(400)
}

// showing returns the current scene, which must be an S.
func showing[S scene](b booth) S {
	b.t.Helper()
	s, ok := b.scene.(S)
	if !ok {
		b.t.Fatalf("showing a %T, want a %T; notices %v", b.scene, s, b.notices)
	}
	return s
}

func TestContinueResumesTheVeryTickPaused(t *testing.T) {
	for _, mode := range modes.All() {
		dir := t.TempDir()
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults(), DataDir: dir})
		b.steer(input.Up)
		b.wait(map[modes.Family]int{modes.Korea: 130, modes.Snake: 50}[mode.Family()])
		left := b.session.Game().Checksum()
		b.close()

		b = openBooth(t, cli.Launch{DataDir: dir})
		b.press(device.Confirm)
		b.wait(200)
		if game := showing[*pause](b).play.session; game.Game().Checksum() != left || game.Header().Assisted {
			t.Errorf("%s: continued as %+v", mode, game.Replay().Header)
		}
	}
}

func TestTheTitleShowsEachGameWhenLeftAloneAndKeepsNone(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	for _, family := range []modes.Family{modes.Korea, modes.Snake} {
		b.wait(attractAfter + 10*sim.TicksPerSecond)
		if d := showing[*demo](b); d.mode.Family() != family || d.live.Game().Status().Score == 0 {
			t.Errorf("the demo is %s, at %+v", d.mode, d.live.Game().Status())
		}
		b.press(device.Confirm)
		showing[*title](b)
	}
	if len(b.data.Replays()) != 0 {
		t.Errorf("kept %v", b.data.Replays())
	}
}

func TestTheViewersControls(t *testing.T) {
	b := openBooth(t, cli.Launch{File: idleReplay})
	v := showing[*viewer](b)
	b.press(device.PlayPause)
	for !v.playback.Done() {
		b.wait(1)
	}
	bar, firstHit := layOutTransport(b.screen), v.playback.Marks()[1].Tick
	for _, c := range []struct {
		name string
		do   func()
		tick int
	}{
		{"paused", func() { b.wait(9) }, 0},
		{"skips", func() { b.press(device.Right, device.Right, device.Left) }, 300},
		{"single steps", func() { b.press(device.StepOn, device.StepOn, device.StepBack) }, 301},
		{"quarter speed", func() { b.press(device.Down, device.Down, device.Down, device.PlayPause); b.wait(39) }, 311},
		{"sixteen times", func() {
			b.press(device.PlayPause, device.Up, device.Up, device.Up, device.Up, device.Up, device.Up, device.Up)
			b.press(device.PlayPause, 0, device.PlayPause)
		}, 343},
		{"the next mark", func() { b.press(device.First, device.PageDown) }, firstHit - runUp},
		{"the mark before", func() { b.press(device.PageUp) }, 0},
		{"the end", func() { b.press(device.Last) }, v.playback.Len()},
		{"the timeline", func() { b.click(bar.timeline.At(400/float64(v.playback.Len()), .5)) }, 400},
		{"a button", func() { b.click(bar.buttons[1].box.Centre()) }, 399},
	} {
		c.do()
		if v.playback.Tick() != c.tick || v.playback.Game().Status().Ticks != c.tick {
			t.Fatalf("%s: at tick %d, want %d", c.name, v.playback.Tick(), c.tick)
		}
	}
	b.press(device.TakeOver)
	if game := showing[*play](b).session; game.Game().Status().Ticks != 399 || !game.Header().Assisted {
		t.Errorf("took over %+v", game.Replay().Header)
	}
}

func TestTakingOverAtTheEndGivesARunUp(t *testing.T) {
	b := openBooth(t, cli.Launch{File: idleReplay})
	b.wait(5000)
	end := showing[*viewer](b).playback.Len()
	b.press(device.TakeOver)
	if status := showing[*play](b).session.Game().Status(); status.Over() || status.Ticks != end-runUp {
		t.Errorf("took over at %+v", status)
	}
}

func TestTakingOverALostCampaignStartsBeforeTheLastHit(t *testing.T) {
	b := openBooth(t, cli.Launch{Mode: modes.KoreaCampaign, Options: modes.KoreaCampaign.Defaults()})
	b.wait(6000)
	b.press(device.Right, device.Confirm)
	for v := showing[*viewer](b); !v.playback.Done(); {
		b.wait(1)
	}
	b.press(device.Last, device.TakeOver)
	if game := showing[*play](b).session.Game().(*shooter.Game); game.Offering > 0 || game.Heroes.Items[0].Down() {
		t.Errorf("took over at %+v", game.Status())
	}
}

func TestDroppedFiles(t *testing.T) {
	good, err := os.ReadFile(idleReplay)
	if err != nil {
		t.Fatal(err)
	}
	b := openBooth(t, cli.Launch{Mode: modes.KoreaClassic})
	b.wait(50)
	b.tick(device.State{Dropped: fstest.MapFS{"100%s.esr": {Data: good[:40]}}})
	showing[*play](b)
	if len(b.notices) != 1 || !strings.HasPrefix(b.words.Say(b.notices[0].text), "100%s.esr: the replay is cut off") {
		t.Errorf("notices %v", b.notices)
	}
	b.tick(device.State{Dropped: fstest.MapFS{"good.esr": {Data: good}}})
	showing[*viewer](b)
	if len(b.data.Suspended()) != 1 || b.data.Suspended()[0].Result.Ticks != 51 {
		t.Errorf("the interrupted game is kept as %v", b.data.Suspended())
	}
}

func TestARecordIsSignedAndOpensItsReplay(t *testing.T) {
	b := openBooth(t, cli.Launch{Mode: modes.SnakeClassic})
	b.loseASnake()
	r := showing[*result](b)
	b.press(device.Right, device.Right, device.Confirm)
	b.tick(device.State{Typed: []rune("w/가d"), Commands: device.Right})
	b.press(device.Up, device.Confirm)
	if top := b.data.TopTen(r.game.Table()); len(top) != 1 || top[0].Initials != "WDA" || b.data.Settings().Initials != "WDA" {
		t.Errorf("the top ten is %v", top)
	}
	_, card := b.page().Leaves(resultTop)
	b.click(topTenRow(card, 0).Centre())
	if got := showing[*viewer](b).playback.Header().Result; got != r.game.Result {
		t.Errorf("watching %+v", got)
	}
	b.press(device.Back)
	showing[*result](b)
}

func TestTheArchivePinsAndWatches(t *testing.T) {
	b := openBooth(t, cli.Launch{Mode: modes.SnakeClassic})
	b.loseASnake()
	b.press(device.Back, device.Down, device.Confirm)
	showing[*archive](b)
	b.press(device.Down, device.Pin, device.Confirm)
	showing[*viewer](b)
	if !b.data.Replays()[0].Pinned {
		t.Error("the replay is not pinned")
	}
}

func TestAFolderThatCannotBeWrittenGivesANoticeAndTheGamePlaysOn(t *testing.T) {
	b := openBooth(t, cli.Launch{Mode: modes.SnakeClassic, DataDir: idleReplay + "/data"})
	for len(b.notices) == 0 { // the snake waits meanwhile
		b.wait(1)
	}
	if text := b.words.Say(b.notices[0].text); !strings.Contains(text, "cannot save") {
		t.Errorf("the notice is %q", text)
	}
	b.loseASnake()
	if showing[*result](b).place() != 1 {
		t.Error("the game has no place in the top ten")
	}
}

func TestPracticeOffersOnlyWhatHasBeenReached(t *testing.T) {
	dir := t.TempDir()
	b := openBooth(t, cli.Launch{Mode: modes.KoreaCampaign, Options: modes.KoreaCampaign.Defaults(), DataDir: dir})
	b.wait(16 * sim.TicksPerSecond) // into the stage's second section of waves
	b.close()

	b = openBooth(t, cli.Launch{DataDir: dir})
	b.showPractice()
	if reached := showing[*practice](b).reached; len(reached) != 2 || b.drill.from != reached[1] {
		t.Errorf("it offers %v, and starts at %v", reached, b.drill.from)
	}
	b.press(device.Confirm)
	b.wait(300)
	if games := b.data.Suspended(); len(games) != 1 || games[0].Options.Practising() {
		t.Errorf("Continue now offers %v", games)
	}
}

func TestPracticeSlowsRewindsRetriesAndSetsNoRecord(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.showPractice()
	b.drill.slowBy = normal / 2
	b.press(device.Confirm)
	ticks := func() int { return showing[*play](b).session.Game().Status().Ticks }
	b.tick(device.State{Frame: input.Frame{{Pressed: input.Bomb}}}) // in a tick that is skipped
	b.wait(199)
	if ticks() != 100 || b.session.Game().(*shooter.Game).Heroes.Items[0].Bombs != 2 {
		t.Errorf("at half speed, 200 ticks played %d, or lost a press", ticks())
	}
	for range 30 {
		b.tick(device.State{Holding: device.Rewind})
	}
	if ticks() != 40 {
		t.Errorf("rewound to tick %d", ticks())
	}
	b.press(device.Retry)
	if ticks() != 0 {
		t.Errorf("retried, and at tick %d", ticks())
	}
	b.wait(30_000)
	if showing[*result](b).place() != 0 {
		t.Error("practice set a record")
	}
}
