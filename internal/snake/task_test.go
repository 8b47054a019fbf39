package snake

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/testkit/seeded"
)

// yard returns a walled board of 20 by 16 with a start at 12,13, after some keys and with some signs added.
func yard(keys string, signs map[Cell]Tile) string {
	level := NewLevel(Board{20, 16})
	for i := range level.Tiles {
		if level.Ring(level.CellAt(i)) == 0 {
			level.Tiles[i] = Wall
		}
	}
	level.Set(Cell{12, 13}, StartTile(Right))
	for c, tile := range signs {
		level.Set(c, tile)
	}
	_, rows, _ := strings.Cut(level.Text(), "\n\n")
	return strings.ReplaceAll(keys, "; ", "\n") + "\n\n" + rows
}

// walk takes a step for each of the letters l, r, u and d.
func (g *Game) walk(letters string) {
	for _, letter := range letters {
		g.playStep(Direction(strings.IndexRune("lrud", letter)).Button())
	}
}

func TestARingCatchesWhatIsInsideOnceItTouchesItself(t *testing.T) {
	g := bare(t, yard("task: ring; length: 8; goal: 2; grow: 3", nil))
	g.Fruit = []Fruit{{Cell: Cell{12, 12}, Kind: Firefly}, {Cell: Cell{1, 1}, Kind: Firefly}}
	g.walk("ruull")
	if g.Done() != 0 {
		t.Fatal("an open ring caught one")
	}
	g.walk("d")
	if g.Done() != 1 || len(g.Fruit) != 1 || g.Snakes[0].Size() != 11 {
		t.Errorf("%d caught, %v left, and a size of %d", g.Done(), g.Fruit, g.Snakes[0].Size())
	}
}

func TestABiteOnlyScaresAFirefly(t *testing.T) {
	g := bare(t, yard("task: ring; length: 8", nil))
	g.Fruit = []Fruit{{Cell: Cell{13, 13}, Kind: Firefly}}
	g.walk("r")
	if s := &g.Snakes[0]; !s.Alive() || s.Size() != 8 || g.Done() != 0 || len(g.Fruit) != 0 {
		t.Errorf("%+v, with %v", s, g.Fruit)
	}
}

func TestOnlyTheLowestNumberIsRipe(t *testing.T) {
	g := bare(t, yard("task: order", nil))
	g.Fruit = []Fruit{{Cell: Cell{13, 13}, Kind: Persimmon, Number: 1}, {Cell: Cell{15, 13}, Kind: Persimmon, Number: 2}, {Cell: Cell{14, 13}, Kind: Persimmon, Number: 3}}
	g.walk("rr")
	if g.Done() != 1 || g.Snakes[0].Death.Cause != Soured {
		t.Errorf("%d eaten, and %+v", g.Done(), g.Snakes[0].Death)
	}
}

func TestTheBurrowTakesOnlyASnakeThatFits(t *testing.T) {
	g := bare(t, yard("task: exit; length: 9; goal: 4", map[Cell]Tile{{13, 13}: Burrow, {15, 13}: Burrow}))
	g.Fruit = []Fruit{{Cell: Cell{14, 13}, Kind: Chili}}
	g.walk("rr")
	if g.Status().Over() || !g.Fits() {
		t.Fatalf("%+v", g.Status())
	}
	g.walk("r")
	if g.Status().Outcome != sim.Won {
		t.Errorf("%+v", g.Status())
	}
}

func TestAChiliTakesFiveFromASnakeThatIsStillCoiledUp(t *testing.T) {
	g := bare(t, yard("task: exit; length: 999; goal: 4", map[Cell]Tile{{1, 1}: Burrow}))
	g.Fruit = []Fruit{{Cell: Cell{13, 13}, Kind: Chili}}
	g.walk("r")
	if size := g.Snakes[0].Size(); size != 994 {
		t.Errorf("its size is %d", size)
	}
}

