package shooter

import (
	"cmp"
	"slices"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// damage hurts the enemy at an index. Hurting a boss's part hurts the boss too.
func (g *Game) damage(i, amount int) {
	e := &g.Enemies.Items[i]
	if !e.Targetable() {
		return
	}
	foe, boss := g.FoeOf(e), g.indexOf(cmp.Or(e.Parent, e.ID))
	g.holdChain()
	if g.FoeOf(&g.Enemies.Items[boss]).Class != Boss {
		boss = -1
	}
	if boss >= 0 {
		g.shedMedals(g.Enemies.Items[boss].Damage, amount, e.Pos)
	} else if foe.Class == Elite {
		g.shedMedals(e.Damage, amount, e.Pos)
	}
	if foe.Health > 0 {
		e.Damage += amount
		if e.Damage >= foe.Health {
			g.destroy(i)
		}
	}
	if boss >= 0 {
		g.hurtBoss(boss, amount)
	}
}

// blast hurts everything in an area, but a foe with parts only once: in a part that can be shot off, if there is one.
func (g *Game) blast(area collide.Box, amount int) {
	for hull, count := 0, len(g.Enemies.Items); hull < count; {
		next, struck := hull+1+len(g.partsOf(hull)), -1
		for i := hull; i < next; i++ {
			e := &g.Enemies.Items[i]
			if e.Targetable() && collide.Overlap(area, e.Box, 0) && (struck < 0 || g.FoeOf(e).Health > 0) {
				struck = i
			}
		}
		if struck >= 0 {
			g.hit(struck, amount, nearestIn(area, g.Enemies.Items[struck].Pos))
		}
		hull = next
	}
	g.burstPods(area, amount)
}

// hit is damage that shows where it lands.
func (g *Game) hit(i, amount int, at fixed.Vec) {
	e := &g.Enemies.Items[i]
	g.emit(sim.EnemyHit, at, sim.Event{Who: e.ID, What: g.FoeOf(e).id})
	g.damage(i, amount)
}

// nearestIn returns the point of a box that is nearest to another.
func nearestIn(box collide.Box, to fixed.Vec) fixed.Vec {
	low, high := fixed.Pixels(box.X, box.Y), fixed.Pixels(box.X+box.W, box.Y+box.H)
	return fixed.Vec{X: fixed.Clamp(to.X, low.X, high.X), Y: fixed.Clamp(to.Y, low.Y, high.Y)}
}

func (g *Game) shedMedals(before, amount int, at fixed.Vec) {
	if (before+amount)/g.Rules.DamagePerMedal == before/g.Rules.DamagePerMedal || g.Bombing > 0 {
		return
	}
	if hero, distance := g.nearestHero(at); distance < g.Rules.Nearby*fixed.Pixel {
		g.dropMedals(1, at.Add(hero).Scale(1, 2))
	}
}

// destroy pays for an enemy, and for any parts still on it, and removes them.
func (g *Game) destroy(i int) {
	for j := i; j <= i+len(g.partsOf(i)); j++ {
		if e := &g.Enemies.Items[j]; !e.gone && !e.Dormant {
			g.reward(j)
		}
	}
	g.shootOff(i)
	e := g.Enemies.Items[i] // a copy, because what it leaves may move the list
	g.lastGasp(e)
	if e.formation == 0 || slices.ContainsFunc(g.Enemies.Items, func(other Enemy) bool { return other.formation == e.formation && !other.gone }) {
		return
	}
	wave := g.Rules.waves[e.wave]
	if wave.Drops != Medal {
		for seat := range g.Heroes.Items {
			g.drop(wave.Drops, e.Pos, fixed.Pixels(1-2*seat, -3))
		}
	}
	if count := g.scaled(wave.N, 1); count >= g.Rules.MinFormation {
		g.Tally.Formations++
		g.emit(sim.FormationDowned, e.Pos, sim.Event{Points: g.earn(FromKills, g.Rules.FormationPoints*count)})
	}
}

func (g *Game) lastGasp(e Enemy) {
	foe := g.FoeOf(&e)
	for n := range foe.Guns {
		if gun := &foe.Guns[n]; gun.Parting && g.Bombing == 0 {
			g.fire(gun, e, 0, 0)
		}
	}
	if foe.Leaves != nil {
		g.release(foe.Leaves, e.Pos, 0, e.side)
	}
	if foe.Feeds > 0 {
		g.blackOut(e)
	}
	if foe.Blast.Reach > 0 {
		g.blowUp(e)
	}
}

func (g *Game) reward(i int) {
	e := &g.Enemies.Items[i]
	foe, kind := g.FoeOf(e), sim.EnemyKilled
	if foe.Secret != 0 {
		g.findSecret(e)
		return
	}
	switch foe.Class {
	case Elite:
		kind = sim.EliteKilled
	case Boss:
		kind = sim.BossKilled
	}
	g.emit(kind, e.Pos, sim.Event{Who: e.ID, What: foe.id, Points: g.earn(FromKills, foe.Points)})
	medals := 0
	switch {
	case foe.counts():
		g.countKill(e.Seen > 0)
		medals = g.Rules.KillMedals[foe.Class]
		g.rechargeLoops(g.Rules.LoopCharge[foe.Class])
	case foe.Class != Prop:
		return
	}
	switch _, distance := g.nearestHero(e.Pos); {
	case g.Bombing > 0: // a bomb is safety, not daring
	case distance < g.Rules.PointBlank*fixed.Pixel:
		medals += g.Rules.PointBlankMedals
	case distance < g.Rules.Nearby*fixed.Pixel:
		medals++
	}
	g.dropMedals(medals, e.Pos)
}

func (g *Game) dropMedals(count int, at fixed.Vec) {
	for range count {
		g.drop(Medal, at, fixed.Vec{X: g.spread(3 * fixed.Pixel), Y: g.spread(2*fixed.Pixel) - fixed.Pixel})
	}
}

func (g *Game) rechargeLoops(charge int) {
	for i := range g.Heroes.Items {
		if h := &g.Heroes.Items[i]; h.Charge < FullCharge && !h.Down() {
			h.Charge = min(h.Charge+charge, FullCharge)
			if h.Charge == FullCharge {
				g.emit(sim.LoopReady, h.Pos, sim.Event{Who: h.ID})
			}
		}
	}
}
