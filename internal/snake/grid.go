package snake

import "eaglesnake/internal/input"

// Cell is a place on the board; y grows downward.
type Cell struct{ X, Y int }

// Next returns the neighbouring cell in a direction.
func (c Cell) Next(d Direction) Cell {
	switch d {
	case Left:
		c.X--
	case Right:
		c.X++
	case Up:
		c.Y--
	case Down:
		c.Y++
	}
	return c
}

// Moved returns the cell that is so many steps on in a direction, or back if they are negative.
func (c Cell) Moved(d Direction, steps int) Cell {
	unit := Cell{}.Next(d)
	return Cell{c.X + steps*unit.X, c.Y + steps*unit.Y}
}

// Distance returns the steps between two cells on an open board that does not wrap.
func (c Cell) Distance(to Cell) int { return max(c.X-to.X, to.X-c.X) + max(c.Y-to.Y, to.Y-c.Y) }

// Direction is a way to head.
type Direction uint8

// The directions, in the order of their buttons.
const (
	Left Direction = iota
	Right
	Up
	Down
)

// Directions returns all four.
func Directions() [4]Direction { return [...]Direction{Left, Right, Up, Down} }

// Button returns the button that asks for this direction.
func (d Direction) Button() input.Buttons { return input.Left << d }

// Crosses reports whether going from d to other is a turn: neither straight on nor back.
func (d Direction) Crosses(other Direction) bool { return d.vertical() != other.vertical() }

// Opposite returns the way back.
func (d Direction) Opposite() Direction { return d ^ 1 }

// Clockwise returns the direction to the right of d.
func (d Direction) Clockwise() Direction {
	return [...]Direction{Left: Up, Up: Right, Right: Down, Down: Left}[d]
}

func (d Direction) vertical() bool { return d >= Up }

// Board is the size of the grid, in cells.
type Board struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Cells returns how many cells the board has.
func (b Board) Cells() int { return b.Width * b.Height }

// Contains reports whether c is on the board.
func (b Board) Contains(c Cell) bool {
	return 0 <= c.X && c.X < b.Width && 0 <= c.Y && c.Y < b.Height
}

// Index numbers the cells row by row from zero. The cell must be on the board.
func (b Board) Index(c Cell) int { return c.Y*b.Width + c.X }

// CellAt is the inverse of Index.
func (b Board) CellAt(index int) Cell { return Cell{index % b.Width, index / b.Width} }

// Wrap brings a cell that is just off one edge back in at the other.
func (b Board) Wrap(c Cell) Cell { return Cell{(c.X + b.Width) % b.Width, (c.Y + b.Height) % b.Height} }

// Across returns the steps between two cells on an open board that wraps.
func (b Board) Across(from, to Cell) int {
	x, y := max(from.X-to.X, to.X-from.X), max(from.Y-to.Y, to.Y-from.Y)
	return min(x, b.Width-x) + min(y, b.Height-y)
}

// Ring returns how many cells lie between c and the nearest edge.
func (b Board) Ring(c Cell) int { return min(c.X, c.Y, b.Width-1-c.X, b.Height-1-c.Y) }
