package shooter

import (
	"slices"

	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

const (
	minFormation    = 3 // fewer pay no bonus
	formationPoints = 100

	// A kill this near a hero, in pixels, leaves four more medals, or one.
	pointBlank = 220
	nearby     = 320
	// Something large sheds a medal for this much damage while a hero is nearby.
	damagePerMedal = 10
)

// damage hurts the enemy at an index. Hurting a boss's part hurts the boss too.
func (g *Game) damage(i, amount int) {
	e := &g.Enemies.Items[i]
	if !e.Targetable() {
		return
	}
	foe := g.FoeOf(e)
	e.Damage += amount
	g.holdChain()
	if large := foe.Class == Elite || foe.Class == Boss; large && e.Damage/damagePerMedal != (e.Damage-amount)/damagePerMedal && g.Bombing == 0 {
		if hero, distance := g.nearestHero(e.Pos); distance < nearby*fixed.Pixel {
			g.dropMedals(1, e.Pos.Add(hero).Scale(1, 2))
		}
	}
	if hull := g.indexOf(e.Parent); hull >= 0 && g.FoeOf(&g.Enemies.Items[hull]).Class == Boss {
		g.damage(hull, amount)
	}
	switch left, _ := g.Health(e); {
	case left > 0:
	case foe.Class == Boss:
		g.endPhase(e, true)
	default:
		g.destroy(i)
	}
}

// destroy pays for an enemy, and for any parts still on it, and removes them.
func (g *Game) destroy(i int) {
	all := g.Enemies.Items
	for j := i; j < len(all) && (j == i || all[j].Parent == all[i].ID); j++ {
		if !all[j].gone {
			g.reward(&all[j])
		}
	}
	g.removeEnemy(i)
	e := &all[i]
	if hull := g.Find(e.Parent); hull != nil {
		hull.Wrecks |= 1 << e.slot
	}
	if e.formation == 0 || slices.ContainsFunc(all, func(other Enemy) bool { return other.formation == e.formation && !other.gone }) {
		return
	}
	wave := g.Rules.waves[e.wave]
	if wave.Drops != Medal {
		for seat := range g.Heroes.Items {
			g.drop(wave.Drops, e.Pos, fixed.Pixels(1-2*seat, -3))
		}
	}
	if count := g.scaled(wave.N, 1); count >= minFormation {
		g.Tally.Formations++
		g.emit(sim.FormationDowned, e.Pos, sim.Event{Points: g.earn(formationPoints * count)})
	}
}

func (g *Game) reward(e *Enemy) {
	foe := g.FoeOf(e)
	kind := [...]sim.EventKind{Fodder: sim.EnemyKilled, Medium: sim.EnemyKilled, Elite: sim.EliteKilled, Boss: sim.BossKilled, Missile: sim.EnemyKilled}[foe.Class]
	g.emit(kind, e.Pos, sim.Event{Who: e.ID, What: foe.id, Points: g.earn(foe.Points)})
	if foe.Class == Missile {
		return
	}
	g.countKill(e.Seen > 0)
	medals := [...]int{Elite: 1, Boss: 5, Missile: 0}[foe.Class]
	switch _, distance := g.nearestHero(e.Pos); {
	case g.Bombing > 0: // a bomb is safety, not daring
	case distance < pointBlank*fixed.Pixel:
		medals += 4
	case distance < nearby*fixed.Pixel:
		medals++
	}
	g.dropMedals(medals, e.Pos)
	g.rechargeLoops([...]int{Fodder: 3, Medium: 8, Elite: 20, Boss: FullCharge}[foe.Class])
}

func (g *Game) dropMedals(count int, at fixed.Vec) {
	for range count {
		g.drop(Medal, at, fixed.Vec{X: g.spread(3 * fixed.Pixel), Y: g.spread(2*fixed.Pixel) - fixed.Pixel})
	}
}

func (g *Game) rechargeLoops(charge int) {
	for i := range g.Heroes.Items {
		if h := &g.Heroes.Items[i]; h.Charge < FullCharge && !h.Down() {
			if h.Charge = min(h.Charge+charge, FullCharge); h.Charge == FullCharge {
				g.emit(sim.LoopReady, h.Pos, sim.Event{Who: h.ID})
			}
		}
	}
}
