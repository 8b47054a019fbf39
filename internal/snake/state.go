package snake

import (
	"slices"

	"eaglesnake/internal/sim"
)

// Status implements sim.Game. The figures are the first snake's.
func (g *Game) Status() sim.Status {
	s := &g.Snakes[0]
	return sim.Status{Ticks: g.ticks, Score: s.Score, Outcome: g.outcome, Steps: g.steps, Length: len(s.Body)}
}

// Clone implements sim.Game.
func (g *Game) Clone() sim.Game {
	clone := *g
	clone.Snakes, clone.Fruit, clone.Boulders = slices.Clone(g.Snakes), slices.Clone(g.Fruit), slices.Clone(g.Boulders)
	clone.cover, clone.rocky = slices.Clone(g.cover), slices.Clone(g.rocky)
	clone.Lit, clone.Rubble = slices.Clone(g.Lit), slices.Clone(g.Rubble)
	clone.Strikes, clone.Boss.Track = slices.Clone(g.Strikes), slices.Clone(g.Boss.Track)
	for seat := range clone.Snakes {
		clone.Snakes[seat].Body = slices.Clone(g.Snakes[seat].Body)
	}
	return &clone
}

// Checksum implements sim.Game. Cells and directions count from 1 in it, because a zero adds nothing.
func (g *Game) Checksum() sim.Checksum {
	var sum sim.Checksum
	sum.Add("ticks", g.ticks)
	sum.AddBool("over", g.outcome != sim.Playing)
	sum.Add64("rand", g.rand.Peek())
	sum.Add("beat", g.Beat)
	sum.Add("progress", g.Progress)
	sum.Add("slowed", g.Slowed)
	sum.Add("teetering", g.Teetering)
	sum.Add("halt", int(g.Halt))
	sum.Add("halt left", g.HaltLeft)
	sum.Add("round", g.Round)
	sum.Add("open", int(g.Open))
	sum.Add("places", g.places)
	for seat := range g.Snakes {
		g.Snakes[seat].addTo(&sum, g.Rules.Board)
	}
	for _, fruit := range g.Fruit {
		sum.Add(string(fruit.Kind), g.Rules.Index(fruit.Cell)+1)
		sum.Add("left", fruit.Left)
		sum.Add("drift", 3*fruit.Drift.Y+fruit.Drift.X)
	}
	for _, c := range g.Boulders {
		sum.Add("boulder", g.Rules.Index(c)+1)
	}
	g.addTask(&sum)
	return sum
}

func (g *Game) addTask(sum *sim.Checksum) {
	sum.Add("feats", g.feats)
	for _, c := range slices.Concat(g.Lit, g.Rubble) {
		sum.Add("lantern", g.Rules.Index(c)+1)
	}
	sum.Add("act", int(g.Boss.Act))
	sum.Add("act until", g.Boss.Until)
	sum.Add("boss", g.Rules.Index(g.Boss.At))
	for _, strike := range g.Strikes {
		sum.Add("strike", g.Rules.Index(strike.Middle())+1)
		sum.Add("lands", strike.Lands)
	}
}

func (s *Snake) addTo(sum *sim.Checksum, board Board) {
	sum.Add("heading", int(s.steering.heading)+1)
	for _, turn := range s.steering.turns[:s.steering.waiting] {
		sum.Add("turn", int(turn)+1)
	}
	sum.Add("score", s.Score)
	sum.Add("eaten", s.Eaten)
	sum.Add("wins", s.Wins)
	sum.Add("growth", s.Growth)
	sum.Add("chain", s.Chain)
	sum.Add("chain left", s.ChainLeft)
	sum.Add("death", int(s.Death.Cause))
	sum.Add("away", s.Away)
	sum.Add("dashing", s.Dashing)
	sum.Add("phasing", s.Phasing)
	sum.AddBool("shielded", s.Shielded)
	sum.Add("spirit", board.Index(s.Spirit.Cell))
	for _, segment := range s.Body {
		sum.Add("body", board.Index(segment.Cell)+1)
	}
}
