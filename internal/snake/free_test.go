package snake

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/testkit/seeded"
)

func freeGame(side int, switches Switches) *Game {
	return New(first.FreeRules(FreePlay{Board: Board{side, side}, Speed: 5, Fruit: 1, Switches: switches}), 1)
}

// feed lays the one fruit straight ahead, and eats it.
func (g *Game) feed() {
	g.Fruit = slices.DeleteFunc(g.Fruit, func(f Fruit) bool { return f.Kind == Persimmon })
	g.lay(Fruit{Cell: g.Rules.Next(g.head(), g.Snakes[0].Heading()), Kind: Persimmon}, nil)
	g.playStep()
}

func TestEveryMixOfSwitchesStaysSound(t *testing.T) {
	bites := 0
	seeded.Check(t, func(t *rapid.T) {
		rand := sim.NewRand(rapid.Uint64().Draw(t, "play"))
		play := FreePlay{
			Board: Board{rapid.IntRange(6, 12).Draw(t, "width"), rapid.IntRange(6, 12).Draw(t, "height")},
			Speed: 5, Fruit: rapid.SampledFrom(first.Free.Fruit).Draw(t, "fruit"), Switches: Switches(rand.Below(256)),
		}
		g := New(first.FreeRules(play), rapid.Uint64().Draw(t, "seed"))
		for !g.Status().Over() && g.ticks < 900 {
			steps := g.steps
			g.Step(g.wander(&rand), nil)
			if g.steps == steps {
				continue
			}
			g.audit(t)
			if open := len(g.flood()); open != g.Rules.Cells()-len(g.Boulders) {
				t.Fatalf("the boulders at %v leave %d cells in reach", g.Boulders, open)
			}
			if g.count(Persimmon) == 0 && !g.Status().Over() && g.Status().Length+g.count(Toadstool) < g.Room() {
				t.Fatalf("there is no fruit, at a length of %d", g.Status().Length)
			}
		}
		bites += g.Snakes[0].Eaten
		if play.Switches.Has(Immortal) && g.Status().Outcome == sim.Lost {
			t.Fatalf("an immortal snake died: %+v", g.Snakes[0].Death)
		}
	})
	if bites < 500 {
		t.Errorf("only %d bites were tried", bites)
	}
}

func TestSwappingMakesTheTailTheHead(t *testing.T) {
	g := freeGame(12, Swapping) // the head is at (5, 6)
	g.feed()
	if s := &g.Snakes[0]; s.Head() != (Cell{3, 6}) || s.Heading() != Left || len(s.Body) != 4 || g.Halt != Turning {
		t.Errorf("%+v", s)
	}
}

func TestABoulderRisesAtEveryOtherBite(t *testing.T) {
	g := freeGame(30, GrowingWalls)
	for bite, want := range []int{1, 1, 2, 2, 3} {
		g.feed()
		if len(g.Boulders) != want || !g.Blocked(g.Boulders[want-1]) {
			t.Errorf("bite %d: boulders at %v", bite+1, g.Boulders)
		}
	}
}

func TestAToadstoolKillsAllButTheImmortal(t *testing.T) {
	for switches, want := range map[Switches]Cause{Poison: Poisoned, Poison | Immortal: Unhurt} {
		g := freeGame(30, switches)
		g.feed()
		if g.count(Toadstool) != 1 {
			t.Fatalf("after a bite the fruit is %v", g.Fruit)
		}
		g.Fruit = []Fruit{{Cell: g.head().Next(Right), Kind: Toadstool}}
		g.playStep()
		if g.Snakes[0].Death.Cause != want || want == Unhurt && g.Status().Length != 3 {
			t.Errorf("%v: %+v", switches, g.Snakes[0])
		}
	}
}

func TestMovingFruitMovesEveryThirdStep(t *testing.T) {
	g := freeGame(30, MovingFruit)
	for step := 1; step <= 9; step++ {
		before := g.Fruit[0].Cell
		g.playStep()
		if (before.Distance(g.Fruit[0].Cell) == 2) != (step%first.Tuning.DriftBeats == 0) {
			t.Errorf("step %d: from %v to %v", step, before, g.Fruit[0].Cell)
		}
	}
}

func TestAnImmortalSnakeWaitsAtAWallUntilTurnedOrRetired(t *testing.T) {
	g := freeGame(6, Immortal)
	for range 6 {
		g.playStep()
	}
	g.playStep(input.Up)
	if g.head() != (Cell{5, 2}) || g.Status().Over() {
		t.Fatalf("at %v, %+v", g.head(), g.Status())
	}
	g.playStep(input.Right)
	if g.head() != (Cell{5, 1}) {
		t.Errorf("a turn into the wall left it at %v", g.head())
	}
	g.playStep(input.Start)
	if !g.Status().Over() {
		t.Error("it did not retire")
	}
}

func TestToadstoolsLeaveRoomToFillTheBoard(t *testing.T) {
	g := New(first.FreeRules(FreePlay{Board: Board{8, 8}, Speed: 5, Fruit: 3, Switches: Poison | Immortal}), 1)
	g.put(0, Left, Cell{1, 0}, Cell{2, 0}, Cell{3, 0})
	g.Fruit, g.Snakes[0].Growth = nil, 45
	g.lay(Fruit{Cell: Cell{6, 1}, Kind: Toadstool}, nil)
	for steps := 0; !g.Status().Over() && steps < 2000; steps++ {
		g.playStep(tour(g.Rules.Board, g.head()).Button())
	}
	if g.Status().Outcome != sim.Won || g.count(Toadstool) != 0 {
		t.Errorf("%+v, fruit %v", g.Status(), g.Fruit)
	}
}

func TestFruitFallsEvenlyOnTheFreeCells(t *testing.T) {
	counts, rules := map[Cell]int{}, first.solo(mustParse(t, "....\n.<..\n...."), first.Classic.Format)
	for seed := range uint64(9_000) {
		counts[New(rules, seed).Fruit[0].Cell]++
	}
	for cell, n := range counts {
		if len(counts) != 9 || n < 880 || n > 1_120 {
			t.Errorf("%v, one of %d cells, had the fruit %d times in 9,000", cell, len(counts), n)
		}
	}
}

func TestNoObstacleComesBesideTheHeadAcrossAnOpenEdge(t *testing.T) {
	free := FreePlay{Board: Board{12, 12}, Speed: 1, Fruit: 1, Switches: Wrapping | GrowingWalls}
	g := New(NewestRevision().FreeRules(free), 1)
	for g.head().X != free.Board.Width-1 {
		g.playStep()
	}
	beside, far := Cell{0, g.head().Y + 1}, Cell{2, g.head().Y + 2}
	g.Fruit = nil
	if g.isolated(beside) || !g.isolated(far) {
		t.Errorf("with the head at %v, %v may have one: %v; and %v: %v", g.head(), beside, g.isolated(beside), far, g.isolated(far))
	}
}

func TestEverySurpriseIsAGameThatIsOfferedAndCanEnd(t *testing.T) {
	seen := map[FreePlay]bool{}
	for seed := range uint64(365) {
		f := Surprise(20270101 + seed)
		if err := NewestRevision().Free.Check(f); err != nil || f.Switches == 0 || f.Switches.Has(Immortal) {
			t.Errorf("%+v: %v", f, err)
		}
		seen[f] = true
	}
	if len(seen) < 350 {
		t.Errorf("a year has only %d different games", len(seen))
	}
}
