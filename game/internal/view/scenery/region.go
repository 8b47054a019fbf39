package scenery

import (
	"image"
	"iter"
	"math"
	"math/bits"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// region is a set of cells on a board or in the ring just outside it.
type region struct {
	padded snake.Board
	member []bool
	scope  image.Rectangle // no cell outside it is a member
}

func newRegion(board snake.Board, includes func(snake.Cell) bool) region {
	r := region{padded: snake.Board{Width: board.Width + 2, Height: board.Height + 2}}
	r.scope = image.Rect(-1, -1, board.Width+1, board.Height+1)
	r.member = make([]bool, r.padded.Cells())
	for y := range r.padded.Height {
		for x := range r.padded.Width {
			r.member[y*r.padded.Width+x] = includes(snake.Cell{X: x - 1, Y: y - 1})
		}
	}
	return r
}

func offset(c snake.Cell, x, y int) snake.Cell { return snake.Cell{X: c.X + x, Y: c.Y + y} }

func centre(c snake.Cell) gfx.Vec { return gfx.V(c.X, c.Y).Plus(.5, .5).Mul(Cell) }

func square(c snake.Cell) gfx.Rect { return gfx.Around(centre(c), Cell, Cell) }

func unit(d snake.Direction) gfx.Vec {
	step := snake.Cell{}.Next(d)
	return gfx.V(step.X, step.Y)
}

func (r region) has(c snake.Cell) bool {
	return image.Pt(c.X, c.Y).In(r.scope) && r.member[(c.Y+1)*r.padded.Width+c.X+1]
}

// cells goes through the region in reading order.
func (r region) cells() iter.Seq[snake.Cell] {
	return func(yield func(snake.Cell) bool) {
		for y := r.scope.Min.Y; y < r.scope.Max.Y; y++ {
			for x := r.scope.Min.X; x < r.scope.Max.X; x++ {
				if c := (snake.Cell{X: x, Y: y}); r.has(c) && !yield(c) {
					return
				}
			}
		}
	}
}

// within returns the part of the region that is in a block of cells.
func (r region) within(block image.Rectangle) region {
	r.scope = r.scope.Intersect(block)
	return r
}

// edges returns how many sides of cells lie round the region.
func (r region) edges() (count int) {
	for c := range r.cells() {
		count += bits.OnesCount8(uint8(allSides &^ r.joins(c)))
	}
	return count
}

// holds reports whether the region has the whole square of cells with this top-left one.
func (r region) holds(corner snake.Cell, side int) bool {
	for i := range side * side {
		if !r.has(offset(corner, i%side, i/side)) {
			return false
		}
	}
	return true
}

// thickAt reports whether c is part of a block of two cells by two.
func (r region) thickAt(c snake.Cell) bool {
	return r.holds(c, 2) || r.holds(offset(c, -1, 0), 2) || r.holds(offset(c, 0, -1), 2) || r.holds(offset(c, -1, -1), 2)
}

// sides is a set of directions, one bit each.
type sides uint8

const (
	across   sides = 1<<snake.Left | 1<<snake.Right
	down     sides = 1<<snake.Up | 1<<snake.Down
	allSides       = across | down
)

// joins returns the sides on which c has a neighbour in the region.
func (r region) joins(c snake.Cell) (joined sides) {
	for _, d := range snake.Directions() {
		if r.has(c.Next(d)) {
			joined |= 1 << d
		}
	}
	return joined
}

// outlines returns the region's edges, moved in by inset and with their corners cut round by up to half a cell.
// Each has the region on its right. Cells that touch only at a corner are apart.
func (r region) outlines(inset, radius float64) (loops [][]gfx.Vec) {
	traced := map[snake.Cell]bool{} // cells whose top edge is in a loop
	for start := range r.cells() {
		if traced[start] || r.has(start.Next(snake.Up)) {
			continue
		}
		var loop []gfx.Vec
		for c, heading := start, snake.Right; len(loop) == 0 || c != start || heading != snake.Right; {
			traced[c] = traced[c] || heading == snake.Right
			left, forward := heading.Clockwise().Opposite(), unit(heading)
			edge := centre(c).Add(unit(left).Mul(Cell/2 - inset))
			switch ahead := c.Next(heading); {
			case !r.has(ahead):
				heading = heading.Clockwise()
				loop = bend(loop, edge.Add(forward.Mul(Cell/2-inset)), forward, unit(heading), radius)
			case r.has(ahead.Next(left)):
				c, heading = ahead.Next(left), left
				loop = bend(loop, edge.Add(forward.Mul(Cell/2+inset)), forward, unit(heading), radius)
			case radius == 0:
				c = ahead
			default:
				c, loop = ahead, append(loop, edge.Add(forward.Mul(Cell/4)), edge.Add(forward.Mul(Cell*3/4)))
			}
		}
		loops = append(loops, loop)
	}
	return loops
}

// bend adds a rounded corner to a path.
func bend(path []gfx.Vec, corner, in, out gfx.Vec, radius float64) []gfx.Vec {
	from, to := corner.Sub(in.Mul(radius)), corner.Add(out.Mul(radius))
	if radius == 0 {
		return append(path, corner)
	}
	for _, t := range [...]float64{0, .25, .5, .75, 1} {
		path = append(path, from.Lerp(corner, t).Lerp(corner.Lerp(to, t), t))
	}
	return path
}

// fill paints the region in an opaque colour, short of its edges by inset and of its outer corners by a further cut.
func (r region) fill(c gfx.Canvas, inset, cut float64, color gfx.Color) {
	for cell := range r.cells() {
		in := square(cell).Inset(inset)
		if r.holds(offset(cell, -1, -1), 3) {
			c.Fill(gfx.R(in.Centre().X, in.Centre().Y, Cell, Cell), color) // its neighbours cover the rest
			continue
		}
		c.Fill(gfx.Around(in.Centre(), in.W, in.H-2*cut), color)
		c.Fill(gfx.Around(in.Centre(), in.W-2*cut, in.H), color)
		c.Fill(in.Inset(cut*.4), color)
		if r.has(cell.Next(snake.Right)) {
			c.Fill(gfx.R(in.Centre().X, in.Y, Cell, in.H), color)
		}
		if r.has(cell.Next(snake.Down)) {
			c.Fill(gfx.R(in.X, in.Centre().Y, in.W, Cell), color)
		}
		if r.holds(cell, 2) {
			c.Fill(gfx.R(in.Centre().X, in.Centre().Y, Cell, Cell), color)
		}
	}
}

// pace goes round a loop in even steps, giving each place and the way ahead.
// It starts afresh in each cell, so that an edit moves nothing far from itself.
func pace(loop []gfx.Vec, step float64) iter.Seq2[gfx.Vec, gfx.Vec] {
	return func(yield func(at, ahead gfx.Vec) bool) {
		gone := 0.0
		for i, from := range loop {
			leg := loop[(i+1)%len(loop)].Sub(from)
			for ; gone < leg.Len(); gone += step {
				if !yield(from.Add(leg.Unit().Mul(gone)), leg.Unit()) {
					return
				}
			}
			gone -= leg.Len()
			if under(from) != under(from.Add(leg)) {
				gone = 0
			}
		}
	}
}

// cellOf returns a cell to roll dice at for a point.
func cellOf(at gfx.Vec) snake.Cell { return snake.Cell{X: int(at.X), Y: int(at.Y)} }

// under returns the cell that a point is in.
func under(at gfx.Vec) snake.Cell {
	return snake.Cell{X: int(math.Floor(at.X / Cell)), Y: int(math.Floor(at.Y / Cell))}
}
