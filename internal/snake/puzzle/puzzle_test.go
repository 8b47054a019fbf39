package puzzle

import (
	"slices"
	"strings"
	"testing"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

func lay(t *testing.T, rows string) *Board {
	t.Helper()
	level, err := snake.Parse([]byte("task: puzzle\n" + strings.ReplaceAll(rows, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return Lay(level)
}

// press plays a tick for each letter: l, r, u and d move, z undoes, x restarts and h asks for a hint.
func (g *Game) press(letters string) {
	for _, letter := range letters {
		button := [...]input.Buttons{input.Left, input.Right, input.Up, input.Down, Undo, Restart, Hint}[strings.IndexRune("lrudzxh", letter)]
		g.Step(input.Frame{input.Player{}.Hold(button)}, nil)
	}
}

func TestWhichMovesCanBeMade(t *testing.T) {
	for _, c := range []struct {
		name, board, moves string
		made               int
	}{
		{"not backwards or into a wall", "#..>.#E", "lrr", 1},
		{"a stone goes as far as there is room", "#..>$..#E", "rrr", 2},
		{"not two stones", "#..>$$..#E", "r", 0},
		{"not a stone onto fruit", "#..>$*.#E", "r", 0},
		{"not a stone into the burrow", "#..>$E#", "r", 0},
		{"a stone crosses the edge", ".#E..>$", "rr", 1},
		{"a gate is open while the tail is on its plate", "#..>a..A#E", "rrrr", 4},
		{"and not after", "#..>a...A#E", "rrrrr", 4},
		{"fruit makes the snake reach", "#..>a.*.A#E", "rrrrr", 5},
		{"every plate must be held", "#..>aA#aE", "rr", 1},
		{"a stone holds a plate", "#..>$a# ###.### #E..A.#", "r", 1},
		{"the head may follow the tail", "###### #.*>.# #....# #E####", "dlu", 3},
		{"a stone goes through a portal", "#..>$1#1..#E", "rrrr", 3},
		{"a body blocks both ends of a portal", "#..>1#1.# ######..# E########", "rrdlu", 5},
	} {
		g := New(lay(t, c.board))
		g.press(c.moves)
		if g.Now.Moves != c.made {
			t.Errorf("%s: %d moves were made, want %d", c.name, g.Now.Moves, c.made)
		}
	}
}

func TestUndoGoesAllTheWayBackAndARestartCanBeUndone(t *testing.T) {
	g := New(lay(t, "#..>*$...#E"))
	g.press("rrr")
	furthest, clone := g.Now, g.Clone()
	g.press("x")
	if g.Now.Position != g.Board.Start || g.Now.Moves != 0 {
		t.Errorf("a restart leaves %+v", g.Now)
	}
	g.press("z")
	if g.Now != furthest {
		t.Errorf("undoing it leaves %+v", g.Now)
	}
	held := input.Player{}.Hold(Undo)
	for range sim.TicksPerSecond {
		g.Step(input.Frame{held}, nil)
		held = held.Hold(Undo)
	}
	if g.Now.Position != g.Board.Start || clone.Status().Steps != 3 {
		t.Errorf("holding undo leaves %+v, and its clone has %d moves", g.Now, clone.Status().Steps)
	}
}

func TestStarsAndScoreFollowMovesAndHints(t *testing.T) {
	for _, c := range []struct {
		moves        string
		stars, score int
	}{{"rrrr", 3, 1000}, {"rzrrrr", 3, 1000}, {"hhrhrrr", 2, 950}, {"drurrr", 2, 666}, {"ddruurrr", 1, 500}} {
		g := New(lay(t, "goal:4 ######### #..>.*.E# #.......# #.......# #########"))
		g.press(c.moves)
		if status := g.Status(); status.Outcome != sim.Won || g.Stars() != c.stars || status.Score != c.score {
			t.Errorf("%s: %d stars and %+v", c.moves, g.Stars(), status)
		}
	}
}

func TestTheSearchKnowsALostPositionAndItsOwnLimit(t *testing.T) {
	vast := strings.Repeat(strings.Repeat(".", 20)+" ", 20) + "..>..$..$..$..$..### .................#E# .................###"
	for rows, want := range map[string]Verdict{"#..>.E#": Solvable, "#*..>.E#": Lost, vast: TooDeep} {
		board := lay(t, rows)
		if _, got := board.Solve(board.Start); got != want {
			t.Errorf("%s: the verdict is %d, want %d", rows, got, want)
		}
	}
}

func TestEveryPuzzleHasItsParAndNeedsItsTrickAndAllItsPieces(t *testing.T) {
	var pars []int
	for i, trick := range tricks() {
		board := Lay(gardens.Puzzle(i + 1))
		game := New(board)
		for solver := NewSolver(game); len(solver.moves) > 0; {
			game.Step(solver.Next(), nil)
		}
		fewest := fewestWithout(board, when(func(move) bool { return false }))
		if game.Status().Outcome != sim.Won || game.Now.Moves != board.Par() || fewest != board.Par() {
			t.Errorf("%s: par is %d, the solver takes %d and a second search %d", board.Name, board.Par(), game.Now.Moves, fewest)
		}
		if moves := fewestWithout(board, trick); moves != 0 {
			t.Errorf("%s: without its trick it takes %d", board.Name, moves)
		}
		if idle := idlePieces(board.Level, board.Par()); idle != nil {
			t.Errorf("%s: the pieces at %v play no part", board.Name, idle)
		}
		pars = append(pars, board.Par())
	}
	sum := func(pars []int) (n int) {
		for _, par := range pars {
			n += par
		}
		return n
	}
	if chapters := slices.Collect(slices.Chunk(pars, 10)); len(pars) != gardens.Puzzles || sum(chapters[3]) < 2*sum(chapters[0]) {
		t.Errorf("the pars are %v", chapters)
	}
}
