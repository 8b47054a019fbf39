package draft

import (
	"slices"

	"eaglesnake/internal/snake"
)

// Shape is what a drag paints.
type Shape uint8

// The shapes.
const (
	Freehand Shape = iota
	Line
	Rectangle
	Fill
	Shapes // how many there are
)

// Stretch paints a line or a rectangle between two cells, or fills from the first, in place of whatever the step under way has painted.
func (d *Draft) Stretch(brush Brush, mirror Mirror, shape Shape, from, to snake.Cell) {
	if d.underWay {
		d.level = d.past[len(d.past)-1]
	}
	cells := line(from, to)
	switch across, down := (snake.Cell{X: to.X, Y: from.Y}), (snake.Cell{X: from.X, Y: to.Y}); shape {
	case Rectangle:
		cells = slices.Concat(line(from, across), line(across, to), line(to, down), line(down, from))
	case Fill:
		cells = region(d.level, from)
	}
	d.paint(brush, mirror, cells)
}

// region returns the cells of one tile that join a cell, side to side. It stops at the board's edge.
func region(level *snake.Level, from snake.Cell) []snake.Cell {
	cells, seen := []snake.Cell{from}, map[snake.Cell]bool{from: true}
	for next := 0; next < len(cells); next++ { //nolint:intrange // the list grows as it is walked
		for _, d := range snake.Directions() {
			if c := cells[next].Next(d); level.Contains(c) && !seen[c] && level.At(c) == level.At(from) {
				cells, seen[c] = append(cells, c), true
			}
		}
	}
	return cells
}
