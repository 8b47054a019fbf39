package snake

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/testkit/seeded"
)

// inEachKind runs a test on a snake that heads left from (20, 20) with no fruit about, under each kind of rules.
func inEachKind(t *testing.T, test func(t *testing.T, straight func(length int) *Game)) {
	t.Helper()
	for name, kind := range map[string]Format{"classic": first.Classic.Format, "free": first.Free.Format, "garden": first.Race, "versus": first.Match} {
		t.Run(name, func(t *testing.T) {
			test(t, func(length int) *Game {
				level := NewLevel(Board{64, 48})
				level.Speed, level.Fruit, level.Length = 10, 0, length
				level.Set(Cell{20, 20}, StartTile(Left))
				rules := first.solo(level, kind)
				if kind == first.Match {
					level.Set(Cell{5, 40}, StartTile(Right))
					rules = first.MatchOn(level, []Seat{Person, Person}, Party{})
				}
				return begun(rules, 1)
			})
		})
	}
}

func TestClassicStepsEverySixthTick(t *testing.T) {
	g := New(first.ClassicRules(), 1)
	for tick := 1; tick <= 12; tick++ {
		g.Step(input.Frame{}, nil)
		if want := 20 - tick/6; g.head() != (Cell{want, 20}) {
			t.Fatalf("tick %d: head at %v, want x = %d", tick, g.head(), want)
		}
	}
}

func TestSpeedIsStepsASecond(t *testing.T) {
	for speed := 1; speed <= MaxSpeed; speed++ {
		level := mustParse(t, "..>......")
		level.Speed, level.Fruit = speed, 0
		g := New(first.RaceOn(level), 0)
		for range 3 * sim.TicksPerSecond {
			g.Step(input.Frame{}, nil)
		}
		if steps := g.Status().Steps; steps != 3*speed {
			t.Errorf("speed %d: %d steps in three seconds", speed, steps)
		}
	}
}

func TestAQuickUTurnLives(t *testing.T) {
	inEachKind(t, func(t *testing.T, straight func(int) *Game) {
		t.Helper()
		for name, presses := range map[string][]input.Buttons{
			"within one step": {input.Up, input.Left},
			"within one tick": {input.Up | input.Left},
		} {
			g := straight(5)
			g.playStep(input.Down)
			g.playStep(input.Right) // now heading right, at (21, 21)
			for range 6 {
				g.playStep()
			}
			g.playStep(presses...)
			g.playStep()
			if s := &g.Snakes[0]; !s.Alive() || s.Head() != (Cell{26, 20}) || s.Heading() != Left {
				t.Errorf("%s: head at %v, %+v", name, s.Head(), s.Death)
			}
		}
	})
}

func TestReversingOrRepeatingTheHeadingDoesNothing(t *testing.T) {
	inEachKind(t, func(t *testing.T, straight func(int) *Game) {
		t.Helper()
		pressed, untouched := straight(3), straight(3)
		pressed.playStep(input.Right, input.Left, input.Right)
		untouched.playStep()
		if pressed.Checksum() != untouched.Checksum() {
			t.Errorf("the snake is at %v", pressed.Snakes[0].Body)
		}
	})
}

func TestHammeredTurnsStopWithinTwoSteps(t *testing.T) {
	inEachKind(t, func(t *testing.T, straight func(int) *Game) {
		t.Helper()
		g := straight(3)
		hammer := []input.Buttons{input.Up, input.Left, input.Down, input.Left, input.Up}
		g.playStep(hammer...)
		g.playStep(append([]input.Buttons{0}, hammer...)...)
		g.playStep()
		g.playStep()
		s := &g.Snakes[0]
		heading := s.Heading()
		for range 5 {
			g.playStep()
			if s.Heading() != heading || !s.Alive() {
				t.Fatalf("still turning, or dead: %+v", s.Death)
			}
		}
	})
}

