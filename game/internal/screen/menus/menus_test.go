package menus

import (
	"cmp"
	"strings"
	"testing"
	"unicode"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/replay"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

type booth struct {
	screentest.Booth
	menus *Menus
}

func openBooth(t *testing.T, launch cli.Launch) booth {
	t.Helper()
	b := screentest.Open(t, launch)
	return booth{b, Open(b.Cabinet, b.Launch)}
}

// result returns how the game that is open stands.
func (b booth) result() replay.Result { return b.Recording().Result }
func TestContinueResumesTheVeryTickPaused(t *testing.T) {
	for _, mode := range modes.All() {
		dir := t.TempDir()
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults(), DataDir: dir})
		b.Steer(input.Up)
		b.Wait(map[modes.Family]int{modes.Korea: 130, modes.Snake: 50}[mode.Family()])
		left := b.result().Checksum
		b.Close()

		b = openBooth(t, cli.Launch{DataDir: dir})
		b.Press(device.Confirm)
		b.Wait(200)
		b.WantTitle(b.Words.Say(present.GameName(mode)) + " (paused)")
		if game := b.Recording(); game.Result.Checksum != left || game.Assisted {
			t.Errorf("%s: continued as %+v", mode, game.Header)
		}
	}
}

func TestTheTitleShowsEachGameWhenLeftAloneAndKeepsNone(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	for _, family := range []modes.Family{modes.Korea, modes.Snake} {
		b.Wait(attractAfter + 10*sim.TicksPerSecond)
		if d := screentest.Showing[*demo](b.Booth); d.mode.Family() != family || d.live.Game().Status().Score == 0 {
			t.Errorf("the demo is %s, at %+v", d.mode, d.live.Game().Status())
		}
		b.Press(device.Confirm)
		screentest.Showing[*title](b.Booth)
	}
	if len(b.Data.Replays()) != 0 {
		t.Errorf("kept %v", b.Data.Replays())
	}
}

func TestARecordIsSignedAndOpensItsReplay(t *testing.T) {
	b := openBooth(t, cli.Launch{Mode: modes.SnakeClassic})
	b.LoseASnake()
	game := b.Recording()
	b.Press(device.Right, device.Right, device.Confirm)
	b.Tick(device.State{Typed: []rune("w/가d"), Commands: device.Right})
	b.Press(device.Up, device.Confirm)
	if top := b.Data.TopTen(game.Table()); len(top) != 1 || top[0].Initials != "WDA" || b.Data.Settings().Initials != "WDA" {
		t.Errorf("the top ten is %v", top)
	}
	b.Click(b.Where("WDA"))
	b.WantTitle("Greedy Snake (replay)")
	if got := b.result(); got != game.Result {
		t.Errorf("watching %+v", got)
	}
	b.Press(device.Back)
	b.WantTitle("Greedy Snake (game over)")
}

func TestTheListOfReplaysPinsAndWatches(t *testing.T) {
	b := openBooth(t, cli.Launch{Mode: modes.SnakeClassic})
	b.LoseASnake()
	b.Press(device.Back, device.Down, device.Confirm)
	b.WantTitle("Replays")
	b.Press(device.Down, device.Pin, device.Confirm)
	b.WantTitle("Greedy Snake (replay)")
	if !b.Data.Replays()[0].Pinned {
		t.Error("the replay is not pinned")
	}
}

func TestPracticeOffersOnlyWhatHasBeenReached(t *testing.T) {
	dir := t.TempDir()
	b := openBooth(t, cli.Launch{Mode: modes.KoreaCampaign, Options: modes.KoreaCampaign.Defaults(), DataDir: dir})
	b.Wait(16 * sim.TicksPerSecond) // into the stage's second section of waves
	b.Close()

	b = openBooth(t, cli.Launch{DataDir: dir})
	b.menus.Practice(modes.KoreaCampaign.Spec(0))
	if reached := screentest.Showing[*practiceScreen](b.Booth).reached; len(reached) != 2 || b.menus.practice.from != reached[1] {
		t.Errorf("it offers %v, and starts at %v", reached, b.menus.practice.from)
	}
	b.Press(device.Confirm)
	b.Wait(300)
	if games := b.Data.Suspended(); len(games) != 1 || games[0].Options.Practising() {
		t.Errorf("Continue now offers %v", games)
	}
}

func TestPracticeSlowsRewindsRetriesAndSetsNoRecord(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.menus.Practice(modes.KoreaCampaign.Spec(0))
	b.menus.games.SlowBy = play.NormalSpeed / 2
	b.Press(device.Confirm)
	ticks := func() int { return b.result().Ticks }
	b.Tick(device.State{Frame: input.Frame{{Pressed: input.Bomb}}}) // in a tick that is skipped
	b.Wait(199)
	if ticks() != 100 || !b.Recording().Tape.At(1)[0].Pressed.Has(input.Bomb) {
		t.Errorf("at half speed, 200 ticks played %d, or lost a press", ticks())
	}
	for range 30 {
		b.Tick(device.State{Holding: device.Rewind})
	}
	if ticks() != 40 {
		t.Errorf("rewound to tick %d", ticks())
	}
	b.Press(device.Retry)
	if ticks() != 0 {
		t.Errorf("retried, and at tick %d", ticks())
	}
	b.Wait(30_000)
	b.WantTitle("Korea 1942 (game over)")
	if len(b.Data.TopTen(b.Recording().Table())) != 0 {
		t.Error("practice set a record")
	}
}

