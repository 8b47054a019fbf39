package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// Phases is how many a boss has. Each takes an equal share of the blows.
const Phases = 3

// Act is what a boss is doing.
type Act uint8

// The acts.
const (
	Waking   Act = iota // at the start
	Sitting             // it can be ringed
	Leaping             // to a marked place
	Digging             // to come up at a marked place
	Stalking            // it is choosing where to charge
	Rushing             // along a marked lane
	Crawling
	Strafing
	Dazed
)

// Weakness is how a boss is to be hurt.
type Weakness uint8

// The weaknesses.
const (
	NoBoss  Weakness = iota
	ByRing           // while it sits
	ByBlock          // with a body across all of its lane
	ByLure           // into a lantern
	ByBite           // at its tail
	ByCover          // the marks, which let off a firework
)

// Boss is the great creature of a level that has one. All the harm that it does is in the game's Strikes.
type Boss struct {
	Act                   Act
	Since, SetsOff, Until int       // the beats on which the act began, leaves From, and ends
	From, At              Cell      // where its middle was, and is when the act ends
	Reach                 int       // cells from its middle to its side
	Way                   Direction // of its last run
	Runs                  int       // so far
	Aim                   Cell      // what it charges through, or crawls towards
	Hops                  int       // still to make before it sits

	Track  []Cell // the centipede's, from its tail to the last cell marked
	Passed int    // cells dropped from the start of Track
}

// Area returns the cells that the boss has when its act ends.
func (b *Boss) Area() Area { return Around(b.At, b.Reach) }

// Phase returns the boss's, from 0.
func (g *Game) Phase() int { return min(g.feats*Phases/g.Rules.Wanted(), Phases-1) }

// Weakness returns how the boss is to be hurt in this phase.
func (g *Game) Weakness() Weakness {
	switch g.Rules.Task {
	case Toad:
		return ByRing
	case Crab:
		return ByBlock
	case Boar:
		return ByLure
	case Centipede:
		return ByBite
	case Eagle:
		return [Phases]Weakness{ByCover, ByLure, ByRing}[g.Phase()]
	}
	return NoBoss
}

func (g *Game) wakeBoss() {
	const beats = 16
	g.Boss = Boss{At: g.Rules.Lair, Reach: 1}
	g.act(Waking, g.Boss.At, beats, beats)
	if g.Rules.Task != Eagle && g.Rules.Task != Centipede {
		g.stand(beats)
	}
}

// fight is the boss's part of a step, after the player has taken theirs.
func (g *Game) fight(ate bool, events *sim.Events) {
	if g.exposed() {
		g.hurtBoss(events)
		return
	}
	g.landStrikes(events)
	if g.Boss.Act == Crawling {
		g.crawl()
	}
	if g.Beat < g.Boss.Until && (!ate || g.Boss.Act != Stalking) {
		return
	}
	switch g.Weakness() {
	case ByRing:
		g.pounce(events)
	case ByBlock:
		g.scuttle(events)
	case ByLure:
		g.hunt(events)
	case ByBite:
		g.tunnel(events)
	case ByCover:
		g.strafe(events)
	}
}

// exposed reports whether the player has just found the boss's weakness. A lure tells only when the charge ends.
func (g *Game) exposed() bool {
	switch b := &g.Boss; g.Weakness() {
	case ByRing:
		return b.Act == Sitting && g.Ringed()[g.Rules.Index(b.At)]
	case ByBlock:
		return b.Act == Rushing && g.trips()
	case ByBite:
		return b.Act == Crawling && g.Tender(g.Snakes[0].Head(), g.Beat)
	case ByCover:
		return b.Act != Dazed && g.coversMarks()
	}
	return false
}

// hurtBoss counts a blow, and calls off all that the boss had begun.
func (g *Game) hurtBoss(events *sim.Events) {
	const beats = 12
	b, weakness, phase := &g.Boss, g.Weakness(), g.Phase()
	if weakness == ByBite {
		b.At = g.Snakes[0].Head()
		g.Snakes[0].Growth += g.Rules.Grow
	}
	g.Strikes = g.Strikes[:0]
	g.act(Dazed, b.At, beats, beats)
	if weakness == ByRing || g.Rules.Task == Crab || g.Rules.Task == Boar {
		g.stand(beats)
	}
	g.achieve(sim.BossHurt, b.At, events)
	if g.Phase() > phase {
		events.Add(event(sim.BossEnraged, 0, b.At))
	}
}

// act begins one that leaves where the boss is after so many beats, and ends at a cell after so many.
func (g *Game) act(act Act, to Cell, setsOff, ends int) {
	b := &g.Boss
	g.Strikes = slices.DeleteFunc(g.Strikes, func(s Strike) bool { return s.Kind == Bulk })
	b.Act, b.From, b.At = act, b.At, to
	b.Since, b.SetsOff, b.Until = g.Beat, g.Beat+setsOff, g.Beat+ends
}

// stand bars the boss's place for so many beats, and a few more in case its next act starts there.
func (g *Game) stand(beats int) {
	const margin = 12
	g.mark(Bulk, Around(g.Boss.From, g.Boss.Reach), 0, beats+margin)
}

// warn tells of an attack that has been marked.
func (g *Game) warn(events *sim.Events) { events.Add(event(sim.StrikeMarked, 0, g.Boss.At)) }

// nearest returns the cell that suits and is nearest another, or the boss's own if none does.
func (g *Game) nearest(to Cell, suits func(Cell) bool) Cell {
	best, least := g.Boss.At, g.Rules.Cells()
	for i := range g.Rules.Cells() {
		if c := g.Rules.CellAt(i); c.Distance(to) < least && suits(c) {
			best, least = c, c.Distance(to)
		}
	}
	return best
}

// edgeward returns a place for the boss by the side of the board that a direction leads away from, somewhere along its middle half.
func (g *Game) edgeward(d Direction) Cell {
	board := g.Rules.Board
	at := Cell{board.Width/4 + g.rand.Below(board.Width/2+1), board.Height/4 + g.rand.Below(board.Height/2+1)}
	for board.Contains(at.Next(d.Opposite())) {
		at = at.Next(d.Opposite())
	}
	return g.nearest(at, func(c Cell) bool { return g.Clear(Around(c, 1)) })
}
