// Package puzzle is the rules of the snake's puzzles, which have no clock, and the search that solves them.
//
// The snake moves one cell at a press, and a move that it cannot make is refused. It must eat every
// fruit and then enter the burrow. It pushes stones, and gates are down only while all their plates are.
package puzzle

import (
	"slices"

	"eaglesnake/internal/snake"
)

// Board is a puzzle's level, and all that follows from it. It never changes.
type Board struct {
	*snake.Ground
	Fruit  []snake.Cell // in reading order
	Start  Position
	plates [snake.Locks][]place
	stones int
}

// place is a cell by its index. Twin portals are one place, which goes by the first of them.
type place uint16

// pose is a segment of the body: its cell's index, times four, plus the way that it was entered.
type pose uint16

// Position is all that changes in a puzzle. Two that play alike are equal.
type Position struct {
	body           [snake.MaxPuzzleLength]pose // head first
	stones         [snake.MaxStones]place      // in order
	eaten          uint32                      // a bit for each of the board's Fruit
	length, growth uint8
}

// Lay sets out a level, which must have come from snake.Parse with the task snake.Puzzle.
func Lay(level *snake.Level) *Board {
	b := &Board{Ground: snake.Survey(level)}
	for i, tile := range level.Tiles {
		if lock, plate := tile.Key(); plate {
			b.plates[lock] = append(b.plates[lock], place(i))
		} else if tile == snake.Bed {
			b.Fruit = append(b.Fruit, level.CellAt(i))
		} else if tile == snake.Stone {
			b.Start.stones[b.stones] = place(i)
			b.stones++
		}
	}
	for at := b.Starts[0]; int(b.Start.length) < level.Length && (b.Start.length == 0 || level.At(at.Cell) == snake.Floor); b.Start.length++ {
		b.Start.body[b.Start.length] = b.poseOf(at)
		at.Cell = level.Beside(at.Cell, at.In.Opposite())
	}
	b.Start.growth = uint8(level.Length) - b.Start.length
	return b
}

func (b *Board) poseOf(s snake.Segment) pose { return pose(b.Index(s.Cell)*4) + pose(s.In) }

func (b *Board) segmentOf(p pose) snake.Segment {
	return snake.Segment{Cell: b.CellAt(int(p / 4)), In: snake.Direction(p % 4)}
}

func (b *Board) placeOf(c snake.Cell) place { return place(min(b.Index(c), b.Index(b.Twin(c)))) }

// Head returns the snake's.
func (b *Board) Head(p *Position) snake.Segment { return b.segmentOf(p.body[0]) }

// Body returns the snake, head first.
func (b *Board) Body(p *Position) (body []snake.Segment) {
	for _, segment := range p.body[:p.length] {
		body = append(body, b.segmentOf(segment))
	}
	return body
}

// Stones returns their cells. One in a portal is given at the first of the pair.
func (b *Board) Stones(p *Position) (cells []snake.Cell) {
	for _, at := range p.stones[:b.stones] {
		cells = append(cells, b.CellAt(int(at)))
	}
	return cells
}

// HasFruit reports whether one is still on a cell.
func (b *Board) HasFruit(p *Position, c snake.Cell) bool {
	return b.At(c) == snake.Bed && p.eaten>>slices.Index(b.Fruit, c)&1 == 0
}

// Fed reports whether all the fruit has been eaten, which opens the burrow.
func (b *Board) Fed(p *Position) bool { return p.eaten == 1<<len(b.Fruit)-1 }

// Solved reports whether the snake is home.
func (b *Board) Solved(p *Position) bool { return b.Fed(p) && b.At(b.Head(p).Cell) == snake.Burrow }

// Laden reports whether a stone or the snake lies on a cell.
func (b *Board) Laden(p *Position, c snake.Cell) bool {
	return b.stoneOn(p, c) >= 0 || b.liesOn(p.body[:p.length], c)
}

func (b *Board) stoneOn(p *Position, c snake.Cell) int {
	return slices.Index(p.stones[:b.stones], b.placeOf(c))
}

func (b *Board) liesOn(body []pose, c snake.Cell) bool {
	one, other := pose(b.Index(c)), pose(b.Index(b.Twin(c)))
	return slices.ContainsFunc(body, func(p pose) bool { return p/4 == one || p/4 == other })
}

// Pressed reports whether something lies on every plate of a lock.
func (b *Board) Pressed(p *Position, lock int) bool {
	bare := func(at place) bool { return !b.Laden(p, b.CellAt(int(at))) }
	return len(b.plates[lock]) > 0 && !slices.ContainsFunc(b.plates[lock], bare)
}

// Barred reports whether a cell is solid. A gate is not while its plates are Pressed, or while something lies in it.
func (b *Board) Barred(p *Position, c snake.Cell) bool {
	if lock, gate := b.At(c).Gate(); gate {
		return !b.Pressed(p, lock) && !b.Laden(p, c)
	}
	return b.At(c).Solid(0)
}

// Try returns the position after a move, if it can be made. It goes by the gates as they stand before the move,
// and the cell that the tail leaves is free for the head or for a stone.
func (b *Board) Try(p *Position, d snake.Direction) (next Position, ok bool) {
	head := b.Head(p)
	to := b.Next(head.Cell, d)
	if d == head.In.Opposite() || b.Barred(p, to) {
		return next, false
	}
	next = *p
	if b.HasFruit(p, to) {
		next.eaten |= 1 << slices.Index(b.Fruit, to)
		next.growth += uint8(b.Grow)
	}
	if next.growth > 0 {
		next.length, next.growth = next.length+1, next.growth-1
	}
	staying := p.body[:next.length-1]
	if b.liesOn(staying, to) {
		return next, false
	}
	if stone := b.stoneOn(p, to); stone >= 0 {
		beyond := b.Next(to, d)
		if b.Barred(p, beyond) || b.HasFruit(p, beyond) || b.At(beyond) == snake.Burrow || b.stoneOn(p, beyond) >= 0 || b.liesOn(staying, beyond) {
			return next, false
		}
		next.stones[stone] = b.placeOf(beyond)
		slices.Sort(next.stones[:b.stones])
	}
	copy(next.body[1:], staying)
	next.body[0] = b.poseOf(snake.Segment{Cell: to, In: d})
	if last := next.length - 1; last > 0 { // how the tail came to its cell no longer matters
		next.body[last] = next.body[last]&^3 | next.body[last-1]&3
	}
	return next, true
}
