package shooter

import (
	"slices"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
)

// Being hit, and being saved.
const (
	BombTicks  = 110
	OfferTicks = 10 * sim.TicksPerSecond
	HullInset  = 12 // a foe's box is generous to shots, so it is cut down for collisions

	graceTicks = 8 // after a hit, in which a bomb still saves
	safeTicks  = 2 * sim.TicksPerSecond
	clearReach = 440 // the side of the box that a hit clears of bullets
	// offerGuard keeps a bomb pressed too late from giving the game up.
	offerGuard = 90
)

func (g *Game) endangerHeroes() {
	for _, hit := range entity.Hits(&g.Heroes, &g.Bullets, 0) {
		if g.strike(&g.Heroes.Items[hit.A]) {
			g.removeBullet(hit.B)
		}
	}
	for _, hit := range entity.Hits(&g.Heroes, &g.Enemies, HullInset) {
		e := &g.Enemies.Items[hit.B]
		if foe := g.FoeOf(e); foe.Harmful() && !e.gone && g.strike(&g.Heroes.Items[hit.A]) && (foe.Class == Fodder || foe.Class == Missile) {
			g.damage(hit.B, foe.Health)
		}
	}
	for i := range g.Heroes.Items {
		h := &g.Heroes.Items[i]
		if slices.ContainsFunc(g.Beams.Items, func(b Beam) bool { return b.Burning() && collide.Overlap(h.Box, b.BoxNearest(h.Pos), 0) }) {
			g.strike(h)
		}
	}
}

// strike starts the moment of grace before a hit counts, and reports whether it did.
func (g *Game) strike(h *Hero) bool {
	if !h.Exposed() {
		return false
	}
	h.Struck = graceTicks
	g.emit(sim.HeroStruck, h.Pos, sim.Event{Who: h.ID})
	return true
}

func (g *Game) hurt(h *Hero) {
	immortal := g.Practice != nil && g.Practice.Immortal
	if !immortal {
		h.Hits++
	}
	h.Safe = safeTicks
	g.hits++
	g.Tally.Hits++
	g.Chain, g.ChainLeft = 0, 0
	g.clearBullets(boxAt(h.Pos, clearReach, clearReach), noMedals)
	g.emit(sim.HeroHit, h.Pos, sim.Event{Who: h.ID})
	if h.Down() {
		h.Box, h.Vel = nowhere(), fixed.Vec{}
		g.emit(sim.HeroKilled, h.Pos, sim.Event{Who: h.ID})
		if !slices.ContainsFunc(g.Heroes.Items, func(h Hero) bool { return !h.Down() }) {
			g.Offering = OfferTicks
		}
	} else if h.Power > 1 && !immortal {
		h.Power--
		g.spill(h.Pos)
	}
}

// offerContinue lets a player who is down start another credit. While all are
// down the game stands still, until one does, or gives up, or the time runs out.
func (g *Game) offerContinue(in input.Frame) {
	for i := range g.Heroes.Items {
		switch h := &g.Heroes.Items[i]; {
		case !h.Down():
		case in[i].Pressed.Has(input.Start) && g.Rejoinable():
			*h = g.newHero(h.Aircraft, h.Pos, max(h.Power, WingmanPower))
			h.Safe, g.Offering = 3*sim.TicksPerSecond, 0
			g.continues++
			g.clearBullets(wholeField(), noMedals)
		case in[i].Pressed.Has(input.Bomb) && g.Offering > 0 && g.Offering < OfferTicks-offerGuard:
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
func (g *Game) Rejoinable() bool { return g.Offering > 0 || g.Section() != nil || !g.LastStage() }

func wholeField() collide.Box { return collide.Box{X: -Width, Y: -Height, W: 3 * Width, H: 3 * Height} }

func (g *Game) startBomb(h *Hero) {
	h.Bombs--
	g.Bombing = BombTicks
	for i := range g.Heroes.Items {
		hero := &g.Heroes.Items[i]
		hero.Struck, hero.Safe = 0, max(hero.Safe, BombTicks+40)
	}
	g.emit(sim.Bombed, h.Pos, sim.Event{Who: h.ID})
}

// BombFront returns the y that a bomb's barrage has rolled up to, in pixels.
func (g *Game) BombFront() int { return Height - (BombTicks-g.Bombing)*Height/(BombTicks/2) }

// dropBomb clears all fire at once, and hurts whatever the barrage has reached.
func (g *Game) dropBomb() {
	if g.Bombing == 0 {
		return
	}
	g.Bombing--
	g.silence(noMedals)
	burning := collide.Box{Y: g.BombFront(), W: Width, H: 2 * Height}
	for i := range len(g.Enemies.Items) {
		// A boss's parts pass their damage on, so they burn slowly.
		if e := &g.Enemies.Items[i]; collide.Overlap(burning, e.Box, 0) && (e.Parent == 0 || g.Bombing%6 == 0) {
			g.damage(i, 1)
		}
	}
}

// silence ends every bullet and beam.
func (g *Game) silence(pay payout) {
	g.clearBullets(wholeField(), pay)
	for i := range g.Beams.Items {
		g.Beams.Items[i].Age = g.Beams.Items[i].Life
	}
}
