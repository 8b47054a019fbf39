package editor

import (
	"math"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
)

// stroke is painting that goes on for as long as its button is down.
type stroke struct {
	brush    draft.Brush
	from, at snake.Cell // the mouse may take it off the board
	mouse    bool
}

// court returns where the board's cells are on the page.
func (e *editor) court() gfx.Rect { return snakeview.PlanCourt(e.layout().board, e.draft.Level()) }

func (e *editor) cellUnder(pointer gfx.Vec) snake.Cell {
	court := e.court()
	at := e.cab.Page().Locate(pointer).Sub(court.At(0, 0)).Mul(float64(e.draft.Level().Width) / court.W)
	return snake.Cell{X: int(math.Floor(at.X)), Y: int(math.Floor(at.Y))}
}

func (e *editor) moveCursor(to snake.Cell) {
	level := e.draft.Level()
	e.cursor = snake.Cell{X: max(0, min(to.X, level.Width-1)), Y: max(0, min(to.Y, level.Height-1))}
}

func (e *editor) steerCursor(commands device.Command) {
	way := widget.Direction(commands)
	e.moveCursor(snake.Cell{X: e.cursor.X + int(way.X), Y: e.cursor.Y + int(way.Y)})
}

// paint moves the cursor, and begins a stroke if a button has gone down.
func (e *editor) paint(in device.State) {
	e.steerCursor(in.Commands)
	from, grabbed := in.Grabbed()
	under, clicked := e.cellUnder(from), grabbed || in.RightClicked
	over := e.draft.Level().Contains(under)
	if over && (in.Moved || clicked) {
		e.cursor = under
	}
	brush := e.palette()[e.tool].brush
	if in.RightClicked || in.Commands.Has(device.Erase) {
		brush = draft.Brush{Tile: snake.Floor}
	}
	if mouse := over && clicked; mouse || in.Commands.Has(device.Confirm|device.Erase) {
		e.stroke = &stroke{brush, e.cursor, e.cursor, mouse}
		e.reach(e.cursor)
	}
}

// sweep goes on with a stroke, or ends it.
func (e *editor) sweep(in device.State) {
	s, down := e.stroke, in.Holding.Has(device.Confirm|device.Erase)
	var to snake.Cell
	if s.mouse {
		to, down = e.cellUnder(in.At), in.Held || in.RightHeld
		e.moveCursor(to)
	} else {
		e.steerCursor(in.Commands)
		to = e.cursor
	}
	if to != s.at && s.brush.Sweeps() && e.shape != draft.Fill && (down || s.mouse && (in.Moved || in.Touched)) {
		e.reach(to)
	}
	if !down {
		e.stroke = nil
	}
}

// reach paints from where the stroke is to a cell.
func (e *editor) reach(to snake.Cell) {
	s, before := e.stroke, e.draft.Level()
	room := true
	if e.shape == draft.Freehand || !s.brush.Sweeps() {
		room = e.draft.Paint(s.brush, e.mirror, s.at, to)
	} else {
		e.draft.Stretch(s.brush, e.mirror, e.shape, s.from, e.cursor)
	}
	s.at = to
	switch {
	case e.draft.Level() != before:
		e.cab.Cue(sound.Move)
	case !room && s.brush.Rival:
		e.say(lang.TooManySnakes.With(lang.Int(snake.MaxStarts)), false)
	case !room:
		e.say(lang.TooManyPortals.With(lang.Int(snake.PortalPairs)), false)
	}
}
