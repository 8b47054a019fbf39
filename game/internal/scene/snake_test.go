package scene

import (
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

func (b booth) snake() *snake.Game { return b.inPlay().session.Game().(*snake.Game) }

func (b booth) steer(buttons input.Buttons) {
	b.tick(device.State{Frame: input.Frame{{Held: buttons, Pressed: buttons}}})
}

// playAs presses the keys that a bot would, until the result shows.
func (b booth) playAs(name modes.BotName) *result {
	b.t.Helper()
	game := b.snake()
	player, err := b.session.Header().Mode.NewBot(name, game)
	if err != nil {
		b.t.Fatal(err)
	}
	b.steer(game.Snakes[0].Heading().Button())
	for !game.Status().Over() {
		b.tick(device.State{Frame: player.Next()})
	}
	b.wait(400)
	return showing[*result](b)
}

func openGardens(t *testing.T, dir string) booth {
	t.Helper()
	b := openBooth(t, cli.Launch{DataDir: dir})
	b.showLobby(modes.Snake, gardensItem)
	b.press(device.Confirm)
	return b
}

func TestAWinEarnsStarsOpensTheMapAndLeavesAGhost(t *testing.T) {
	dir := t.TempDir()
	b := openGardens(t, dir)
	b.press(device.Right, device.Right, device.Confirm)
	if m := showing[*gardenMap](b); m.number != 3 || len(b.notices) != 1 {
		t.Fatalf("on level %d, with notices %v", m.number, b.notices)
	}
	b.press(device.Left, device.Left, device.Confirm)
	if b.inPlay().ghost != nil {
		t.Error("there is a ghost before any win")
	}
	best := b.playAs(modes.Skilled).game
	b.press(device.Confirm)
	if number := showing[*play](b).levelNumber(); number != 2 {
		t.Errorf("Next leads to level %d", number)
	}
	b.close()

	b = openGardens(t, dir)
	if m := showing[*gardenMap](b); m.number != 2 || b.data.Stars(1) != 3 || !b.unlocked(3) || b.unlocked(4) {
		t.Errorf("the map opens on level %d, with %d stars on the first", m.number, b.data.Stars(1))
	}
	b.playLevel(1)
	b.steer(input.Right)
	b.wait(59)
	want := best.New()
	for tick := 1; tick <= 60; tick++ {
		want.Step(best.Tape.At(tick), nil)
	}
	if ghost := b.inPlay().ghost; ghost == nil || ghost.game.Checksum() != want.Checksum() {
		t.Fatal("the ghost is not where the best run was after a second")
	}
	b.wait(600)
	if top := b.data.TopTen(best.Table()); showing[*result](b).game.Result.Outcome != sim.Lost || len(top) != 1 || b.data.Stars(1) != 3 {
		t.Errorf("a loss left the records %v and %d stars", top, b.data.Stars(1))
	}
}

func TestFreePlayKeepsRecordsForEachCombination(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	var tables []modes.Table
	for _, change := range [][]device.Command{
		nil, {device.Down, device.Right, device.Up}, {device.Down, device.Down, device.Down, device.Left, device.Up, device.Up, device.Up},
	} {
		b.showFreePlay()
		b.press(append(change, device.Confirm)...)
		tables = append(tables, b.playAs(modes.Idle).game.Table())
	}
	for _, table := range tables {
		if top := b.data.TopTen(table); len(top) != 1 {
			t.Errorf("%s has %d records", table, len(top))
		}
	}
	if free := b.data.Settings().Free; free.Board.Width != 21 || free.Speed != 1 {
		t.Errorf("the settings are %+v", free)
	}
}

func TestAGameWithNoDeathEndsFromThePauseMenuAlone(t *testing.T) {
	options := modes.SnakeFree.Defaults()
	options.Free.Switches = snake.Immortal
	b := openBooth(t, cli.Launch{Mode: modes.SnakeFree, Options: options})
	b.steer(input.Right)
	b.steer(input.Start)
	b.wait(600)
	showing[*play](b)
	b.press(device.Pause, device.Down, device.Down, device.Confirm)
	b.wait(lingerTicks)
	if place := showing[*result](b).place(); place != 1 {
		t.Errorf("it took place %d", place)
	}
}

func TestTheOnePersonInAMatchSteersTheirOwnSeat(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.data.ChangeSettings(func(s *store.Settings) { s.Seats = modes.Seats{snake.Hard, snake.Person} })
	b.showVersus()
	b.press(device.Confirm)
	b.wait(3 * b.snake().Rules.CountTicks)
	turn := b.snake().Snakes[1].Heading().Clockwise()
	b.steer(turn.Button())
	if b.snake().Snakes[1].NextHeading() != turn {
		t.Error("the second snake did not turn")
	}
}

func TestKeysPressedInPauseDoNotSteerAndACountdownComesFirst(t *testing.T) {
	for _, mode := range modes.Snake.Modes() {
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults()})
		s := &b.snake().Snakes[0]
		heading := s.Heading()
		b.steer(heading.Button())
		for b.snake().Beat == 0 {
			b.wait(1)
		}
		b.press(device.Pause)
		paused := b.snake().Status().Ticks
		b.steer(heading.Clockwise().Button())
		b.press(device.Pause)
		b.wait(countBeats * beatTicks)
		b.wait(1)
		if b.snake().Status().Ticks != paused+1 || s.NextHeading() != heading {
			t.Errorf("%s: %d ticks on, heading %d", mode, b.snake().Status().Ticks-paused, s.NextHeading())
		}
	}
}

func TestWatchCanBeHurriedToAFullBoardAndKeepsNothing(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.exhibit = exhibits()[0]
	b.showLobby(modes.Snake, watchItem)
	b.press(device.Confirm, device.Up, device.Up)
	before := b.snake().Status().Ticks
	b.wait(10)
	if b.snake().Status().Ticks != before+40 {
		t.Errorf("%d ticks passed in ten", b.snake().Status().Ticks-before)
	}
	b.wait(2000)
	if r := showing[*result](b); r.game.Result.Outcome != sim.Won || len(b.data.Replays()) != 0 {
		t.Errorf("%+v, and %d replays", r.game.Result, len(b.data.Replays()))
	}
}
