package editor

import (
	"context"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/puzzle"
)

// solving is the search that says whether the puzzle being edited can be solved. One runs at a time.
type solving struct {
	cabinet.Task[solution]
	last solution
}

type solution struct {
	level   *snake.Level
	par     int
	verdict puzzle.Verdict
}

func (e *editor) puzzling() bool { return e.draft.Level().Task == snake.Puzzle && e.review.Playable() }

func (e *editor) startSolving() {
	if level := e.reviewed; e.puzzling() && level == e.draft.Level() && level != e.solving.last.level && !e.solving.Busy() {
		e.solving.Start(func() solution {
			board := puzzle.Lay(level)
			moves, verdict := board.Search(platform.Polite(context.Background()), board.Start)
			return solution{level, len(moves), verdict}
		})
	}
}

func (e *editor) collectSolution() {
	if found, ready := e.solving.Collect(); ready {
		e.solving.last = found
		e.startSolving() // the level may have changed meanwhile
	}
}

// verdict says what the search has found for the puzzle as it stands, and whether that is good.
func (e *editor) verdict() (words lang.Text, good bool) {
	switch found := e.solving.last; {
	case found.level != e.draft.Level():
		return lang.Solving, true
	case found.verdict == puzzle.Lost:
		return lang.Unsolvable, false
	case found.verdict == puzzle.TooDeep:
		return lang.TooDeep.With(ui.Number(puzzle.Budget)), false
	case found.par != found.level.Goal:
		return lang.SolvableNotPar.With(lang.Int(found.par), lang.Int(found.level.Goal)), true
	}
	return lang.SolvableIn.With(lang.Int(e.solving.last.par)), true
}

func (e *editor) parProperty() property {
	return property{label: lang.SetPar, value: lang.Int(e.draft.Level().Goal), about: lang.AboutPar, open: func() {
		if found := e.solving.last; found.level == e.draft.Level() && found.verdict == puzzle.Solvable {
			e.draft.Edit(func(level *snake.Level) { level.Goal = found.par })
			e.cab.Cue(sound.Confirm)
		} else if e.playable() {
			e.say(e.verdict())
		}
	}}
}
