package bot

import "eaglesnake/internal/snake"

// router searches a board breadth first, knowing when each cell of the body comes free.
type router struct {
	board  snake.Board
	freeAt []int // by cell: the first step on which it may be entered
	seen   []bool
	queue  []visit
}

type visit struct {
	cell    snake.Cell
	heading snake.Direction
	step    int
	from    int // index in the queue
}

func newRouter(board snake.Board) router {
	return router{board: board, freeAt: make([]int, board.Cells()), seen: make([]bool, board.Cells())}
}

// find returns the cells of a shortest way from the head to goal, goal first, or nil.
func (r *router) find(body []snake.Cell, goal snake.Cell) []snake.Cell {
	clear(r.freeAt)
	clear(r.seen)
	for i, c := range body {
		r.freeAt[r.board.Index(c)] = len(body) - i
	}
	r.queue = append(r.queue[:0], visit{cell: body[0]})
	for i := 0; i < len(r.queue); i++ { //nolint:intrange // the queue grows as it is walked
		here := r.queue[i]
		if here.cell == goal && i > 0 {
			return r.retrace(i)
		}
		// Trying straight on first gives long runs rather than staircases.
		r.enter(i, here.heading)
		for _, d := range snake.Directions() {
			r.enter(i, d)
		}
	}
	return nil
}

func (r *router) enter(from int, d snake.Direction) {
	cell, step := r.queue[from].cell.Next(d), r.queue[from].step+1
	if !r.board.Contains(cell) {
		return
	}
	if i := r.board.Index(cell); !r.seen[i] && r.freeAt[i] <= step {
		r.seen[i] = true
		r.queue = append(r.queue, visit{cell, d, step, from})
	}
}

func (r *router) retrace(i int) (route []snake.Cell) {
	for ; i > 0; i = r.queue[i].from {
		route = append(route, r.queue[i].cell)
	}
	return route
}
