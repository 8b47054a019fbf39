package replays

import (
	"testing"
	"time"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

type booth struct {
	screentest.Booth
	games *play.Games
}

func openBooth(t *testing.T, launch cli.Launch) booth {
	t.Helper()
	b := screentest.Open(t, launch)
	return booth{b, play.NewGames(b.Cabinet, screentest.NoRoutes{}, b.Launch)}
}

func openViewer(t *testing.T, game *replay.Replay) (booth, *viewer) {
	t.Helper()
	b := openBooth(t, cli.Launch{})
	WatchGame(b.Cabinet, b.games, "game", game, b.Back)
	return b, screentest.Showing[*viewer](b.Booth)
}

// lost returns a game of a mode in which nothing was pressed.
func lost(mode modes.Mode) *replay.Replay {
	live := run.Start(mode.Spec(1), "")
	for !live.Over() {
		live.Step(input.Frame{}, nil)
	}
	return live.Replay()
}

// takenOver returns the game that is being played.
func (b booth) takenOver() (replay.Header, sim.Game) {
	screentest.Showing[*play.Screen](b.Booth)
	playback := run.Open(b.Recording())
	playback.Extend(playback.Len())
	playback.Seek(playback.Len())
	return playback.Header(), playback.Game()
}
func TestTheViewersControls(t *testing.T) {
	b, v := openViewer(t, lost(modes.KoreaClassic))
	b.Press(device.PlayPause)
	for !v.playback.Done() {
		b.Wait(1)
	}
	bar, firstHit := layOutTransport(b.Bounds), v.playback.Marks()[1].Tick
	for _, c := range []struct {
		name string
		do   func()
		tick int
	}{
		{"paused", func() { b.Wait(9) }, 0},
		{"skips", func() { b.Press(device.Right, device.Right, device.Left) }, 300},
		{"single steps", func() { b.Press(device.StepOn, device.StepOn, device.StepBack) }, 301},
		{"quarter speed", func() { b.Press(device.Down, device.Down, device.Down, device.PlayPause); b.Wait(39) }, 311},
		{"sixteen times", func() {
			b.Press(device.PlayPause, device.Up, device.Up, device.Up, device.Up, device.Up, device.Up, device.Up)
			b.Press(device.PlayPause, 0, device.PlayPause)
		}, 343},
		{"the next mark", func() { b.Press(device.First, device.PageDown) }, firstHit - runUp},
		{"the mark before", func() { b.Press(device.PageUp) }, 0},
		{"the end", func() { b.Press(device.Last) }, v.playback.Len()},
		{"the timeline", func() { b.Click(bar.timeline.At(400/float64(v.playback.Len()), .5)) }, 400},
		{"a button", func() { b.Click(bar.buttons[1].box.Centre()) }, 399},
	} {
		c.do()
		if v.playback.Tick() != c.tick || v.playback.Game().Status().Ticks != c.tick {
			t.Fatalf("%s: at tick %d, want %d", c.name, v.playback.Tick(), c.tick)
		}
	}
	b.Press(device.TakeOver)
	if header, game := b.takenOver(); game.Status().Ticks != 399 || !header.Assisted {
		t.Errorf("took over %+v", header)
	}
}

func TestTakingOverAtTheEndGivesARunUp(t *testing.T) {
	b, v := openViewer(t, lost(modes.KoreaClassic))
	b.Wait(5000)
	end := v.playback.Len()
	b.Press(device.TakeOver)
	if _, game := b.takenOver(); game.Status().Over() || game.Status().Ticks != end-runUp {
		t.Errorf("took over at %+v", game.Status())
	}
}

func TestTakingOverALostCampaignStartsBeforeTheLastHit(t *testing.T) {
	b, v := openViewer(t, lost(modes.KoreaCampaign))
	b.Until(v.playback.Done)
	b.Press(device.Last, device.TakeOver)
	_, taken := b.takenOver()
	if game := taken.(*shooter.Game); game.Offering > 0 || game.Heroes.Items[0].Down() {
		t.Errorf("took over at %+v", game.Status())
	}
}

func TestNoTextOverflows(t *testing.T) {
	t.Parallel()
	b := openBooth(t, cli.Launch{})
	g := screentest.NewTour(b.Booth)
	OpenList(b.Cabinet, b.games)
	g.ByDevice("no replays")
	for _, mode := range modes.All() {
		game := lost(mode)
		name := store.NewName(mode, time.Now())
		b.Data.SaveReplay(name, game, "")
		Watch(b.Cabinet, b.games, name)
		g.Stop(mode, " being indexed")
		g.Press(device.Right, device.PlayPause)
		g.ByDevice(mode, " replay")
		g.Press(device.Back)
	}
	g.ByDevice("replays")
}
