package menus

import (
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
)

// solverBoards returns the boards on which the solver can be watched.
func solverBoards() []snake.Board {
	return []snake.Board{{Width: 10, Height: 10}, {Width: 16, Height: 16}, {Width: 22, Height: 20}, {Width: 30, Height: 30}, {Width: 64, Height: 48}}
}

// showSolver lets the solver fill a board. Nothing is kept of it.
func (m *Menus) showSolver(back func()) {
	options := modes.SnakeFree.Defaults()
	options.Free.Board, options.Free.Speed = m.solverBoard, len(snake.NewestRevision().Free.Speeds)
	m.games.StartAt(play.Origin{Leave: widget.Action{Label: lang.Back, Do: back}, Trial: true}, modes.SnakeFree.With(options), modes.Solver)
}

func (m *Menus) solverOptions() []widget.Action {
	board := ui.Figures("%d × %d", m.solverBoard.Width, m.solverBoard.Height)
	return []widget.Action{{Label: lang.Board, Value: board, Do: func() { m.solverBoard = widget.Cycle(solverBoards(), m.solverBoard, 1) }}}
}
