package draft

import (
	"slices"

	"eaglesnake/internal/snake"
)

// Brush is what painting puts on a cell. Any start or portal stands for all of its kind.
type Brush struct {
	Tile  snake.Tile
	Rival bool // a start is a rival's, not the player's
}

// Sweeps reports whether the brush paints all along a drag, and not only where that begins.
func (b Brush) Sweeps() bool {
	_, start := b.Tile.Start()
	_, portal := b.Tile.Portal()
	_, key := b.Tile.Key()
	return !start && !portal && !key && !b.Tile.Hornet() && b.Tile != snake.Lair && b.Tile != snake.Burrow
}

// Mirror says where else a brush paints.
type Mirror uint8

// The mirrors.
const (
	NoMirror Mirror = iota
	LeftRight
	BothWays
	Mirrors // how many there are
)

// Image is a cell that a brush paints, and how it is flipped from the one pointed at.
type Image struct {
	snake.Cell
	across, down bool
}

// Images returns the cells that a brush paints for one that is pointed at, that one first and none twice.
// The player has one start, and a portal has its twin for its only image.
func (m Mirror) Images(board snake.Board, brush Brush, c snake.Cell) (images []Image) {
	far := snake.Cell{X: board.Width - 1 - c.X, Y: board.Height - 1 - c.Y}
	all := []Image{{Cell: c}, {snake.Cell{X: far.X, Y: c.Y}, true, false}, {snake.Cell{X: c.X, Y: far.Y}, false, true}, {far, true, true}}[:1<<m]
	if _, start := brush.Tile.Start(); start && !brush.Rival {
		return all[:1]
	}
	if _, portal := brush.Tile.Portal(); portal {
		all = []Image{all[0], all[len(all)-1]}
	}
	for _, image := range all {
		if !slices.ContainsFunc(images, func(other Image) bool { return other.Cell == image.Cell }) {
			images = append(images, image)
		}
	}
	return images
}

// Paint paints every cell on the way between two, and passes over any that are off the board.
// It reports false if the level already has all the starts or portals that it may.
func (d *Draft) Paint(brush Brush, mirror Mirror, from, to snake.Cell) (room bool) {
	return d.paint(brush, mirror, line(from, to))
}

func (d *Draft) paint(brush Brush, mirror Mirror, cells []snake.Cell) (room bool) {
	room = true
	d.Edit(func(level *snake.Level) {
		b := boardOf(level)
		for _, c := range cells {
			if level.Contains(c) {
				room = b.dab(brush, mirror.Images(level.Board, brush, c)) && room
			}
		}
		b.numberPlayer()
	})
	return room
}

// line returns the cells from one to another, each beside the last, so that a wall along it has no gap.
func line(from, to snake.Cell) []snake.Cell {
	across, down := snake.Right, snake.Down
	if to.X < from.X {
		across = snake.Left
	}
	if to.Y < from.Y {
		down = snake.Up
	}
	stray := func(c snake.Cell) int {
		cross := (c.X-from.X)*(to.Y-from.Y) - (c.Y-from.Y)*(to.X-from.X)
		return max(cross, -cross)
	}
	cells := []snake.Cell{from}
	for c := from; c != to; cells = append(cells, c) {
		if c.Y == to.Y || c.X != to.X && stray(c.Next(across)) <= stray(c.Next(down)) {
			c = c.Next(across)
		} else {
			c = c.Next(down)
		}
	}
	return cells
}

func (b *board) dab(brush Brush, images []Image) (room bool) {
	heading, start := brush.Tile.Start()
	_, portal := brush.Tile.Portal()
	switch {
	case start && !brush.Rival:
		b.placePlayer(images[0].Cell, heading)
		return true
	case start:
		return b.placeRivals(images, heading)
	}
	for i, image := range images {
		switch {
		case i > 0 && image.Cell == b.player: // only a deliberate stroke takes the player away
		case !portal:
			b.Set(image.Cell, brush.Tile)
		case !b.placePortal(image.Cell):
			return i > 0
		}
	}
	return true
}