func TestCirclingASquare(t *testing.T) {
	inEachKind(t, func(t *testing.T, straight func(int) *Game) {
		t.Helper()
		for length, want := range map[int]Cause{4: Unhurt, 5: BitItself} {
			g := straight(length)
			for i := 0; i < 20 && g.Snakes[0].Alive(); i++ {
				g.playStep([]input.Buttons{input.Up, input.Right, input.Down, input.Left}[i%4])
			}
			if got := g.Snakes[0].Death.Cause; got != want {
				t.Errorf("length %d: cause of death %d, want %d", length, got, want)
			}
		}
	})
}

func TestAFatalStepWaitsForASavingTurn(t *testing.T) {
	const due = 6 // the tick of the step into the wall
	for _, kind := range []Format{first.Classic.Format, first.Free.Format, first.Race} {
		for late := range first.Race.GraceTicks + 3 {
			level := mustParse(t, "speed: 10\n.....\n..>#.\n.....")
			g := New(first.solo(level, kind), 1)
			for tick := 1; tick <= due+first.Race.GraceTicks+2 && g.Status().Steps == 0; tick++ {
				var in input.Frame
				if tick == due+late {
					in[0].Pressed = input.Up
				}
				g.Step(in, nil)
			}
			if want := late == 0 || kind != first.Classic.Format && late <= first.Race.GraceTicks; g.Snakes[0].Alive() != want {
				t.Errorf("kind %+v, %d ticks late: alive is %v", kind, late, !want)
			}
		}
	}
}

func TestASavingPressOverrulesATurnIntoAWall(t *testing.T) {
	g := New(first.RaceOn(mustParse(t, "speed: 10\n######\n..>...\n......")), 0)
	g.playStep(input.Up, 0, 0, 0, 0, 0, 0, input.Right)
	if s := &g.Snakes[0]; !s.Alive() || s.Head() != (Cell{3, 1}) {
		t.Errorf("at %v, %+v", s.Head(), s.Death)
	}
}

// tour visits every cell of a board of even height: leftwards along the top row,
// down the first column, then back up row by row.
func tour(b Board, c Cell) Direction {
	switch {
	case c.Y == 0 && c.X > 0:
		return Left
	case c.X == 0 && c.Y < b.Height-1:
		return Down
	case c.Y%2 == 1 && c.X < b.Width-1:
		return Right
	case c.Y%2 == 0 && c.X > 1:
		return Left
	}
	return Up
}

func TestFillingTheBoardWinsAndFruitLiesOnlyOnFreeCells(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		board := Board{rapid.IntRange(4, 8).Draw(t, "width"), 2 * rapid.IntRange(1, 3).Draw(t, "half height")}
		level := NewLevel(board)
		level.Goal, level.Speed, level.Walled, level.Fruit = MaxGoal, MaxSpeed, true, rapid.SampledFrom([]int{1, 5}).Draw(t, "fruit")
		level.Set(Cell{1, 0}, StartTile(Left))
		g := New(first.solo(level, rapid.SampledFrom([]Format{first.Classic.Format, first.Free.Format, first.Race}).Draw(t, "kind")), rapid.Uint64().Draw(t, "seed"))
		for range board.Cells() * board.Cells() {
			if g.Status().Over() {
				break
			}
			if free := board.Cells() - g.Status().Length; len(g.Fruit) != min(level.Fruit, free) ||
				slices.ContainsFunc(g.Fruit, func(f Fruit) bool { return g.Covered(f.Cell) }) {
				t.Fatalf("fruit at %v with the body on %v", g.Fruit, g.Snakes[0].Body)
			}
			g.playStep(tour(board, g.head()).Button())
		}
		if s := g.Status(); s.Outcome != sim.Won || s.Length != board.Cells() || !g.Rules.Chains && s.Score != 10*(s.Length-3) {
			t.Fatalf("ended with %+v", s)
		}
	})
}
