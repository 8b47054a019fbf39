package snake

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/testkit/seeded"
)

func TestWhatLiesAhead(t *testing.T) {
	for text, want := range map[string]struct {
		steps int
		head  Cell
		death Death
	}{
		"..>.":                      {2, Cell{0, 0}, Death{}},
		"#..>.":                     {2, Cell{4, 0}, Death{HitWall, Cell{0, 0}}},
		"..>1...\n...1...":          {2, Cell{4, 1}, Death{}},
		"..>~":                      {1, Cell{2, 0}, Death{Drowned, Cell{3, 0}}},
		"..>A.a":                    {1, Cell{2, 0}, Death{HitGate, Cell{3, 0}}},
		"..>aA.":                    {3, Cell{5, 0}, Death{}},
		"..>m.":                     {1, Cell{2, 0}, Death{Impaled, Cell{3, 0}}},
		"..>w.":                     {2, Cell{4, 0}, Death{}},
		"..>.......w.":              {8, Cell{9, 0}, Death{Impaled, Cell{10, 0}}},
		"#..>....-#":                {4, Cell{6, 0}, Death{Stung, Cell{7, 0}}},
		"...|...\n..>....\n#######": {4, Cell{6, 1}, Death{}}, // it crosses the body
	} {
		g := bare(t, text)
		for range want.steps {
			g.playStep()
		}
		if s := &g.Snakes[0]; s.Head() != want.head || s.Death != want.death {
			t.Errorf("%q: at %v, %+v; want %+v", text, s.Head(), s.Death, want)
		}
	}
}

func TestASnakeWithNoRoomBehindItGrowsOutOfItsStart(t *testing.T) {
	g := bare(t, "length: 4\n#>......#")
	for step, want := range []int{2, 3, 4, 4} {
		g.playStep()
		if g.Status().Length != want {
			t.Errorf("step %d: length %d, want %d", step+1, g.Status().Length, want)
		}
	}
}

