package gardens_test

import (
	"fmt"
	"slices"
	"testing"
	"unicode/utf8"

	"eaglesnake/internal/gardens"
	"eaglesnake/internal/snake"
)

func eachLevel(t *testing.T, check func(t *testing.T, number int, level *snake.Level)) {
	t.Helper()
	for number := 1; number <= gardens.Levels; number++ {
		t.Run(fmt.Sprint("level", number), func(t *testing.T) { check(t, number, gardens.Level(number)) })
	}
}

func eachArena(t *testing.T, check func(t *testing.T, number int, arena *snake.Level)) {
	t.Helper()
	for number := 1; number <= gardens.Arenas; number++ {
		t.Run(fmt.Sprint("arena", number), func(t *testing.T) { check(t, number, gardens.Arena(number)) })
	}
}

func eachBoard(t *testing.T, check func(t *testing.T, ground *snake.Ground)) {
	t.Helper()
	survey := func(t *testing.T, _ int, level *snake.Level) { check(t, snake.Survey(level)) }
	eachLevel(t, survey)
	eachArena(t, survey)
}

func TestNamesAreUniqueAndWordsFitThePanel(t *testing.T) {
	taken := map[string]bool{}
	eachBoard(t, func(t *testing.T, g *snake.Ground) {
		if n := utf8.RuneCountInString(g.Name); n == 0 || n > 18 || taken[g.Name] {
			t.Errorf("the name is %q", g.Name)
		}
		if n := utf8.RuneCountInString(g.Hint); n == 0 || n > 70 {
			t.Errorf("the hint is %q", g.Hint)
		}
		taken[g.Name] = true
	})
}

func TestALevelIsKnownByItsText(t *testing.T) {
	eachLevel(t, func(t *testing.T, number int, level *snake.Level) {
		if got := gardens.Number(level.Text()); got != number {
			t.Errorf("it is taken for %d", got)
		}
		if level.Goal++; gardens.Number(level.Text()) != 0 {
			t.Error("an altered copy passes for it")
		}
	})
}

// lessons reports, by garden, whether the level has the thing which that garden brings in.
func lessons(level *snake.Level) []bool {
	has := func(is func(snake.Tile) bool) bool { return slices.ContainsFunc(level.Tiles, is) }
	return []bool{
		has(func(t snake.Tile) bool { return t == snake.Wall }),
		has(func(t snake.Tile) bool { _, portal := t.Portal(); return portal }),
		has(func(t snake.Tile) bool { _, gate := t.Gate(); return gate }),
		has(func(t snake.Tile) bool { return t.Hornet() || t.Thorny() }),
		level.CountStarts() > 1,
	}
}

func TestEachGardenBringsInItsOwnThingAndNoLaterOne(t *testing.T) {
	eachLevel(t, func(t *testing.T, number int, level *snake.Level) {
		garden, has := (number-1)/gardens.PerGarden, lessons(level)
		if want := snake.Gardens()[garden]; level.Garden != want {
			t.Errorf("its scenery is %s, not %s", level.Garden, want)
		}
		if !has[garden] || slices.Contains(has[garden+1:], true) {
			t.Errorf("of walls, portals, gates, hazards and rivals it has %v", has)
		}
	})
	if has := lessons(gardens.Level(gardens.Levels)); slices.Contains(has, false) {
		t.Errorf("the finale has only %v", has)
	}
}

func TestExtrasComeInOneAtATime(t *testing.T) {
	known := map[snake.FruitKind]bool{}
	eachLevel(t, func(t *testing.T, _ int, level *snake.Level) {
		before := len(known)
		for _, kind := range level.Extras {
			known[kind] = true
		}
		if len(known) > before+1 {
			t.Errorf("several of %v are new", level.Extras)
		}
	})
}
