package puzzle

import (
	"context"
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

// Budget is the most positions that a search looks at.
const Budget = 150_000

// Verdict is what a search finds.
type Verdict uint8

// The verdicts.
const (
	Solvable Verdict = iota
	Lost             // no position that can be reached is solved
	TooDeep          // the Budget ran out first
)

// Solve returns the fewest moves that solve the puzzle from a position. It searches breadth first, so there are none fewer.
func (b *Board) Solve(from Position) ([]snake.Direction, Verdict) {
	return b.Search(context.Background(), from)
}

// Search is Solve, but gives up when a context ends.
func (b *Board) Search(ctx context.Context, from Position) ([]snake.Direction, Verdict) {
	type node struct {
		Position
		parent int
	}
	nodes, seen := []node{{Position: from}}, map[Position]bool{from: true}
	for i := 0; i < len(nodes); i++ { //nolint:intrange // the list grows as it is walked
		if b.Solved(&nodes[i].Position) {
			var moves []snake.Direction
			for ; i > 0; i = nodes[i].parent {
				moves = append(moves, b.Head(&nodes[i].Position).In)
			}
			slices.Reverse(moves)
			return moves, Solvable
		}
		if len(nodes) > Budget || i%64 == 0 && ctx.Err() != nil {
			return nil, TooDeep
		}
		for _, d := range snake.Directions() {
			if next, ok := b.Try(&nodes[i].Position, d); ok && !seen[next] {
				nodes, seen[next] = append(nodes, node{next, i}), true
			}
		}
	}
	return nil, Lost
}

// Solver is the bot that plays a shortest solution, slowly enough to be followed. Where it finds none, it presses nothing.
type Solver struct {
	game  *Game
	moves []snake.Direction
}

// NewSolver seats one at a game.
func NewSolver(game *Game) *Solver {
	moves, _ := game.Board.Solve(game.Now.Position)
	return &Solver{game, moves}
}

// Next implements sim.Bot.
func (s *Solver) Next() (in input.Frame) {
	const ticksPerMove = 15
	if len(s.moves) > 0 && s.game.ticks%ticksPerMove == ticksPerMove-1 {
		in[0], s.moves = input.Player{}.Hold(s.moves[0].Button()), s.moves[1:]
	}
	return in
}
