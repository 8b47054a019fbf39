package play

import (
	"slices"
	"strings"
	"testing"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/game/internal/screen/settings"
	"eaglesnake/game/internal/sound"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/text/language"
)

type booth struct {
	screentest.Booth
	games *Games
}

func openBooth(t *testing.T, launch cli.Launch) booth {
	t.Helper()
	b := screentest.Open(t, launch)
	games := NewGames(b.Cabinet, screentest.NoRoutes{}, b.Launch)
	if launch.Mode != "" {
		games.Start(launch.Game())
	}
	return booth{b, games}
}

// game returns the one that is open, whether it is running, paused or over.
func (b booth) game() *Screen {
	p, _ := cabinet.Find[*Screen](b.Cabinet)
	return p
}

func (b booth) snake() *snake.Game { return b.game().session.Game().(*snake.Game) }
func TestAWinLeavesAGhostAndLeadsOn(t *testing.T) {
	dir := t.TempDir()
	launch := cli.Launch{Mode: modes.SnakeGarden, Options: modes.SnakeGarden.Defaults(), DataDir: dir}
	b := openBooth(t, launch)
	if b.game().ghost != nil {
		t.Error("there is a ghost before any win")
	}
	best := b.PlayAs(modes.Skilled)
	b.Press(device.Confirm)
	if number := screentest.Showing[*Screen](b.Booth).number; number != 2 {
		t.Errorf("Next leads to level %d", number)
	}
	b.Close()

	b = openBooth(t, launch)
	b.Steer(input.Right)
	b.Wait(59)
	want := best.New()
	for tick := 1; tick <= 60; tick++ {
		want.Step(best.Tape.At(tick), nil)
	}
	if ghost := b.game().ghost; ghost == nil || ghost.game.Checksum() != want.Checksum() {
		t.Fatal("the ghost is not where the best run was after a second")
	}
	b.Wait(600)
	if top := b.Data.TopTen(best.Table()); screentest.Showing[*result](b.Booth).game.Result.Outcome != sim.Lost || len(top) != 1 || b.Data.Stars(modes.SnakeGarden, 1) != 3 {
		t.Errorf("a loss left the records %v and %d stars", top, b.Data.Stars(modes.SnakeGarden, 1))
	}
}

func TestAGameWithNoDeathEndsFromThePauseMenuAlone(t *testing.T) {
	options := modes.SnakeFree.Defaults()
	options.Free.Switches = snake.Immortal
	b := openBooth(t, cli.Launch{Mode: modes.SnakeFree, Options: options})
	b.Steer(input.Right)
	b.Steer(input.Start)
	b.Wait(600)
	screentest.Showing[*Screen](b.Booth)
	b.Press(device.Pause, device.Down, device.Down, device.Confirm, device.Right, device.Confirm)
	b.Wait(lingerTicks)
	if place := screentest.Showing[*result](b.Booth).place(); place != 1 {
		t.Errorf("it took place %d", place)
	}
}

func TestTheOnePersonInAMatchSteersTheirOwnSeat(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	spec := modes.SnakeVersus.Spec(1)
	spec.Options.Seats = modes.Seats{snake.Hard, snake.Person}
	b.games.Start(spec)
	b.Wait(3 * b.snake().Rules.CountTicks)
	turn := b.snake().Snakes[1].Heading().Clockwise()
	b.Steer(turn.Button())
	if b.snake().Snakes[1].NextHeading() != turn {
		t.Error("the second snake did not turn")
	}
}

func TestKeysPressedInPauseDoNotSteerAndACountdownComesFirst(t *testing.T) {
	for _, mode := range slices.DeleteFunc(modes.Snake.Modes(), func(m modes.Mode) bool { return present.Of(m).Unhurried }) {
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults()})
		s := &b.snake().Snakes[0]
		heading := s.Heading()
		b.Steer(heading.Button())
		for b.snake().Beat == 0 {
			b.Wait(1)
		}
		b.Press(device.Pause)
		paused := b.snake().Status().Ticks
		b.Steer(heading.Clockwise().Button())
		b.Press(device.Pause)
		b.Wait(countBeats * beatTicks)
		b.Wait(1)
		if b.snake().Status().Ticks != paused+1 || s.NextHeading() != heading {
			t.Errorf("%s: %d ticks on, heading %d", mode, b.snake().Status().Ticks-paused, s.NextHeading())
		}
	}
}

