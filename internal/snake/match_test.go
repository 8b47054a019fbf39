package snake

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/testkit/seeded"
)

const smallArena = `speed: 60
grow: 2
fruit: 4
..>.....
.1....v.
........
....#...
.....w..
.^......
......1.
.....<..`

func people(n int) []Seat { return slices.Repeat([]Seat{Person}, n) }

func TestWhenSnakesMeet(t *testing.T) {
	type body struct {
		heading Direction
		cells   []Cell
		want    Cause
	}
	for name, c := range map[string]struct {
		snakes []body
		fruit  []Cell
	}{
		"a leaving tail is safe": {snakes: []body{
			{Right, []Cell{{4, 5}, {3, 5}, {2, 5}}, Unhurt}, {Up, []Cell{{5, 3}, {5, 4}, {5, 5}}, Unhurt}}},
		"the tail of one that eats is not": {fruit: []Cell{{5, 2}}, snakes: []body{
			{Right, []Cell{{4, 5}, {3, 5}, {2, 5}}, HitSnake}, {Up, []Cell{{5, 3}, {5, 4}, {5, 5}}, Unhurt}}},
		"of heads on one cell the longest lives": {fruit: []Cell{{5, 5}}, snakes: []body{
			{Right, []Cell{{4, 5}, {3, 5}, {2, 5}}, HeadOn}, {Left, []Cell{{6, 5}, {7, 5}, {8, 5}, {9, 5}}, Unhurt}}},
		"but only if strictly": {snakes: []body{
			{Right, []Cell{{4, 5}, {3, 5}, {2, 5}, {1, 5}}, HeadOn}, {Left, []Cell{{6, 5}, {7, 5}, {8, 5}, {9, 5}}, HeadOn},
			{Down, []Cell{{5, 4}, {5, 3}, {5, 2}}, HeadOn}}},
		"heads that swap both die": {snakes: []body{
			{Right, []Cell{{4, 5}, {3, 5}, {2, 5}}, HeadOn}, {Left, []Cell{{5, 5}, {6, 5}, {7, 5}, {8, 5}}, HeadOn}}},
	} {
		level := NewLevel(Board{12, 12})
		level.Fruit = 0
		for i := range c.snakes {
			level.Set(Cell{2, 8 + i}, StartTile(Right))
		}
		g := begun(first.MatchOn(level, people(len(c.snakes)), Party{}), 0)
		for seat, s := range c.snakes {
			g.put(seat, s.heading, s.cells...)
		}
		for _, at := range c.fruit {
			g.lay(Fruit{Cell: at, Kind: Persimmon}, nil)
		}
		g.playStep()
		for seat, s := range c.snakes {
			if got := g.Snakes[seat].Death.Cause; got != s.want {
				t.Errorf("%s: snake %d's cause of death is %d, want %d", name, seat, got, s.want)
			}
		}
	}
}

func TestTheOrderOfPlayersNeverMatters(t *testing.T) {
	level, clashes := mustParse(t, smallArena), 0
	seeded.Check(t, func(t *rapid.T) {
		n, seed := rapid.IntRange(2, 4).Draw(t, "snakes"), rapid.Uint64().Draw(t, "seed")
		order := rapid.Permutation([]int{0, 1, 2, 3}[:n]).Draw(t, "order")
		rules := first.MatchOn(level, people(n), Party{})
		if rapid.Bool().Draw(t, "party") {
			revision := SecondRevision()
			revision.Match.PickupEvery = 1
			rules = revision.MatchOn(level, people(n), Party{Switches: rapid.Map(rapid.Uint8Max(uint8(Immortal-1)), func(n uint8) Switches { return Switches(n) }).Draw(t, "switches")})
		}
		shuffled := *rules
		shuffled.Homes = nil
		for _, seat := range order {
			shuffled.Homes = append(shuffled.Homes, rules.Homes[seat])
		}
		a, b, rand := New(rules, seed), New(&shuffled, seed), sim.NewRand(seed)
		for !a.Status().Over() {
			in, reordered := a.wander(&rand), input.Frame{}
			for i, seat := range order {
				reordered[i] = in[seat]
			}
			a.Step(in, nil)
			b.Step(reordered, nil)
			for i, seat := range order {
				if a.Halt == Moving && !reflect.DeepEqual(a.Snakes[seat], b.Snakes[i]) || a.Snakes[seat].Death != b.Snakes[i].Death {
					t.Fatalf("tick %d: %+v in one order, %+v in the other", a.ticks, a.Snakes[seat], b.Snakes[i])
				}
				if a.Snakes[seat].Death.Cause == HeadOn {
					clashes++
				}
			}
			if !slices.Equal(a.Fruit, b.Fruit) || a.Status().Over() != b.Status().Over() {
				t.Fatalf("tick %d: fruit %v in one order, %v in the other", a.ticks, a.Fruit, b.Fruit)
			}
		}
	})
	if clashes == 0 {
		t.Error("no heads ever met, so the hard case went untried")
	}
}

func TestTheWaterEndsARoundOfSnakesThatOnlyCircle(t *testing.T) {
	level := NewLevel(Board{12, 12})
	level.Fruit = 0
	level.Set(Cell{5, 5}, StartTile(Right))
	level.Set(Cell{8, 8}, StartTile(Left))
	g := begun(first.MatchOn(level, people(2), Party{}), 0)
	for tick := 0; !g.Status().Over() && tick < 4*60*sim.TicksPerSecond; tick++ {
		var in input.Frame
		for seat := range g.Snakes {
			if g.Due() {
				in[seat].Pressed = g.Snakes[seat].Heading().Clockwise().Button()
			}
		}
		g.Step(in, nil)
	}
	if g.Status().Outcome != sim.Won || g.Round != first.Match.RoundsToWin || g.Snakes[1].Death.Cause != Drowned {
		t.Errorf("round %d: %+v, the outer snake %+v", g.Round, g.Status(), g.Snakes[1].Death)
	}
}

func TestAMatchOfDrawsEnds(t *testing.T) {
	g := New(first.MatchOn(mustParse(t, "..>.....<.."), people(2), Party{}), 0)
	g.Rules.Fruit, g.Fruit = 0, nil
	for tick := 0; !g.Status().Over() && tick < 100_000; tick++ {
		g.Step(input.Frame{}, nil)
	}
	if !g.Status().Over() || g.Leader() != Nobody || g.Round != first.Match.MaxRounds {
		t.Errorf("round %d: %+v", g.Round, g.Status())
	}
}

func TestARivalsDeathHaltsTheGardenAndItComesBack(t *testing.T) {
	g := bare(t, "speed: 10\n..>.................\n####################\n#..........<.......#\n####################")
	rival := &g.Snakes[1]
	for rival.Alive() {
		g.playStep()
	}
	died := g.Status()
	g.playStep()
	if g.Status().Ticks-died.Ticks != first.Tuning.MourningTicks+6 || !rival.Gone || g.Covered(rival.Head()) {
		t.Errorf("the next step came %d ticks later, with the rival %+v", g.Status().Ticks-died.Ticks, rival)
	}
	for steps := 0; !rival.Alive(); steps++ {
		g.playStep()
		if steps > 2*first.Tuning.RivalAwaySteps || g.Status().Over() {
			t.Fatalf("not back: %+v", g.Status())
		}
	}
}
