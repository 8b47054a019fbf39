package menus

import (
	"slices"
	"testing"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/screen/screentest"
	"eaglesnake/internal/cli"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/input"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/store"
)

// On the map of thirty levels, a win opened the next two.
func TestWhatWasOpenAmongTheFirstThirtyStaysOpen(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	for won := 1; won <= gardens.Numbered; won++ {
		b.Data.Award(modes.SnakeGarden, won, 1)
		for number := 1; number <= gardens.Numbered; number++ {
			if open := b.menus.unlocked(number); open != (number <= won+2) {
				t.Fatalf("with %d won, level %d is open: %t", won, number, open)
			}
		}
	}
	if next := b.menus.frontier(modes.SnakeGarden); next != 31 || !b.menus.unlocked(60) {
		t.Errorf("the map opens on %d", next)
	}
}

func TestSolvingAPuzzleOpensOneMore(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.menus.Chapters(modes.SnakePuzzle.With(modes.Options{}))
	b.Press(device.Confirm)
	b.PlayAs(modes.Solver)
	if stars := b.Data.Stars(modes.SnakePuzzle, 1); stars != 3 || b.Data.Stars(modes.SnakeGarden, 1) != 0 || b.menus.levelsOpen(modes.SnakePuzzle) != 6 {
		t.Errorf("%d stars, and %d puzzles open", stars, b.menus.levelsOpen(modes.SnakePuzzle))
	}
}

func TestPeopleAreSeatedAsTheyJoinWithASnakeEach(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	b.menus.Versus(modes.SnakeVersus.With(modes.Options{}))
	b.Press(device.Left, device.Confirm)
	j := screentest.Showing[*joining](b.Booth)
	for _, owner := range []controls.Owner{3, 0, 2} {
		j.press(owner, input.Up, false)
	}
	j.press(3, input.Right, false) // past the two snakes that are taken
	j.press(2, input.Down, false)
	b.Press(device.Confirm, device.Right, device.Confirm)
	o := b.Recording().Options
	if want := (snake.Guests{{Breed: 4, Controls: 4}, {Controls: 1}, {}, {Breed: 1}}); o.Seats != (modes.Seats{snake.Person, snake.Person}) || o.Party.Guests != want {
		t.Errorf("the match has %v and %+v", o.Seats, o.Party.Guests)
	}
}

func TestArenasRotateThroughThePlayersOwn(t *testing.T) {
	b := openBooth(t, cli.Launch{})
	screentest.WriteText(t, b.LevelPath("lone"), "name: Lone\n\n#..>....#")
	screentest.WriteText(t, b.LevelPath("pair"), "name: Pair\n\n#..>......<..#")
	b.ChangeSettings(func(s *store.Settings) { s.Arena, s.ArenasRotate, s.Party.Rounds = gardens.Arenas, true, 1 })
	b.menus.Versus(modes.SnakeVersus.With(modes.Options{}))
	v := screentest.Showing[*versus](b.Booth)
	b.Await("the shelf", func() bool { return !v.scan.Busy() })
	var played []string
	for range 3 {
		b.Press(device.Confirm)
		played = append(played, b.Recording().Options.Level.Read().Name)
		b.Until(func() bool {
			return b.WindowTitle() == "Greedy Snake (game over) – Eagle & Snake" || slices.Contains(b.Written(), "Next match")
		})
		b.Wait(60)
	}
	if want := []string{"Ice Rink", "Pair", "Moonlit Square"}; !slices.Equal(played, want) {
		t.Errorf("played %v", played)
	}
}