func TestAFolderThatCannotBeWrittenGivesANoticeAndTheGamePlaysOn(t *testing.T) {
	b := openBooth(t, cli.Launch{Mode: modes.SnakeClassic, DataDir: screentest.IdleReplay + "/data"})
	for len(b.Notices) == 0 { // the snake waits meanwhile
		b.Wait(1)
	}
	if text := b.Words.Say(b.Notices[0].Text); !strings.Contains(text, "cannot save") {
		t.Errorf("the notice is %q", text)
	}
	b.LoseASnake()
	if screentest.Showing[*result](b.Booth).place() != 1 {
		t.Error("the game has no place in the top ten")
	}
}

func TestAPausedGameSurvivesEveryLeafOfItsManual(t *testing.T) {
	for mode, headings := range map[modes.Mode][]lang.Phrase{
		modes.KoreaCampaign: {lang.MindTheDot, lang.Continues, lang.Bosses}, modes.SnakeFree: {lang.TurnAhead, lang.KeysAndGates, lang.TheFlood},
	} {
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults()})
		b.Steer(input.Up)
		b.Wait(10)
		b.Press(device.Pause)
		paused, session, before := screentest.Showing[*pause](b.Booth), b.game().session, b.game().session.Game().Checksum()
		for leaf, heading := range headings {
			paused.menu.Focus = len(paused.actions()) - 2
			b.Press(device.Confirm)
			for range leaf {
				b.Press(device.Right)
			}
			b.Wait(500) // long enough for each lesson to start again
			if !slices.Contains(b.Written(), b.Words.Say(heading)) {
				t.Errorf("%s: leaf %d is not open", mode, leaf)
			}
			b.Press(device.Back)
			if screentest.Showing[*pause](b.Booth) != paused || b.game().session != session || session.Game().Checksum() != before {
				t.Errorf("%s: leaf %d disturbed the game", mode, leaf)
			}
		}
	}
}

func TestEveryModeHasItsMusicWhichDipsInPause(t *testing.T) {
	for mode, track := range map[modes.Mode]sound.Track{
		modes.KoreaCampaign: sound.SouthSea, modes.KoreaClassic: sound.SouthSea, modes.KoreaBossRush: "boss",
		modes.SnakeGarden: sound.MoonGarden, modes.SnakeClassic: sound.MoonGarden, modes.SnakeVersus: sound.Rivals,
	} {
		b := openBooth(t, cli.Launch{Mode: mode, Options: mode.Defaults()})
		b.WantMusic(track, false)
		b.Press(device.Pause)
		b.WantMusic(track, true)
		settings.OpenOptions(b.Cabinet)
		b.WantMusic(track, true)
		b.Switch(screentest.Blank{})
		b.WantMusic(sound.Title, false)
	}
}

func TestTheGardensShareOutTheSnakesPieces(t *testing.T) {
	for level, track := range map[int]sound.Track{7: sound.LotusGarden, 13: sound.MoonGarden, 30: sound.Rivals} {
		options := modes.Options{Level: modes.LevelOf(gardens.Level(level))}
		openBooth(t, cli.Launch{Mode: modes.SnakeGarden, Options: options}).WantMusic(track, false)
	}
}

func TestAChangeOfLanguageReachesAPausedGameAndIsSaved(t *testing.T) {
	dir, options := t.TempDir(), modes.Options{Level: modes.LevelOf(gardens.Level(14))}
	b := openBooth(t, cli.Launch{Mode: modes.SnakeGarden, Options: options, DataDir: dir})
	b.Press(device.Pause, device.Down, device.Down, device.Confirm, device.Down, device.Right)
	if title := b.WindowTitle(); title != "옵션 - Eagle & Snake" {
		t.Errorf("the window is called %q", title)
	}
	b.Press(device.Back)
	for _, want := range []string{"일시 정지", "레벨 14", "석탑", "재도전"} {
		if !slices.Contains(b.Written(), want) {
			t.Errorf("%q is not on the screen", want)
		}
	}
	if level := b.game().session.Header().Options.Level; level != options.Level {
		t.Errorf("the level has become %q", level)
	}
	b.Close()

	b = openBooth(t, cli.Launch{DataDir: dir, Language: language.Chinese})
	b.Wait(1)
	if b.Words.Language != language.Chinese || b.Data.Settings().Language != language.Korean {
		t.Errorf("the flag gives %s, and leaves %s in the settings", b.Words.Language, b.Data.Settings().Language)
	}
}

func TestRetryKeepsAGamesRevisionAndOptions(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	spec := modes.KoreaCampaign.Spec(1)
	spec.Revision, spec.Options.Craft, spec.Options.Stage = 1, 3, 2
	b.games.Start(spec)
	b.Wait(10)
	b.Press(device.Pause, device.Retry)
	if got := screentest.Showing[*Screen](b.Booth).Recording(); got.Spec != spec || got.Result.Ticks != 0 {
		t.Errorf("retried as %+v", got.Header)
	}
}
