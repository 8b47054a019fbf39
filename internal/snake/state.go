package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// Status implements sim.Game.
func (g *Game) Status() sim.Status {
	return sim.Status{
		Ticks: g.ticks, Score: g.score, Outcome: g.outcome,
		Steps: g.ticks / g.Rules.StepTicks, Length: len(g.Body),
	}
}

// Clone implements sim.Game.
func (g *Game) Clone() sim.Game {
	clone := *g
	clone.Body, clone.occupied = slices.Clone(g.Body), slices.Clone(g.occupied)
	return &clone
}

// Checksum implements sim.Game.
func (g *Game) Checksum() sim.Checksum {
	var sum sim.Checksum
	// Cells and directions count from 1 here, because a zero adds nothing.
	addCell := func(name string, c Cell) { sum.Add(name, g.Rules.Board.Index(c)+1) }
	sum.Add("ticks", g.ticks)
	sum.Add("score", g.score)
	sum.AddBool("over", g.outcome != sim.Playing)
	sum.Add64("rand", g.rand.Peek())
	sum.Add("heading", int(g.steering.heading)+1)
	for _, turn := range g.steering.turns[:g.steering.waiting] {
		sum.Add("turn", int(turn)+1)
	}
	for _, c := range g.Body {
		addCell("body", c)
	}
	if g.HasFruit {
		addCell("fruit", g.Fruit)
	}
	return sum
}
