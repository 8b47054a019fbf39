package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// Ringed returns, by cell, whether the player's body shuts it off from the edge of the board.
// Walls are no help, and a ring that touches itself at a corner is closed.
func (g *Game) Ringed() []bool {
	board := g.Rules.Board
	ringed := slices.Repeat([]bool{true}, board.Cells())
	for _, segment := range g.Snakes[0].Body {
		ringed[board.Index(segment.Cell)] = false
	}
	var outside []Cell
	free := func(c Cell) {
		if board.Contains(c) && ringed[board.Index(c)] {
			ringed[board.Index(c)], outside = false, append(outside, c)
		}
	}
	for i := range ringed {
		if c := board.CellAt(i); board.Ring(c) == 0 {
			free(c)
		}
	}
	for ; len(outside) > 0; outside = outside[1:] {
		for _, d := range Directions() {
			free(outside[0].Next(d))
		}
	}
	return ringed
}

// catchRinged takes the fireflies and lights the lanterns that are inside the player's ring.
func (g *Game) catchRinged(events *sim.Events) {
	ringed := g.Ringed()
	for i, fruit := range slices.Backward(g.Fruit) {
		if fruit.Kind == Firefly && ringed[g.Rules.Index(fruit.Cell)] {
			g.Fruit = slices.Delete(g.Fruit, i, i+1)
			g.Snakes[0].Growth += g.Rules.Grow
			g.achieve(sim.Ringed, fruit.Cell, events)
		}
	}
	for _, c := range g.Rules.Lanterns {
		if ringed[g.Rules.Index(c)] && !slices.Contains(g.Lit, c) {
			g.Lit = append(g.Lit, c)
			g.achieve(sim.Ringed, c, events)
		}
	}
}

// Clear reports whether all of an area is on the board, and none of it Blocked.
func (g *Game) Clear(a Area) bool {
	for c := range a.Cells() {
		if g.Blocked(c) {
			return false
		}
	}
	return true
}
