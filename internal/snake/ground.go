package snake

import "slices"

// Ground is a level and all that follows from its tiles. It never changes.
type Ground struct {
	*Level
	Starts   []Segment // in reading order
	Hornets  []Hornet
	Lanterns []Cell
	Marks    [][]Cell // the sets that there are, in order
	Lair     Cell

	portals  [PortalPairs][]Cell
	fertile  []uint8  // by cell: a bit for each set of open Gates under which fruit may grow there
	plots    [][]Cell // the places for fruit, in the order that keys unlock them
	openable Gates    // all that the player can open
	room     int      // the length of a snake that covers all the soil
}

// Survey works out a level's ground. The level must have a start, and portals only in pairs.
func Survey(level *Level) *Ground {
	g := &Ground{Level: level, Marks: make([][]Cell, MarkSets)}
	for i, t := range level.Tiles {
		c := level.CellAt(i)
		if d, ok := t.Start(); ok {
			g.Starts = append(g.Starts, Segment{Cell: c, In: d})
		} else if pair, ok := t.Portal(); ok {
			g.portals[pair] = append(g.portals[pair], c)
		} else if t.Hornet() {
			g.Hornets = append(g.Hornets, newHornet(level, c))
		} else if set, ok := t.Mark(); ok {
			g.Marks[set] = append(g.Marks[set], c)
		} else if t == Lantern {
			g.Lanterns = append(g.Lanterns, c)
		} else if t == Lair {
			g.Lair = c
		}
	}
	g.Marks = slices.DeleteFunc(g.Marks, func(set []Cell) bool { return set == nil })
	g.findPlots(g.Starts[level.Player-1])
	return g
}

// Twin returns the other portal of a pair, and any other cell itself.
func (g *Ground) Twin(c Cell) Cell {
	pair, ok := g.At(c).Portal()
	if !ok {
		return c
	}
	if ends := g.portals[pair]; ends[0] != c {
		return ends[0]
	}
	return g.portals[pair][1]
}

// Next returns where a step leads. A step onto a portal lands on its twin. The cell is off the board only on a Walled level.
func (g *Ground) Next(c Cell, d Direction) Cell { return g.Twin(g.Beside(c, d)) }

// Fertile reports whether, with these gates open, a snake can come to the cell, get away, and come again.
func (g *Ground) Fertile(c Cell, open Gates) bool {
	return g.Contains(c) && g.fertile[g.Index(c)]>>open&1 == 1
}

// findPlots opens the gates one lock at a time, as a player can, and notes the soil that each brings within reach.
func (g *Ground) findPlots(start Segment) {
	g.fertile = make([]uint8, g.Cells())
	for queue := []Gates{0}; len(queue) > 0; queue = queue[1:] {
		open, keys := queue[0], Gates(0)
		g.explore(start, open)
		for _, anyone := range g.Starts { // a rival may take a key that the player could not
			keys |= g.keysInReach(anyone, open)
		}
		for lock := range Locks {
			if more := open.With(lock); keys.Has(lock) && more != open && !slices.Contains(queue, more) {
				queue = append(queue, more)
			}
		}
	}
	planted := make([]bool, g.Cells())
	for open := Gates(0); ; {
		g.addPlot(open, planted)
		fresh := g.keysInReach(start, open) &^ open
		if fresh == 0 {
			g.openable = open
			return
		}
		open |= fresh & -fresh // the lowest
	}
}

func (g *Ground) addPlot(open Gates, planted []bool) {
	var soil, beds []Cell
	for i, t := range g.Tiles {
		if c := g.CellAt(i); !planted[i] && g.Fertile(c, open) {
			planted[i], soil = true, append(soil, c)
			if t == Bed {
				beds = append(beds, c)
			}
		}
	}
	g.room += len(soil)
	if len(beds) > 0 {
		g.plots = append(g.plots, beds)
	} else if len(soil) > 0 {
		g.plots = append(g.plots, soil)
	}
}