func TestHornetsFlyClosedRounds(t *testing.T) {
	for text, want := range map[string]Hornet{
		"#.-.#\n..>..":           {{2, 0}, {3, 0}, {2, 0}, {1, 0}},
		".-.\n..>":               {{1, 0}, {2, 0}, {0, 0}},
		"#|#>\n###.":             {{1, 0}},
		".o..\n.#..\n....\n...>": {{1, 0}, {2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {0, 1}, {0, 0}},
	} {
		if got := Survey(mustParse(t, text)).Hornets[0]; !slices.Equal(got, want) {
			t.Errorf("%q: the round is %v, want %v", text, got, want)
		}
	}
}

func TestWhatEachFruitDoes(t *testing.T) {
	for kind, want := range map[FruitKind]struct{ length, score, ticks int }{
		Persimmon: {11, 10, 6}, Peach: {11, 50, 6}, Chili: {5, 10, 6}, Gourd: {11, 10, 9},
	} {
		g := bare(t, "speed: 10\nlength: 10\n.........>.........")
		g.lay(Fruit{Cell: Cell{10, 0}, Kind: kind}, nil)
		g.playStep()
		before := g.Status().Ticks
		g.playStep()
		if s := g.Status(); s.Length != want.length || s.Score != want.score || s.Ticks-before != want.ticks || g.Snakes[0].Eaten != 1 {
			t.Errorf("%s: %+v, and a step of %d ticks; want %+v", kind, s, s.Ticks-before, want)
		}
	}
}

func TestAFruitFadesAndAChainLapses(t *testing.T) {
	g := bare(t, "..>.................\n....................")
	g.lay(Fruit{Cell: Cell{0, 1}, Kind: Peach, Left: 5}, nil)
	for x := 3; x < 7; x++ {
		g.lay(Fruit{Cell: Cell{x, 0}, Kind: Persimmon}, nil)
	}
	for range 4 {
		g.playStep()
	}
	if s := &g.Snakes[0]; s.Score != 10+10+20+20 || s.Chain != 4 || len(g.Fruit) != 1 {
		t.Fatalf("after four quick bites: %+v, fruit %v", s, g.Fruit)
	}
	for step := 1; step <= g.Rules.ChainSteps(); step++ {
		g.playStep()
		if len(g.Fruit) != 0 || (g.Snakes[0].Chain == 0) != (step == g.Rules.ChainSteps()) {
			t.Errorf("%d steps on: a chain of %d, fruit %v", step, g.Snakes[0].Chain, g.Fruit)
		}
	}
}

func TestFruitKeepsOutOfSealedRoomsAndDeadEnds(t *testing.T) {
	ground := Survey(mustParse(t, `
		###########
		#..>..#...#
		#.....#...#
		#.1...#####
		###.###.1.#
		###.###...#
		###########`))
	for cell, want := range map[Cell]bool{{1, 1}: true, {8, 1}: false, {3, 4}: false, {3, 5}: false, {9, 5}: true, {2, 3}: false} {
		if ground.Fertile(cell, 0) != want {
			t.Errorf("%v: fertile is %v", cell, !want)
		}
	}
}

func TestFruitKeepsOutOfTheLaneThatTheSnakeStartsIn(t *testing.T) {
	ground := Survey(mustParse(t, "##########\n######...#\n#..>.....#\n##########"))
	for x := 1; x <= 8; x++ {
		if fertile := ground.Fertile(Cell{x, 2}, 0); fertile != (x >= 6) {
			t.Errorf("column %d: fertile is %v", x, fertile)
		}
	}
}

func TestFruitGoesOnWhoeverOpensAGateAndWhateverThatCloses(t *testing.T) {
	for name, text := range map[string]string{
		"a rival's key":         "#######\n#..>..#\n#.....#\n#######\n#..>a.#\n#######",
		"a lane with no return": "##########\n#######..#\n#..>.aA..#\n##########",
	} {
		g := New(first.RaceOn(mustParse(t, text)), 0)
		g.Open = g.Open.With(0)
		for range 20 {
			g.Fruit = nil
			g.ripen(nil)
			if len(g.Fruit) != 1 || !g.Rules.Fertile(g.Fruit[0].Cell, g.Open) {
				t.Fatalf("%s: the fruit is %v, and budding is %v", name, g.Fruit, g.Budding)
			}
		}
	}
}

func TestFruitBehindAGateWaitsForTheKey(t *testing.T) {
	g := New(first.RaceOn(mustParse(t, "goal: 2\n###########\n#..>*aA.*.#\n#.....A...#\n###########")), 0)
	g.playStep()
	for !g.Budding { // the sequence may come back to the first bed before it goes on
		g.Fruit = nil
		g.ripen(nil)
	}
	if g.Bud != (Cell{8, 1}) || len(g.Fruit) != 0 {
		t.Fatalf("bud at %v, fruit %v", g.Bud, g.Fruit)
	}
	for range 4 {
		g.playStep()
	}
	if g.Status().Outcome != sim.Won {
		t.Errorf("%+v, fruit %v", g.Status(), g.Fruit)
	}
}

func anyLevel(t *rapid.T) *Level {
	level := NewLevel(Board{rapid.IntRange(1, 12).Draw(t, "width"), rapid.IntRange(3, 10).Draw(t, "height")})
	level.Speed, level.Goal, level.Fruit = MaxSpeed, rapid.IntRange(1, 30).Draw(t, "goal"), rapid.IntRange(1, 4).Draw(t, "fruit")
	level.Extras, level.Seed = []FruitKind{Peach, Chili, Gourd}, rapid.IntRange(0, 99).Draw(t, "seed")
	rand := sim.NewRand(rapid.Uint64().Draw(t, "tiles"))
	for i := range level.Tiles {
		const signs = "..............................######~*wm-|oAB"
		level.Tiles[i] = Tile(signs[rand.Below(len(signs))])
	}
	cells := make([]int, level.Cells())
	for i := range cells {
		cells[i] = i
	}
	spots := rapid.Permutation(cells).Draw(t, "spots")
	pieces := []Tile{StartTile(Direction(rand.Below(4))), 'a', 'b'}
	if level.Cells() > 6 {
		pieces = append(pieces, '1', '1', '<')
	}
	for i, tile := range pieces {
		level.Tiles[spots[i]] = tile
	}
	return level
}

// flood returns the cells that a plain flood fill from the player reaches.
func (g *Game) flood() map[Cell]bool {
	reached := map[Cell]bool{}
	for queue := []Cell{g.Rules.Homes[0].Cell, g.head()}; len(queue) > 0; queue = queue[1:] {
		if c := queue[0]; !reached[c] && !g.Blocked(c) {
			reached[c] = true
			for _, d := range Directions() {
				queue = append(queue, g.Rules.Next(c, d))
			}
		}
	}
	return reached
}

// audit fails unless the game's bookkeeping is sound, and every fruit lies free and within reach.
func (g *Game) audit(t *rapid.T) {
	cover := make([]uint16, g.Rules.Cells())
	for _, s := range g.Snakes {
		for i, segment := range s.Body {
			if s.Gone {
				break
			}
			cover[g.Rules.Index(segment.Cell)]++
			if i > 0 && g.Rules.Next(segment.Cell, s.Body[i-1].In) != s.Body[i-1].Cell {
				t.Fatalf("tick %d: the body is broken: %v", g.ticks, s.Body)
			}
		}
	}
	if !slices.Equal(cover, g.cover) || slices.Max(cover) > 1 && !g.Rules.Switch.Has(Immortal) && g.Halt != Mourning {
		t.Fatalf("tick %d: the cover is %v, want %v and no overlap", g.ticks, g.cover, cover)
	}
	reached := g.flood()
	for i, fruit := range g.Fruit {
		if !reached[fruit.Cell] || g.Covered(fruit.Cell) || g.fruitAt(fruit.Cell) != i {
			t.Fatalf("tick %d: a %s at %v", g.ticks, fruit.Kind, fruit.Cell)
		}
	}
}

func TestOnAnyLevelFruitIsInReachAndFollowsTheSequence(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		rand := sim.NewRand(rapid.Uint64().Draw(t, "play"))
		g, next := New(first.RaceOn(anyLevel(t)), uint64(rand.Below(1000))), 0
		for !g.Status().Over() && g.ticks < 150 {
			g.audit(t)
			for ; next < g.places; next++ {
				if at := g.Rules.Place(next); g.Vacant(at) && g.Rules.Fertile(at, g.Open) {
					t.Fatalf("tick %d: place %d, %v, was passed over though free", g.ticks, next, at)
				}
			}
			g.Step(g.wander(&rand), nil)
		}
	})
}

func TestARaceIsTheSameWhateverTheSeed(t *testing.T) {
	rules := first.RaceOn(mustParse(t, "fruit: 3\n..>.................\n"))
	a, b := New(rules, 1), New(rules, 2)
	for range 300 {
		a.Step(input.Frame{}, nil)
		b.Step(input.Frame{}, nil)
	}
	if a.Checksum() != b.Checksum() || a.Snakes[0].Eaten == 0 {
		t.Errorf("%+v against %+v", a.Status(), b.Status())
	}
}

func TestStars(t *testing.T) {
	level := mustParse(t, "stars: 80, 60\n..>..")
	for ticks, want := range map[int]int{3600: 3, 3601: 2, 4800: 2, 4801: 1} {
		if got := level.Stars(ticks); got != want {
			t.Errorf("%d ticks earn %d stars, want %d", ticks, got, want)
		}
	}
}
