package forager

import (
	"math"

	"eaglesnake/internal/snake"
)

// spot is a cell by its index. One more than the board has stands for all wall and water.
type spot int32

// never is a step or a beat that does not come, with room to add to it.
const never = math.MaxInt32 / 2

// pose is a head: where it is, and the way it came in.
type pose struct {
	at spot
	in snake.Direction
}

// ways returns where a head may turn, straight on first.
func (p pose) ways() [3]snake.Direction {
	return [...]snake.Direction{p.in, p.in.Clockwise(), p.in.Clockwise().Opposite()}
}

// site is what never changes about a spot.
type site struct {
	twin      spot
	floods    int32 // the beat on which the water takes it
	gate, key snake.Gates
	hazardous bool // it has thorns, or a hornet passes
}

// chart is a game's ground in a form that is quick to search.
type chart struct {
	rules                *snake.Rules
	sites                []site
	wall                 spot
	keys, gates, burrows []spot
	plain                []bool // by spot: nothing but a snake can ever bar it

	onward, backward [][4]spot // by spot and direction: where a step leads, and where one comes from
}

func newChart(rules *snake.Rules) chart {
	c := chart{rules: rules, sites: make([]site, rules.Cells()+1), wall: spot(rules.Cells())}
	c.onward, c.backward = make([][4]spot, len(c.sites)), make([][4]spot, len(c.sites))
	floods := floodBeats(rules)
	for i, tile := range rules.Tiles {
		cell, s := rules.CellAt(i), &c.sites[i]
		s.twin, s.floods, s.hazardous = c.spot(rules.Twin(cell)), floods[rules.Ring(cell)], tile.Thorny()
		for _, d := range snake.Directions() {
			c.onward[i][d], c.backward[i][d] = c.spot(rules.Next(cell, d)), c.spot(rules.Beside(rules.Twin(cell), d.Opposite()))
		}
		if lock, ok := tile.Gate(); ok {
			s.gate, c.gates = s.gate.With(lock), append(c.gates, spot(i))
		}
		if tile == snake.Burrow {
			c.burrows = append(c.burrows, spot(i))
		}
		if lock, ok := tile.Key(); ok {
			s.key, c.keys = s.key.With(lock), append(c.keys, spot(i))
		}
	}
	for _, hornet := range rules.Hornets {
		for _, cell := range hornet {
			c.sites[rules.Index(cell)].hazardous = true
		}
	}
	for i, s := range c.sites {
		c.plain = append(c.plain, spot(i) != c.wall && s.gate == 0 && s.floods == never && !s.hazardous)
	}
	return c
}

// floodBeats returns the beat on which the water takes each ring.
func floodBeats(rules *snake.Rules) []int32 {
	beats, beat := make([]int32, min(rules.Width, rules.Height)/2+1), 0
	for ring := range beats {
		beats[ring] = never
		if rules.Versus() {
			for rules.Flooded(beat) <= ring {
				beat++
			}
			beats[ring] = int32(beat)
		}
	}
	return beats
}

func (c *chart) spot(cell snake.Cell) spot {
	if tile := c.rules.At(cell); tile == snake.Wall || tile == snake.Water {
		return c.wall
	}
	return spot(c.rules.Index(cell))
}

func (c *chart) cell(at spot) snake.Cell { return c.rules.CellAt(int(at)) }

func (c *chart) head(s *snake.Snake) pose { return pose{c.spot(s.Head()), s.Heading()} }

func (c *chart) step(from pose, d snake.Direction) pose { return pose{c.onward[from.at][d], d} }

// table returns a number for each spot.
func (c *chart) table() []int32 { return make([]int32, len(c.sites)) }

// mark sets a spot's number, and its twin's: a snake in one portal is in both.
func (c *chart) mark(table []int32, at spot, n int32) { table[at], table[c.sites[at].twin] = n, n }

// forget sets all of a table to never.
func forget(table []int32) {
	table[0] = never
	for done := 1; done < len(table); done *= 2 {
		copy(table[done:], table[:done])
	}
}
