package solver_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/bot/solver"
)

// A game is the rules of snake, written apart from the solver so as to judge it.
type game struct {
	board snake.Board
	body  []snake.Cell // tail first
	fruit []snake.Cell
	taken []bool // by the body
	dice  *rand.Rand
}

// straight returns a body of three cells, head first.
func straight(tail snake.Cell, heading snake.Direction) []snake.Cell {
	return []snake.Cell{tail.Next(heading).Next(heading), tail.Next(heading), tail}
}

func centred(board snake.Board) []snake.Cell {
	return straight(snake.Cell{X: board.Width/2 - 3, Y: board.Height / 2}, snake.Right)
}

// fill has a solver play until the board is full, and returns the steps it took.
func fill(board snake.Board, body []snake.Cell, fruit int, seed uint64) (int, error) {
	s, err := solver.New(board, body)
	if err != nil {
		return 0, err
	}
	g := game{board: board, taken: make([]bool, board.Cells()), dice: rand.New(rand.NewPCG(seed, 0))}
	for _, c := range slices.Backward(body) {
		g.enter(c)
	}
	steps := 0
	for ; len(g.body) < board.Cells(); steps++ {
		if steps > board.Cells()*board.Cells() {
			return steps, fmt.Errorf("still %d cells long after %d steps", len(g.body), steps)
		}
		g.dropFruit(fruit)
		if err := g.step(s.Next(g.fruit)); err != nil {
			return steps, fmt.Errorf("step %d: %w", steps, err)
		}
	}
	return steps, nil
}

func (g *game) dropFruit(want int) {
	for len(g.fruit) < min(want, g.board.Cells()-len(g.body)) {
		c := snake.Cell{X: g.dice.IntN(g.board.Width), Y: g.dice.IntN(g.board.Height)}
		if !g.taken[g.board.Index(c)] && !slices.Contains(g.fruit, c) {
			g.fruit = append(g.fruit, c)
		}
	}
}

func (g *game) step(d snake.Direction) error {
	to := g.body[len(g.body)-1].Next(d)
	if i := slices.Index(g.fruit, to); i >= 0 {
		g.fruit = slices.Delete(g.fruit, i, i+1)
	} else {
		g.taken[g.board.Index(g.body[0])] = false
		g.body = g.body[1:]
	}
	if !g.board.Contains(to) || g.taken[g.board.Index(to)] {
		return fmt.Errorf("crashed at %v", to)
	}
	g.enter(to)
	return nil
}

func (g *game) enter(c snake.Cell) {
	g.body = append(g.body, c)
	g.taken[g.board.Index(c)] = true
}
