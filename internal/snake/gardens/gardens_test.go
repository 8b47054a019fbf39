package gardens_test

import (
	"slices"
	"testing"
	"unicode/utf8"

	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

func numbered(count int, load func(number int) *snake.Level) (all []*snake.Ground) {
	for number := 1; number <= count; number++ {
		all = append(all, snake.Survey(load(number)))
	}
	return all
}

func levels() []*snake.Ground { return numbered(gardens.Levels, gardens.Level) }
func arenas() []*snake.Ground { return numbered(gardens.Arenas, gardens.Arena) }
func boards() []*snake.Ground { return append(levels(), arenas()...) }

func TestNamesAreUniqueAndWordsFitThePanel(t *testing.T) {
	taken := map[string]bool{}
	for _, g := range append(boards(), numbered(gardens.Puzzles, gardens.Puzzle)...) {
		if n := utf8.RuneCountInString(g.Name); n == 0 || n > 18 || taken[g.Name] {
			t.Errorf("%s: the name is %q", g.Name, g.Name)
		}
		if n := utf8.RuneCountInString(g.Hint); n == 0 || n > 70 {
			t.Errorf("%s: the hint is %q", g.Name, g.Hint)
		}
		taken[g.Name] = true
	}
}

func TestALevelIsKnownByItsText(t *testing.T) {
	for i, g := range levels() {
		if got := gardens.Number(g.Level); got != i+1 {
			t.Errorf("%s: it is taken for %d", g.Name, got)
		}
		g.Goal++
		if gardens.Number(g.Level) != 0 {
			t.Errorf("%s: an altered copy passes for it", g.Name)
		}
	}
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
	for i, g := range levels() {
		garden, has := gardens.Place(i+1)/gardens.PerGarden, lessons(g.Level)
		if want := snake.Gardens()[garden]; g.Garden != want {
			t.Errorf("%s: its scenery is %s, not %s", g.Name, g.Garden, want)
		}
		if !has[garden] && i < gardens.Numbered || slices.Contains(has[garden+1:], true) {
			t.Errorf("%s: of walls, portals, gates, hazards and rivals it has %v", g.Name, has)
		}
	}
	if has := lessons(gardens.Level(gardens.Numbered)); slices.Contains(has, false) {
		t.Errorf("the finale has only %v", has)
	}
}

func TestExtrasComeInOneAtATime(t *testing.T) {
	known := map[snake.FruitKind]bool{}
	for _, g := range levels() {
		before := len(known)
		for _, kind := range g.Extras {
			known[kind] = true
		}
		if len(known) > before+1 {
			t.Errorf("%s: several of %v are new", g.Name, g.Extras)
		}
	}
}

func TestThePathHasEveryLevelOnceAndEachGardenEndsWithItsBoss(t *testing.T) {
	path := gardens.Path()
	if sorted := slices.Sorted(slices.Values(path)); len(slices.Compact(sorted)) != gardens.Levels || sorted[0] != 1 || sorted[gardens.Levels-1] != gardens.Levels {
		t.Fatalf("the path is %v", path)
	}
	tasks, switches := map[snake.Task]bool{}, snake.Switches(0)
	for place, number := range path {
		level := gardens.Level(number)
		tasks[level.Task], switches = true, switches|level.Switches
		if last := place%gardens.PerGarden == gardens.PerGarden-1; last != level.Task.Boss() || last && level.Task != snake.Bosses()[place/gardens.PerGarden] {
			t.Errorf("%s: its task is %s", level.Name, level.Task)
		}
	}
	if len(tasks) != len(snake.Tasks())-1 || switches != snake.MovingFruit|snake.Swapping|snake.Darkness {
		t.Errorf("the levels have the tasks %v and the switches %v", tasks, switches)
	}
}
