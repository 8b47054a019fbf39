package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// TailCells is how much of the centipede can be bitten.
const TailCells = 2

// Gait returns the centipede's cells of armoured body in a phase, and the cells that it crawls in six beats.
func Gait(phase int) (length, pace int) {
	return [Phases]int{14, 18, 24}[phase], [Phases]int{3, 4, 4}[phase]
}

// tunnel is the centipede's way: it comes up far from the player and crawls until its tail is bitten.
// It wanders at first, then hunts, and at last spits too.
func (g *Game) tunnel(events *sim.Events) {
	const warning, spitting = 10, 28
	b := &g.Boss
	if b.Act == Crawling {
		b.Until += spitting
		g.shower([Phases]int{0, 0, 3}[g.Phase()])
		return
	}
	head, board := g.Snakes[0].Head(), g.Rules.Board
	far := board.Wrap(Cell{head.X + board.Width/2, head.Y + board.Height/2})
	hole := g.nearest(far, func(c Cell) bool { return g.Clear(Around(c, 1)) && !g.Covered(c) })
	g.act(Crawling, hole, warning, warning)
	b.Track, b.Passed, b.Aim = b.Track[:0], 0, hole
	g.crawl()
	g.warn(events)
}

// arrival returns the beat on which the centipede's head comes to the nth cell from its hole.
func (g *Game) arrival(n int) int {
	_, pace := Gait(g.Phase())
	return g.Boss.SetsOff + 6*n/pace
}

// crawl keeps the track marked well ahead of the centipede, and drops what its tail has left.
func (g *Game) crawl() {
	const warning = 10
	b := &g.Boss
	length, _ := Gait(g.Phase())
	for n := b.Passed + len(b.Track); g.arrival(n) <= g.Beat+warning; n++ {
		next := b.At
		if n > 0 {
			next = g.onward()
		}
		b.Track = append(b.Track, next)
		g.mark(Crawl, Around(next, 0), g.arrival(n)-g.Beat, g.arrival(n+length)-g.arrival(n))
	}
	if g.arrival(b.Passed+length+TailCells+2) <= g.Beat {
		b.Track, b.Passed = slices.Delete(b.Track, 0, 1), b.Passed+1
	}
}

// onward chooses the next cell of the track: towards its aim, straight on for choice, and shy of its own body and the player's.
func (g *Game) onward() Cell {
	const crossing, fenced, cramped, turning = 200, 40, 8, 3
	b := &g.Boss
	last := b.Track[len(b.Track)-1]
	switch {
	case g.Phase() > 0 && (b.Passed+len(b.Track))/12%2 == 0:
		b.Aim = g.ahead(6)
	case last.Distance(b.Aim) < 3 || (b.Passed+len(b.Track))%12 == 0:
		b.Aim = g.Rules.CellAt(g.rand.Below(g.Rules.Cells()))
	}
	best, least, way := last, 0, b.Way
	for _, d := range Directions() {
		next := last.Next(d)
		cost := 2 * next.Distance(b.Aim)
		for _, penalty := range [...]struct {
			applies bool
			cost    int
		}{
			{slices.Contains(b.Track, next), crossing}, {g.Snakes[0].LiesOn(next), fenced},
			{!g.Clear(Around(next, 1)), cramped}, {d != way, turning}, {d == way.Opposite(), crossing},
		} {
			if penalty.applies {
				cost += penalty.cost
			}
		}
		if !g.Blocked(next) && (best == last || cost < least) {
			best, least, b.Way = next, cost, d
		}
	}
	return best
}

// Tender reports whether the centipede's tail is on a cell on a beat.
func (g *Game) Tender(c Cell, beat int) bool {
	length, _ := Gait(g.Phase())
	for i, at := range g.Boss.Track {
		if n := g.Boss.Passed + i + length; at == c && g.arrival(n) <= beat && beat < g.arrival(n+TailCells) {
			return true
		}
	}
	return false
}