func TestSurvivingGrowsTheSnakeAndFruitHurriesTheClock(t *testing.T) {
	g := bare(t, yard("task: survive; goal: 5; speed: 3; grow: 3", nil))
	g.walk("rrr")
	if g.Done() != 1 || g.Snakes[0].Size() != 4 {
		t.Fatalf("%d seconds, and a size of %d", g.Done(), g.Snakes[0].Size())
	}
	g.Fruit = []Fruit{{Cell: Cell{15, 12}, Kind: Persimmon}}
	g.walk("uuu")
	if g.Status().Outcome != sim.Won {
		t.Errorf("%d seconds", g.Done())
	}
}

func TestSetsOfMarksAreCoveredWholeAndInTurn(t *testing.T) {
	g := bare(t, yard("task: cover", map[Cell]Tile{{13, 13}: 'r', {14, 13}: 'p', {16, 13}: 'p'}))
	g.walk("rrr")
	if g.Done() != 0 {
		t.Fatal("half a set counts, or a later one")
	}
	g.walk("r")
	if g.Done() != 1 || !slices.Equal(g.Marks(), []Cell{{13, 13}}) || g.Status().Over() {
		t.Errorf("%d done, and then %v", g.Done(), g.Marks())
	}
}

func TestARivalIsTrappedOnlyBesideThePlayer(t *testing.T) {
	for head, want := range map[Cell]int{{12, 14}: 1, {3, 14}: 0} {
		g := bare(t, yard("task: trap; player: 2", map[Cell]Tile{{5, 2}: '>'}))
		g.put(1, Down, head)
		g.walk("r")
		if g.Snakes[1].Alive() || g.Done() != want {
			t.Errorf("a death at %v counts %d", head, g.Done())
		}
	}
}

func TestAStrikeKillsAHeadAndCutsABody(t *testing.T) {
	for x, want := range map[int]Snake{13: {Death: Death{Crushed, Cell{13, 13}}}, 8: {Body: make([]Segment, 5)}, 12: {Body: make([]Segment, 3)}} {
		g := bare(t, yard("task: toad; length: 9", map[Cell]Tile{{3, 3}: Lair}))
		g.mark(Shower, Around(Cell{x, 13}, 0), 1, 1)
		g.walk("r")
		if s := &g.Snakes[0]; s.Death != want.Death || s.Alive() && len(s.Body) != len(want.Body) {
			t.Errorf("a strike at %d leaves %d cells and %+v", x, len(s.Body), s.Death)
		}
	}
}

func TestTheCrabTripsOnlyOnAWholeWall(t *testing.T) {
	for head, want := range map[int]int{4: 1, 6: 0} {
		g := bare(t, yard("task: crab; goal: 9", map[Cell]Tile{{3, 3}: Lair}))
		g.put(0, Up, Cell{9, head + 1}, Cell{9, head + 2}, Cell{9, head + 3}, Cell{9, head + 4}, Cell{9, head + 5})
		g.Boss.Way = Right
		g.act(Rushing, Cell{17, 6}, 0, 9)
		g.mark(Rush, Between(Cell{9, 5}, Cell{9, 7}), 1, 3)
		if head == 6 {
			g.put(0, Down, Cell{9, 9}, Cell{9, 8}, Cell{9, 7}, Cell{9, 6}, Cell{8, 6})
		}
		g.playStep()
		if g.Done() != want || len(g.Snakes[0].Body) != 3+2*want {
			t.Errorf("%d blows, and %d cells left", g.Done(), len(g.Snakes[0].Body))
		}
	}
}

func TestAChargeEndsAtALanternOrAWall(t *testing.T) {
	g := bare(t, yard("task: boar", map[Cell]Tile{{3, 3}: Lair, {15, 4}: Lantern}))
	if course, lantern, smashes := g.Course(Cell{3, 3}, Cell{6, 3}); !smashes || lantern != (Cell{15, 4}) || course[len(course)-1] != (Cell{13, 3}) {
		t.Errorf("a charge to the right runs %v", course)
	}
	g.Rubble = []Cell{{15, 4}}
	if course, _, smashes := g.Course(Cell{3, 3}, Cell{6, 3}); smashes || course[len(course)-1] != (Cell{17, 3}) {
		t.Errorf("over rubble it runs %v", course)
	}
}

