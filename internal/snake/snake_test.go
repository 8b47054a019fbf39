package snake

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"eaglesnake/internal/input"
	"eaglesnake/internal/seeded"
	"eaglesnake/internal/sim"
)

// playStep plays the ticks of one step, pressing the given buttons in the first of them.
func (g *Game) playStep(presses ...input.Buttons) {
	for tick := range g.Rules.StepTicks {
		var in input.Frame
		if tick < len(presses) {
			in[0] = input.Player{Held: presses[tick], Pressed: presses[tick]}
		}
		g.Step(in, nil)
	}
}

func straight(length int) *Game {
	rules := Classic()
	rules.NoFruit, rules.Start = true, nil
	for i := range length {
		rules.Start = append(rules.Start, Cell{20 + i, 20})
	}
	return New(rules, 1)
}

func TestClassicStepsEverySixthTick(t *testing.T) {
	g := New(Classic(), 1)
	for tick := 1; tick <= 12; tick++ {
		g.Step(input.Frame{}, nil)
		if want := 20 - tick/6; g.Body[0] != (Cell{want, 20}) {
			t.Fatalf("tick %d: head at %v, want x = %d", tick, g.Body[0], want)
		}
	}
}

func TestAQuickUTurnLives(t *testing.T) {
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
		if g.Status().Over() || g.Body[0] != (Cell{26, 20}) || g.Heading() != Left {
			t.Errorf("%s: head at %v, %+v", name, g.Body[0], g.Status())
		}
	}
}

func TestReversingOrRepeatingTheHeadingDoesNothing(t *testing.T) {
	pressed, untouched := straight(3), straight(3)
	pressed.playStep(input.Right, input.Left, input.Right)
	untouched.playStep()
	if pressed.Checksum() != untouched.Checksum() {
		t.Errorf("the snake is at %v", pressed.Body)
	}
}

func TestHammeredTurnsStopWithinTwoSteps(t *testing.T) {
	g := straight(3)
	hammer := []input.Buttons{input.Up, input.Left, input.Down, input.Left, input.Up}
	g.playStep(hammer...)
	g.playStep(append([]input.Buttons{0}, hammer...)...)
	g.playStep()
	g.playStep()
	heading := g.Heading()
	for range 5 {
		if g.playStep(); g.Heading() != heading || g.Status().Over() {
			t.Fatalf("still turning, or dead: %+v", g.Status())
		}
	}
}

func TestCirclingASquare(t *testing.T) {
	for length, want := range map[int]sim.Outcome{4: sim.Playing, 5: sim.Lost} {
		g := straight(length)
		for range 5 {
			for _, turn := range []input.Buttons{input.Up, input.Right, input.Down, input.Left} {
				g.playStep(turn)
			}
		}
		if got := g.Status().Outcome; got != want {
			t.Errorf("length %d: outcome %q, want %q", length, got, want)
		}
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
		g := New(Rules{Board: board, StepTicks: 1, Start: []Cell{{1, 0}, {2, 0}, {3, 0}}}, rapid.Uint64().Draw(t, "seed"))
		for range board.Cells() * board.Cells() {
			if g.Status().Over() {
				break
			}
			if !g.HasFruit || !board.Contains(g.Fruit) || slices.Contains(g.Body, g.Fruit) {
				t.Fatalf("fruit at %v with the body on %v", g.Fruit, g.Body)
			}
			g.playStep(tour(board, g.Body[0]).Button())
		}
		if s := g.Status(); s.Outcome != sim.Won || s.Length != board.Cells() || s.Score != 10*(s.Length-3) || g.HasFruit {
			t.Fatalf("ended with %+v", s)
		}
	})
}

func TestFruitFallsEvenlyOnTheFreeCells(t *testing.T) {
	counts := map[Cell]int{}
	for seed := range uint64(9_000) {
		counts[New(Rules{Board: Board{4, 3}, StepTicks: 1, Start: []Cell{{1, 1}, {2, 1}, {3, 1}}}, seed).Fruit]++
	}
	for cell, n := range counts {
		if len(counts) != 9 || n < 880 || n > 1_120 {
			t.Errorf("%v, one of %d cells, had the fruit %d times in 9,000", cell, len(counts), n)
		}
	}
}
