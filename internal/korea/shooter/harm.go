package shooter

import (
	"slices"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

func (g *Game) endangerHeroes() {
	for _, hit := range entity.Hits(&g.Heroes, &g.Bullets, 0) {
		if h := &g.Heroes.Items[hit.A]; h.Exposed() {
			g.strike(h)
			g.removeBullet(hit.B)
		}
	}
	for _, hit := range entity.Hits(&g.Heroes, &g.Enemies, g.Rules.HullInset) {
		h, e := &g.Heroes.Items[hit.A], &g.Enemies.Items[hit.B]
		foe := g.FoeOf(e)
		if !foe.Harmful() || e.gone || !h.Exposed() {
			continue
		}
		g.strike(h)
		if foe.Class == Fodder || foe.Class == Missile {
			g.damage(hit.B, foe.Health)
		}
	}
	for i := range g.Heroes.Items {
		h := &g.Heroes.Items[i]
		if h.Exposed() && slices.ContainsFunc(g.Beams.Items, func(b Beam) bool { return b.Burning() && collide.Overlap(h.Box, b.BoxNearest(h.Pos), 0) }) {
			g.strike(h)
		}
	}
}

// strike starts the moment of grace before a hit counts.
func (g *Game) strike(h *Hero) {
	h.Struck = g.Rules.GraceTicks
	g.emit(sim.HeroStruck, h.Pos, sim.Event{Who: h.ID})
}

func (g *Game) hurt(h *Hero) {
	immortal := g.Practice != nil && g.Practice.Immortal
	if !immortal {
		h.Hits++
	}
	h.Safe = g.Rules.SafeTicks
	g.hits++
	g.hitAt = append(slices.Clip(g.hitAt), g.Reached())
	g.Tally.Hits++
	g.Chain, g.ChainLeft, g.Stake, g.Marred = 0, 0, 0, true
	g.clearBullets(boxAt(h.Pos, g.Rules.ClearReach, g.Rules.ClearReach), noMedals)
	g.emit(sim.HeroHit, h.Pos, sim.Event{Who: h.ID})
	if h.Down() {
		h.Box, h.Vel = nowhere(), fixed.Vec{}
		g.emit(sim.HeroKilled, h.Pos, sim.Event{Who: h.ID})
		if !g.anyoneFlying() {
			g.runOut()
		}
		return
	}
	if h.Power > 1 && !immortal {
		h.Power--
		g.spill(h.Pos)
	}
	g.answer(slices.IndexFunc(g.Heroes.Items, func(other Hero) bool { return other.ID == h.ID }), func(p *Pilot) string {
		if h.Hits == h.Armour-1 {
			return p.LastShield
		}
		return p.Hit
	})
}

// runOut offers another credit. But a game that is won already goes on to its ending, and an encore's boss leaves.
func (g *Game) runOut() {
	if !g.won {
		g.Offering = g.Rules.OfferTicks
	} else if boss := g.Boss(); boss != nil && boss.Act != Dying {
		g.silence(noMedals)
		boss.begin(Fleeing)
	}
}

// offerContinue lets a player who is down start another credit. While all are
// down the game stands still, until one does, or gives up, or the time runs out.
func (g *Game) offerContinue(in input.Frame) {
	for i := range g.Heroes.Items {
		switch h := &g.Heroes.Items[i]; {
		case !h.Down():
		case in[i].Pressed.Has(input.Start) && g.Rejoinable():
			*h = g.newHero(h.Aircraft, h.Pos, max(h.Power, g.Rules.WingmanPower))
			h.Safe, g.Offering = g.Rules.ContinueSafeTicks, 0
			if g.Rules.BanksCredit && g.continues == 0 {
				g.banked = g.score
			}
			g.continues++
			g.clearBullets(wholeField(), noMedals)
		case in[i].Pressed.Has(input.Bomb) && g.Offering > 0 && g.Offering < g.Rules.OfferTicks-g.Rules.OfferGuardTicks:
			g.Offering = 1
		}
	}
	if g.Offering > 0 {
		g.Offering--
		if g.Offering == 0 {
			g.outcome = sim.Lost
		}
	}
}

// Rejoinable reports whether another credit could still be of use.
func (g *Game) Rejoinable() bool {
	return !g.won && (g.Offering > 0 || g.Section() != nil || !g.LastStage())
}

func wholeField() collide.Box { return collide.Box{X: -Width, Y: -Height, W: 3 * Width, H: 3 * Height} }

// silence ends every bullet and beam.
func (g *Game) silence(pay payout) {
	g.clearBullets(wholeField(), pay)
	for i := range g.Beams.Items {
		g.Beams.Items[i].Age = g.Beams.Items[i].Life
	}
}
