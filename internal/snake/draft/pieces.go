package draft

import (
	"slices"

	"eaglesnake/internal/snake"
)

// MinSide is the fewest cells across or down that resizing leaves.
const MinSide = 5

// board is a level in the middle of an edit. It knows the player's start by its
// cell, since the start's number changes as others come and go.
type board struct {
	*snake.Level
	player snake.Cell // off the board if there is no start
}

func boardOf(level *snake.Level) *board {
	b := &board{level, snake.Cell{X: -1, Y: -1}}
	if starts := b.starts(); level.Player <= len(starts) {
		b.player = starts[level.Player-1]
	}
	return b
}

func (b *board) starts() (cells []snake.Cell) {
	for i, t := range b.Tiles {
		if _, start := t.Start(); start {
			cells = append(cells, b.CellAt(i))
		}
	}
	return cells
}

// numberPlayer ends an edit. If the player's start has gone, the first rival's becomes the player's.
func (b *board) numberPlayer() { b.Player = 1 + max(slices.Index(b.starts(), b.player), 0) }

// placePlayer turns the player's start if it is on the cell, changes places with a rival that is, and otherwise moves it there.
func (b *board) placePlayer(c snake.Cell, heading snake.Direction) {
	if old, placed := b.At(b.player).Start(); placed {
		heading = old
	}
	switch _, taken := b.At(c).Start(); {
	case c == b.player:
		b.Set(c, snake.StartTile(heading.Clockwise()))
	case !taken:
		if b.Contains(b.player) {
			b.Set(b.player, snake.Floor)
		}
		b.Set(c, snake.StartTile(heading))
	}
	b.player = c
}

// placeRivals turns the start that is pointed at, or adds one that faces the middle, and mirrors it.
func (b *board) placeRivals(images []Image, heading snake.Direction) (room bool) {
	if old, taken := b.At(images[0].Cell).Start(); taken {
		heading = old.Clockwise()
	} else if 2*images[0].X >= b.Width {
		heading = heading.Opposite()
	}
	for i, image := range images {
		if _, taken := b.At(image.Cell).Start(); !taken && b.CountStarts() >= snake.MaxStarts {
			return i > 0
		}
		way, upright := heading, heading.Crosses(snake.Left)
		if image.across && !upright || image.down && upright {
			way = way.Opposite()
		}
		if i == 0 || image.Cell != b.player {
			b.Set(image.Cell, snake.StartTile(way))
		}
	}
	return true
}

// placePortal adds the twin of a lone portal, or else begins a pair.
func (b *board) placePortal(c snake.Cell) (room bool) {
	if _, there := b.At(c).Portal(); there {
		return true
	}
	tile, room := NextPortal(b.Level)
	if room {
		b.Set(c, tile)
	}
	return room
}

// NextPortal returns the portal that painting would add, unless every pair is complete.
func NextPortal(level *snake.Level) (snake.Tile, bool) {
	var placed [snake.PortalPairs]int
	for _, t := range level.Tiles {
		if pair, ok := t.Portal(); ok {
			placed[pair]++
		}
	}
	for _, count := range []int{1, 0} {
		if pair := slices.Index(placed[:], count); pair >= 0 {
			return snake.PortalTile(pair), true
		}
	}
	return snake.PortalTile(0), false
}

// Resize adds or removes columns and rows just inside the right and bottom edges, so that a wall round the board stays whole.
func (d *Draft) Resize(size snake.Board) {
	old := boardOf(d.level)
	size.Width = max(min(MinSide, old.Width), min(size.Width, snake.MaxSide))
	size.Height = max(min(MinSide, old.Height), min(size.Height, snake.MaxSide))
	d.Edit(func(level *snake.Level) {
		level.Board, level.Tiles = size, snake.NewLevel(size).Tiles
		resized := boardOf(level)
		for i := range level.Tiles {
			c := size.CellAt(i)
			x, keptX := source(c.X, old.Width, size.Width)
			y, keptY := source(c.Y, old.Height, size.Height)
			from := snake.Cell{X: x, Y: y}
			kept, tile := keptX && keptY, old.At(from)
			if kept || size.Ring(c) == 0 && (tile == snake.Wall || tile == snake.Water) {
				level.Tiles[i] = tile
			}
			if kept && from == old.player {
				resized.player = c
			}
		}
		resized.numberPlayer()
	})
}

// source returns the old row or column that one stands for after resizing, and whether it is that very one or a new neighbour.
func source(n, oldCount, newCount int) (old int, kept bool) {
	if n == newCount-1 {
		return oldCount - 1, true
	}
	return max(min(n, oldCount-2), 0), n <= oldCount-2
}
