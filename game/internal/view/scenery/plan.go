package scenery

import (
	"slices"

	"eaglesnake/internal/snake"
)

// plan says what is built on each cell of a level and of the ring outside it.
type plan struct {
	level    *snake.Level
	board    region
	walls    region // the level's own
	narrow   region // the walls that wallAt knows
	planters region // walls that are two or more cells thick
	boundary region // walls outside the board, where leaving it kills
	water    region // runs on outside the board
	exits    []exit
	lamps    []snake.Cell
	pools    []snake.Cell // the top-left cells of squares of water, two cells a side, where something swims

	intricate bool // it has so much shore, kerb and wall that they are built without ornament
}

// exit is a side of a cell by which a snake leaves the board and comes back opposite.
type exit struct {
	from snake.Cell
	way  snake.Direction
}

// Flames and fish are drawn every frame, so a huge level has no more than these.
const mostLamps, mostPools = 48, 20

// mostOrnateEdges is the most sides of cells that get stones or a moulded kerb. Each takes some 10 KiB while it is painted.
const mostOrnateEdges = 2000

// newPlan lays a level out, with a wall all round it if it is enclosed.
func newPlan(level *snake.Level, enclosed bool) *plan {
	p := &plan{level: level}
	p.walls = newRegion(level.Board, func(c snake.Cell) bool { return level.Contains(c) && level.At(c) == snake.Wall })
	p.planters = newRegion(level.Board, func(c snake.Cell) bool { return p.walls.has(c) && p.walls.thickAt(c) })
	p.water = newRegion(level.Board, func(c snake.Cell) bool { return p.shown(c) == snake.Water })
	p.boundary = newRegion(level.Board, func(c snake.Cell) bool {
		return !level.Contains(c) && (enclosed || p.open(p.nearest(c)) && p.shown(c) == snake.Wall)
	})
	p.board = newRegion(level.Board, level.Contains)
	p.narrow = newRegion(level.Board, func(c snake.Cell) bool { return p.boundary.has(c) || p.walls.has(c) && !p.planters.has(c) })
	p.intricate = p.water.edges()+p.planters.edges()+p.narrow.edges()/4 > mostOrnateEdges
	p.findExits()
	p.placeLamps()
	for c := range p.water.cells() {
		inSight := level.Contains(c) && level.Contains(offset(c, 1, 1))
		if inSight && p.water.holds(c, 2) && diceAt(c, "pool").roll() < .4 && apart(p.pools, c, 5) {
			p.pools = append(p.pools, c)
		}
	}
	p.lamps, p.pools = thin(p.lamps, mostLamps), thin(p.pools, mostPools)
	return p
}

// open reports whether c is a cell of the board with neither wall nor water.
func (p *plan) open(c snake.Cell) bool {
	return p.level.Contains(c) && !p.walls.has(c) && !p.water.has(c)
}

// nearest returns the cell of the board that is nearest to c.
func (p *plan) nearest(c snake.Cell) snake.Cell {
	return snake.Cell{X: min(max(c.X, 0), p.level.Width-1), Y: min(max(c.Y, 0), p.level.Height-1)}
}

// shown returns a cell's tile. Just off the board, that is what a snake would meet by going
// there; or, if none could, the same as at the edge. Round a walled board there is only ground.
func (p *plan) shown(c snake.Cell) snake.Tile {
	switch edge := p.level.At(p.nearest(c)); {
	case p.level.Contains(c):
		return edge
	case p.level.Walled:
		return snake.Floor
	case edge == snake.Wall || edge == snake.Water || c.Distance(p.nearest(c)) > 1:
		return edge
	}
	return p.level.At(p.level.Wrap(c))
}

func (p *plan) findExits() {
	for c := range p.board.cells() {
		if p.level.Ring(c) > 0 {
			continue
		}
		for _, d := range snake.Directions() {
			if !p.level.Contains(c.Next(d)) && p.open(c) && p.open(p.level.Beside(c, d)) {
				p.exits = append(p.exits, exit{c, d})
			}
		}
	}
}

// wallAt returns the sides on which a narrow wall runs on from c, if c has one.
func (p *plan) wallAt(c snake.Cell) (joined sides, ok bool) {
	if p.boundary.has(c) {
		return p.boundary.joins(c), true
	}
	return p.walls.joins(c), p.walls.has(c) && !p.planters.has(c)
}

// placeLamps lights the ends of walls first, and then long stretches. It chooses for
// the four quarters of the board at once, so that a symmetrical level is lit symmetrically.
func (p *plan) placeLamps() {
	last := snake.Cell{X: p.level.Width - 1, Y: p.level.Height - 1}
	for _, suits := range []func(snake.Cell) bool{p.endsWall, p.dividesWall} {
		for c := range p.narrow.cells() {
			if !suits(c) || !apart(p.lamps, c, 6) {
				continue
			}
			for _, twin := range []snake.Cell{c, {X: last.X - c.X, Y: last.Y - c.Y}, {X: last.X - c.X, Y: c.Y}, {X: c.X, Y: last.Y - c.Y}} {
				if suits(twin) && apart(p.lamps, twin, 3) {
					p.lamps = append(p.lamps, twin)
				}
			}
		}
	}
}

// endsWall reports whether a wall ends at c beside a gap in the board's edge, or c stands alone.
func (p *plan) endsWall(c snake.Cell) bool {
	joined, ok := p.wallAt(c)
	end := joined&(joined-1) == 0
	return ok && end && p.level.Contains(c) && (p.level.Ring(c) == 0 || joined == 0 && p.water.joins(c) == 0)
}

// dividesWall reports whether c is on a straight wall, at one of the even spaces that are measured from the board's middle.
func (p *plan) dividesWall(c snake.Cell) bool {
	onBeat := func(at, length int) bool {
		space := max(7, length/5)
		return max(2*at-length+1, length-1-2*at)/2%space == min(space/2, length/2-2)
	}
	joined, ok := p.wallAt(c)
	return ok && (joined == across && onBeat(c.X, p.level.Width) || joined == down && onBeat(c.Y, p.level.Height))
}

// apart reports whether c is at least some steps from all the others.
func apart(others []snake.Cell, c snake.Cell, steps int) bool {
	return !slices.ContainsFunc(others, func(other snake.Cell) bool { return c.Distance(other) < steps })
}

// thin returns at most some of the cells, taken evenly.
func thin(cells []snake.Cell, most int) []snake.Cell {
	kept := make([]snake.Cell, min(most, len(cells)))
	for i := range kept {
		kept[i] = cells[i*len(cells)/len(kept)]
	}
	return kept
}