// Boards of any shape, with walls anywhere, are what players will make.
func TestOnAnyBoardEveryStrikeIsMarkedInTimeAndACloneKeepsStep(t *testing.T) {
	const warning = 8 // beats
	phases := map[int]bool{}
	seeded.Check(t, func(t *rapid.T) {
		level := NewLevel(Board{rapid.IntRange(7, 20).Draw(t, "width"), rapid.IntRange(7, 16).Draw(t, "height")})
		level.Task, level.Goal, level.Speed = rapid.SampledFrom(Bosses()).Draw(t, "boss"), 3, MaxSpeed
		for range rapid.IntRange(0, 30).Draw(t, "walls") {
			level.Tiles[rapid.IntRange(0, level.Cells()-1).Draw(t, "wall")] = Wall
		}
		for c := range Around(Cell{1, 1}, 1).Cells() {
			level.Set(c, Floor)
		}
		for c, tile := range map[Cell]Tile{{1, 1}: Lair, {5, 5}: '>', {4, 0}: Lantern, {5, 0}: Lantern, {6, 0}: Lantern} {
			level.Set(c, tile)
		}
		if level.Task == Eagle {
			level.Set(Cell{0, 6}, MarkTile(0))
		}
		g, dice := New(first.RaceOn(level), 0), sim.NewRand(rapid.Uint64().Draw(t, "seed"))
		g.feats = rapid.IntRange(0, 2).Draw(t, "blows")
		clone := g.Clone()
		for tick := 0; tick < 200 && !g.Status().Over(); tick++ {
			in := input.Frame{g.wander(&dice)[0]}
			g.Step(in, nil)
			clone.Step(in, nil)
			for _, strike := range g.Strikes {
				phases[g.Phase()] = true
				if strike.Kind != Bulk && strike.Lands-strike.Marked < warning {
					t.Fatalf("%+v", strike)
				}
			}
		}
		if g.Checksum() != clone.Checksum() {
			t.Fatal("the clone went its own way")
		}
	})
	if len(phases) != Phases {
		t.Errorf("strikes were seen only in the phases %v", phases)
	}
}

func TestALevelThatLacksWhatItsTaskNeedsSaysSo(t *testing.T) {
	for text, want := range map[string]string{
		"..>.E":                           "1:5: sign E needs a line such as task: exit",
		"task: exit\n..>..":               "1:7: task exit needs the sign E on the board",
		"task: exit\ngoal: 2\n..>.E":      "1:7: no snake is shorter than 3, so none fits this goal",
		"task: cover\n..>..":              "1:7: task cover needs the sign p on the board",
		"task: ring\n..>..":               "1:7: a ring round a firefly needs a length of 8 or more",
		"task: trap\n..>..":               "1:7: task trap needs a second start, for a rival",
		"task: toad\n..>..":               "1:7: task toad needs the sign ! on the board",
		"task: toad\n..>..!":              "2:6: a boss needs one sign !, with floor all round it",
		"task: boar\n..>.!.":              "1:7: task boar needs the sign @ on the board",
		"task: eagle\n.>p@!.":             "1:7: task eagle needs a lantern @ for every three of its goal",
		"task: puzzle\n..>wE":             "1:7: a puzzle has no clock, so it cannot have rivals, hornets, thorns or switches",
		"task: puzzle\n>E$$$$$$$$$$$$$":   "1:7: too many stones: a puzzle has at most 12",
		"task: puzzle\ngrow: 9\n..>****E": "1:7: too much fruit: a puzzle's snake grows to at most 32 cells",
		"switches: dark, poison\n..>..":   `1:11: switches has no "poison"; the choices are moving, swap, dark`,
	} {
		if _, err := Parse([]byte(text)); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
