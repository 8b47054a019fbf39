package classic

import (
	"eaglesnake/internal/entity"
	"eaglesnake/internal/sim"
)

// Status implements sim.Game.
func (g *Game) Status() sim.Status {
	status := sim.Status{Ticks: g.ticks, Score: g.kills * pointsPerKill, Stage: 1, Hits: g.Hero().Hits, Kills: g.kills}
	if status.Hits >= HitPoints {
		status.Outcome = sim.Lost
	}
	return status
}

// Clone implements sim.Game.
func (g *Game) Clone() sim.Game {
	clone := *g
	clone.Heroes, clone.Bullets, clone.Enemies = g.Heroes.Clone(), g.Bullets.Clone(), g.Enemies.Clone()
	return &clone
}

// Checksum implements sim.Game.
func (g *Game) Checksum() sim.Checksum {
	var sum sim.Checksum
	addBody := func(name string, body entity.Body) {
		sum.Add(name, int(body.ID))
		sum.Add("x", body.X)
		sum.Add("y", body.Y)
	}
	sum.Add("ticks", g.ticks)
	sum.Add("kills", g.kills)
	sum.Add("fire", g.fireCounter)
	sum.Add("id", int(g.lastID))
	sum.Add64("rand", g.rand.Peek())
	addBody("hero", g.Hero().Body)
	sum.Add("hits", g.Hero().Hits)
	for _, bullet := range g.Bullets.Items {
		addBody("bullet", bullet.Body)
	}
	for _, enemy := range g.Enemies.Items {
		addBody("enemy", enemy.Body)
		sum.Add("damage", enemy.Damage)
		sum.AddBool("touched", enemy.Touched)
	}
	return sum
}