// Any other letter would have the bitmap font unpacked, which would slow the start.
func TestTheEnglishTitleIsAllInASCII(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.Wait(1)
	if all := strings.Join(b.Written(), " "); !strings.Contains(all, "Options") || strings.ContainsFunc(all, func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("the title reads %q", all)
	}
}

func openGardens(t *testing.T, dir string) booth {
	t.Helper()
	b := openBooth(t, cli.Launch{DataDir: dir})
	b.menus.showLobbyAt(modes.SnakeGarden)
	b.Press(device.Confirm)
	return b
}

func TestFreePlayKeepsRecordsForEachCombination(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	var tables []modes.Table
	for _, change := range [][]device.Command{
		nil, {device.Down, device.Down, device.Right, device.Up, device.Up},
		{device.Down, device.Down, device.Down, device.Down, device.Left, device.Up, device.Up, device.Up, device.Up},
	} {
		b.menus.FreePlay(modes.SnakeFree.Spec(0))
		b.Press(append(change, device.Confirm)...)
		tables = append(tables, b.PlayAs(modes.Idle).Table())
	}
	for _, table := range tables {
		if top := b.Data.TopTen(table); len(top) != 1 {
			t.Errorf("%s has %d records", table, len(top))
		}
	}
	if free := b.Data.Settings().Free; free.Board.Width != 21 || free.Speed != 1 {
		t.Errorf("the settings are %+v", free)
	}
}

func TestTheDailyFreeGameLeavesThePlayersOwnAlone(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	own := b.Data.Settings().Free
	b.menus.FreePlay(modes.SnakeFree.Spec(0))
	b.Press(device.Down, device.Left, device.Up, device.Confirm)
	game := b.Recording()
	if !game.Options.Daily || game.Options.Free != snake.Surprise(game.Seed) || b.Data.Settings().Free != own {
		t.Errorf("it played %+v, and left the settings at %+v", game.Spec, b.Data.Settings().Free)
	}
}

func TestWatchCanBeHurriedToAFullBoardAndKeepsNothing(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.menus.solverBoard = solverBoards()[0]
	b.menus.showLobby(modes.Snake, len(modes.Snake.Modes())+1)
	b.Press(device.Confirm, device.Up, device.Up)
	before := b.result().Ticks
	b.Wait(10)
	if b.result().Ticks != before+40 {
		t.Errorf("%d ticks passed in ten", b.result().Ticks-before)
	}
	b.Wait(2000)
	b.WantTitle("Greedy Snake (game over)")
	if game := b.Recording(); game.Result.Outcome != sim.Won || len(b.Data.Replays()) != 0 {
		t.Errorf("%+v, and %d replays", game.Result, len(b.Data.Replays()))
	}
}

func TestAWinEarnsStarsAndOpensTheMap(t *testing.T) {
	dir := t.TempDir()
	b := openGardens(t, dir)
	b.Press(device.Right, device.Right, device.Confirm)
	if m := screentest.Showing[*gardenMap](b.Booth); m.number != 31 || len(b.Notices) != 1 {
		t.Fatalf("on level %d, with notices %v", m.number, b.Notices)
	}
	b.Press(device.Left, device.Left, device.Confirm)
	b.PlayAs(modes.Skilled)
	b.Close()

	b = openGardens(t, dir)
	if m := screentest.Showing[*gardenMap](b.Booth); m.number != 2 || b.Data.Stars(modes.SnakeGarden, 1) != 3 || !b.menus.unlocked(3) || b.menus.unlocked(32) {
		t.Errorf("the map opens on level %d, with %d stars on the first", m.number, b.Data.Stars(modes.SnakeGarden, 1))
	}

}

func TestLeavingAGameLeadsToItsOwnSetUpScreen(t *testing.T) {
	for _, mode := range modes.All() {
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults()})
		b.Press(device.Pause, device.Up, device.Confirm)
		if present.Of(mode).SetUp.Open == nil {
			screentest.Showing[*title](b.Booth)
			continue
		}
		b.WantMusic(cmp.Or(map[modes.Mode]sound.Track{modes.SnakePuzzle: sound.Puzzle, modes.KoreaMission: sound.Title}[mode], sound.MoonGarden), false)
		b.Press(device.Back)
		if got := screentest.Showing[*lobby](b.Booth).mode(); got != mode {
			t.Errorf("%s leads back to the lobby's %s", mode, got)
		}
	}
}
