// Package solver plays a snake that fills an empty walled board of even sides.
//
// It keeps to one-way streets, on which it cannot be trapped, and cuts free cells off only when
// the tail will soon free them. Within those rules it looks for a short route that leaves the
// next fruit near, wherever that may fall.
package solver

import (
	"errors"
	"fmt"
	"slices"

	"eaglesnake/internal/snake"
)

const startLength = 3

// Solver steers one snake through one game.
type Solver struct {
	streets streets
	trail   *trail
	planner *planner
	fruit   []spot
	route   []spot // the cells still to enter, ending on a fruit
}

// New returns a solver for an empty walled board of even sides, or an error that says why not.
// The body is the snake as the game starts, head first: three cells in a straight line.
func New(board snake.Board, body []snake.Cell) (*Solver, error) {
	if board.Width < 2 || board.Height < 2 || board.Width%2 != 0 || board.Height%2 != 0 {
		return nil, fmt.Errorf("the solver needs a board of even sides, not %dx%d", board.Width, board.Height)
	}
	heading, err := startHeading(board, body)
	if err != nil {
		return nil, err
	}
	streets := streetsFor(board, body[1], heading)
	junctions := streets.junctions()
	trail := newTrail(junctions)
	for _, c := range slices.Backward(body) {
		trail.advance(streets.spot(c))
		trail.length++
	}
	return &Solver{streets: streets, trail: trail, planner: newPlanner(board, junctions)}, nil
}

func startHeading(board snake.Board, body []snake.Cell) (snake.Direction, error) {
	if len(body) != startLength {
		return 0, fmt.Errorf("the solver needs a snake that starts %d cells long, not %d", startLength, len(body))
	}
	for _, c := range body {
		if !board.Contains(c) {
			return 0, fmt.Errorf("the snake starts off the board, at (%d,%d)", c.X, c.Y)
		}
	}
	for _, d := range snake.Directions() {
		if body[2].Next(d) == body[1] && body[1].Next(d) == body[0] {
			return d, nil
		}
	}
	return 0, errors.New("the solver needs a snake that starts straight")
}

// Next returns the direction of the coming step, which the solver takes to be made.
// There must be at least one fruit, and each must lie on a free cell and stay until eaten.
func (s *Solver) Next(fruit []snake.Cell) snake.Direction {
	s.fruit = s.fruit[:0]
	for _, c := range fruit {
		s.fruit = append(s.fruit, s.streets.spot(c))
	}
	if len(s.route) == 0 {
		s.route = s.planner.plan(s.trail, s.fruit)
	}
	from, to := s.streets.cell(s.trail.head), s.route[0]
	s.route = s.route[1:]
	s.trail.advance(to)
	if slices.Contains(s.fruit, to) {
		s.trail.length++
		s.route = nil // any more of it counted on a shorter body
	}
	ways := s.streets.ways(from)
	if s.streets.spot(from.Next(ways[0])) == to {
		return ways[0]
	}
	return ways[1]
}
