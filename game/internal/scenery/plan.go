package scenery

import (
	"slices"

	"eaglesnake/internal/snake"
)

// plan says what is built on each cell of a level and of the ring outside it.
type plan struct {
	level    *snake.Level
	walls    region // the level's own
	planters region // walls that are two or more cells thick
	boundary region // walls outside the board, where leaving it kills
	water    region
	exits    []exit
	lamps    []snake.Cell
	pools    []snake.Cell // the top-left cells of squares of water, two cells a side, where something swims
}

// exit is a side of a cell by which a snake leaves the board and comes back opposite.
type exit struct {
	from snake.Cell
	way  snake.Direction
}

// Lamps and fish are drawn every frame, so a huge level has them no closer than this many would be.
const mostLamps, mostPools = 48, 24

func newPlan(level *snake.Level) *plan {
	tiled := func(tile snake.Tile) region {
		return newRegion(level.Board, func(c snake.Cell) bool { return level.Contains(c) && level.At(c) == tile })
	}
	p := &plan{level: level, walls: tiled(snake.Wall), water: tiled(snake.Water)}
	p.planters = newRegion(level.Board, p.walls.thickAt)
	blocked := p.findExits()
	p.boundary = newRegion(level.Board, func(c snake.Cell) bool { return !level.Contains(c) && (level.Walled || blocked[c]) })
	p.placeLamps()
	for c := range p.water.cells() {
		if p.water.holds(c, 2) && diceAt(c, "pool").roll() < .6 && apart(p.pools, c, 3) {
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

// findExits notes the edges that wrap, and returns the cells outside those that look as if they might but do not.
func (p *plan) findExits() (blocked map[snake.Cell]bool) {
	blocked = map[snake.Cell]bool{}
	for i := range p.level.Cells() {
		c := p.level.CellAt(i)
		for _, d := range snake.Directions() {
			switch {
			case p.level.Contains(c.Next(d)) || !p.open(c):
			case p.open(p.level.Beside(c, d)):
				p.exits = append(p.exits, exit{c, d})
			default:
				blocked[c.Next(d)] = true
			}
		}
	}
	return blocked
}

// wallAt returns the sides on which a narrow wall runs on from c, if c has one.
func (p *plan) wallAt(c snake.Cell) (joined sides, ok bool) {
	if p.boundary.has(c) {
		return p.boundary.joins(c), true
	}
	return p.walls.joins(c), p.walls.has(c) && !p.planters.has(c)
}

// narrowWalls returns the cells that wallAt knows.
func (p *plan) narrowWalls() region {
	return newRegion(p.level.Board, func(c snake.Cell) bool {
		_, ok := p.wallAt(c)
		return ok
	})
}

// placeLamps lights the ends of walls first, and then long stretches. It chooses for
// the four quarters of the board at once, so that a symmetrical level is lit symmetrically.
func (p *plan) placeLamps() {
	last := snake.Cell{X: p.level.Width - 1, Y: p.level.Height - 1}
	for _, suits := range []func(snake.Cell) bool{p.endsWall, p.dividesWall} {
		for c := range p.narrowWalls().cells() {
			if !suits(c) || !apart(p.lamps, c, 5) {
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
