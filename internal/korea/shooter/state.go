package shooter

import (
	"slices"

	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// Status implements sim.Game.
func (g *Game) Status() sim.Status {
	return sim.Status{
		Ticks: g.ticks, Score: g.score, Outcome: g.outcome,
		Stage: g.StageNumber, Hits: g.hits, Kills: g.kills, Continues: g.continues, Banked: g.banked,
	}
}

// Clone implements sim.Game.
func (g *Game) Clone() sim.Game {
	clone := *g
	clone.Heroes, clone.Shots, clone.Enemies = g.Heroes.Clone(), g.Shots.Clone(), g.Enemies.Clone()
	clone.Bullets, clone.Beams, clone.Pickups = g.Bullets.Clone(), g.Beams.Clone(), g.Pickups.Clone()
	clone.track = slices.Clone(g.track)
	return &clone
}

// Checksum implements sim.Game. It leaves out the numbers that Compile gives, and
// whatever is sure to show in a position or the score within a few ticks.
func (g *Game) Checksum() sim.Checksum {
	var sum sim.Checksum
	place := func(name string, id entity.ID, at fixed.Vec) {
		sum.Add(name, int(id))
		sum.Add("x", at.X)
		sum.Add("y", at.Y)
	}
	sum.Add("ticks", g.ticks)
	sum.Add64("rand", g.rand.Peek())
	sum.Add("score", g.score)
	sum.Add("chain", g.Chain)
	sum.Add("chain left", g.ChainLeft)
	sum.Add("stage", g.StageIndex)
	sum.Add("section", g.SectionIndex)
	sum.Add("flown", g.Flown)
	sum.Add("bombing", g.Bombing)
	sum.Add("alarm", g.Alarm)
	sum.Add("offering", g.Offering)
	sum.Add("streak", g.Streak)
	sum.Add("stake", g.Stake)
	sum.Add("banked", g.banked)
	for _, h := range g.Heroes.Items {
		place("hero", h.ID, h.Pos)
		sum.Add("hits", h.Hits)
		sum.Add("power", h.Power)
		sum.Add("bombs", h.Bombs)
		sum.Add("charge", h.Charge)
		sum.Add("safe", h.Safe)
		sum.Add("held", h.Held)
	}
	for _, e := range g.Enemies.Items {
		place("enemy", e.ID, e.Pos)
		sum.Add("damage", e.Damage)
		sum.Add("clock", e.clock)
	}
	for _, s := range g.Shots.Items {
		place("shot", s.ID, s.Pos)
	}
	for _, b := range g.Bullets.Items {
		place("bullet", b.ID, b.Pos)
	}
	for _, b := range g.Beams.Items {
		place("beam", b.ID, b.Pos)
		sum.Add("heading", int(b.Heading))
	}
	for _, p := range g.Pickups.Items {
		place("pickup", p.ID, p.Pos)
	}
	return sum
}
