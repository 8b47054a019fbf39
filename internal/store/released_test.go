package store

import (
	"image"
	"os"
	"reflect"
	"slices"
	"testing"

	"eaglesnake/internal/deeds"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/run"
	"eaglesnake/internal/snake"
)

// The folder in testdata was saved by version 0.1.0. It must open whole in every later one, so it is never saved again.
func TestTheFirstReleasesFolderOpensWhole(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/release1")))
	s, notices := reopen(dir)
	if notices != "" {
		t.Errorf("notices: %s", notices)
	}

	want := defaultSettings()
	want.Look, want.Mute, want.MusicVolume, want.EffectsVolume, want.Language = Retro, true, 30, 90, "ko"
	want.Fullscreen, want.Window, want.Vsync, want.Rotation, want.Quality, want.FrameRate = true, image.Pt(900, 700), false, RotatedLeft, LowQuality, true
	want.Aids, want.GameSpeed, want.Initials = Aids{true, true, true, true}, 80, "ABC"
	want.Difficulty, want.Craft, want.Partner = shooter.Hard, 2, 3
	want.Free = snake.FreePlay{Board: snake.Board{Width: 30, Height: 18}, Speed: 4, Fruit: 5, Switches: snake.Wrapping | snake.Poison}
	want.Seats, want.Arena = modes.Seats{snake.Person, snake.Hard, snake.Person}, 4
	got := s.Settings()
	got.strangers = nil
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the settings are %+v, want %+v", got, want)
	}
	if s.Controls().DeadZone != 15 || s.Stars(modes.SnakeGarden, 1) != 3 || s.Reached() != (shooter.Checkpoint{Stage: 2, Section: 5, Phase: 1}) {
		t.Errorf("a dead zone of %v, %d stars, and the campaign at %+v", s.Controls().DeadZone, s.Stars(modes.SnakeGarden, 1), s.Reached())
	}
	for i, craft := range deeds.Prizes(deeds.Aircraft) { // the fourth is for the stage that was cleared
		if s.Unlocked(craft) != (i < 4) {
			t.Errorf("aircraft %d is unlocked: %v", i+1, s.Unlocked(craft))
		}
	}
	if levels := s.Shelf().Scan(nil); len(levels) != 1 || levels[0].Level == nil || levels[0].Level.Goal != 12 {
		t.Errorf("the levels are %+v", levels)
	}

	if len(s.Replays()) != 1 {
		t.Fatalf("the replays are %+v", s.Replays())
	}
	game, err := s.LoadReplay(s.Replays()[0].Name)
	check(t, err)
	check(t, run.Verify(game))
	if top := s.TopTen(game.Table()); len(top) != 1 || top[0] != RecordOf(s.Replays()[0].Name, game.Header, "ABC") {
		t.Errorf("the records of %s are %+v", game.Table(), top)
	}
}

// This one was saved by version 0.2.0, and has what that added.
func TestTheSecondReleasesFolderOpensWhole(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS("testdata/release2")))
	s, notices := reopen(dir)
	if notices != "" {
		t.Errorf("notices: %s", notices)
	}

	want := defaultSettings()
	want.Radio, want.UnlockAll, want.Wardrobe, want.Craft, want.Partner = false, true, Wardrobe{2, 3, 4}, 6, 5
	want.Garden, want.Arena, want.ArenasRotate = "lotus", 9, true
	want.Party = snake.Party{Rounds: 5, Speed: 3, Teams: true, Switches: snake.Wrapping, NoPickups: true}
	want.Seats = modes.Seats{snake.Person, snake.Easy, snake.Person, snake.Hard}
	want.Name, want.Relay, want.InputDelay = "독수리", "https://relay.example.org", 4
	got := s.Settings()
	got.strangers = nil
	if !reflect.DeepEqual(got, want) {
		t.Errorf("the settings are %+v, want %+v", got, want)
	}
	if stars := [...]int{s.Stars(modes.SnakeGarden, 60), s.Stars(modes.SnakePuzzle, 40), s.Stars(modes.KoreaMission, 12)}; stars != [...]int{2, 3, 1} {
		t.Errorf("the stars are %v", stars)
	}
	if earned := slices.DeleteFunc(deeds.All(), func(d deeds.Deed) bool { return !s.Earned(d.ID) }); len(earned) != 40 {
		t.Errorf("%d achievements are earned", len(earned))
	}
	if s.Figures()[deeds.Kills] != 1234 || s.ReachedIn(7) != (shooter.Checkpoint{Stage: 7, Section: 3, Phase: 1}) {
		t.Errorf("the figures are %v, and stage 7 is at %+v", s.Figures(), s.ReachedIn(7))
	}
	if levels := s.Shelf().Scan(nil); len(levels) != 1 || levels[0].Level == nil {
		t.Errorf("the levels are %+v", levels)
	}

	if len(s.Replays()) != 1 || !s.Replays()[0].Pinned {
		t.Fatalf("the replays are %+v", s.Replays())
	}
	game, err := s.LoadReplay(s.Replays()[0].Name)
	check(t, err)
	check(t, run.Verify(game))
	if top := s.TopTen(game.Table()); len(top) != 1 || top[0] != RecordOf(s.Replays()[0].Name, game.Header, "ABC") || s.StageBests(game.Table())[1] != 1250000 {
		t.Errorf("the records of %s are %+v, and by stage %v", game.Table(), top, s.StageBests(game.Table()))
	}
}
