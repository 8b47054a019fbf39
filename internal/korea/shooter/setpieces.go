package shooter

import (
	"cmp"
	"slices"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// Blast is what a foe does to all around it when it is destroyed.
type Blast struct {
	Reach, Damage int
	Fuse          int `json:",omitempty"` // a hazard's ticks until it lands, and hurts heroes too
}

// Secret is how a prop gives up its points and its prize.
type Secret uint8

// The ways of finding a secret.
const (
	ByShooting Secret = iota + 1
	ByLingering
	ByLooping
)

// A secret is found within SecretReach pixels, and by lingering there for LingerTicks.
const (
	SecretReach = 80
	LingerTicks = 50
)

// aloof reports whether the heroes' weapons pass the foe by.
func (f *Foe) aloof() bool { return f.Class > Prop || f.Class == Prop && f.Health == 0 }

// playSetPieces comes after everything has moved.
func (g *Game) playSetPieces() {
	for i := range len(g.Enemies.Items) {
		e := &g.Enemies.Items[i]
		switch foe := g.FoeOf(e); {
		case e.gone || e.Seen == 0 || e.Act != Fighting:
		case foe.Sinks > 0:
			g.torpedo(i)
		case foe.Secret > ByShooting:
			g.coax(i)
		case foe.Class == Hazard && e.Seen == foe.Blast.Fuse:
			g.removeEnemy(i)
			g.blowUp(*e)
		}
	}
}

func (g *Game) torpedo(i int) {
	e := &g.Enemies.Items[i]
	for j := range g.Enemies.Items {
		ship := &g.Enemies.Items[j]
		if foe := g.FoeOf(ship); foe.Class == Friend && !ship.gone && collide.Overlap(e.Box, ship.Box, 0) {
			g.removeEnemy(i)
			ship.Damage += g.FoeOf(e).Sinks
			g.emit(sim.ShipHit, e.Pos, sim.Event{Who: ship.ID})
			if ship.Damage >= foe.Health {
				g.emit(sim.EliteKilled, ship.Pos, sim.Event{Who: ship.ID, What: foe.id})
				g.removeEnemy(j)
				g.say(foe.Farewell)
			}
			return
		}
	}
}

// nearestFriend returns where that is, or else straight ahead.
func (g *Game) nearestFriend(e *Enemy) fixed.Vec {
	goal, nearest := e.Pos.Add(fixed.Polar(100*fixed.Pixel, e.Heading)), 1<<30
	for i := range g.Enemies.Items {
		if ship := &g.Enemies.Items[i]; g.FoeOf(ship).Class == Friend && ship.Pos.Sub(e.Pos).Len() < nearest {
			goal, nearest = ship.Pos, ship.Pos.Sub(e.Pos).Len()
		}
	}
	return goal
}

func (g *Game) saveShip(ship *Enemy) {
	g.Tally.Saved++
	g.credit(FromTally, g.FoeOf(ship).Points)
	g.emit(sim.ShipSaved, Confine(ship.Pos), sim.Event{Who: ship.ID, Points: g.FoeOf(ship).Points})
}

func (g *Game) coax(i int) {
	e := &g.Enemies.Items[i]
	foe := g.FoeOf(e)
	near := slices.IndexFunc(g.Heroes.Items, func(h Hero) bool {
		return !h.Down() && h.Pos.Sub(e.Pos).Len() < SecretReach*fixed.Pixel && (foe.Secret == ByLingering || h.Looping > 0)
	})
	if near < 0 {
		e.Coaxed = max(0, e.Coaxed-1)
		return
	}
	e.Coaxed++
	if e.Coaxed == LingerTicks || foe.Secret == ByLooping {
		g.destroy(i)
	}
}

func (g *Game) findSecret(e *Enemy) {
	foe := g.FoeOf(e)
	g.Tally.Secrets++
	g.credit(FromTally, foe.Points)
	g.emit(sim.SecretFound, e.Pos, sim.Event{Who: e.ID, What: foe.id, Points: foe.Points})
	g.answer(0, func(p *Pilot) string { return p.Secret })
}

func (g *Game) blowUp(e Enemy) {
	foe := g.FoeOf(&e)
	g.emit(sim.Blasted, e.Pos, sim.Event{Who: e.ID, What: foe.id})
	g.blast(boxAt(e.Pos, 2*foe.Blast.Reach, 2*foe.Blast.Reach), foe.Blast.Damage)
	for i := range g.Heroes.Items {
		if h := &g.Heroes.Items[i]; foe.Class == Hazard && h.Exposed() && h.Pos.Sub(e.Pos).Len() < foe.Blast.Reach*fixed.Pixel {
			g.strike(h)
		}
	}
}

// Dark reports whether a district, counting from 1, has lost its power. District 0 never does.
func (g *Game) Dark(district int) bool { return g.dark>>district&1 == 1 }

func (g *Game) blackOut(station Enemy) {
	foe := g.FoeOf(&station)
	g.dark |= 1 << foe.Feeds
	g.emit(sim.BlackedOut, station.Pos, sim.Event{What: foe.Feeds})
	g.say(foe.Farewell)
}

func (g *Game) breakOut() {
	for i := range len(g.Enemies.Items) {
		if e := &g.Enemies.Items[i]; g.FoeOf(e).Lair && !e.gone {
			g.destroy(i)
		}
	}
}

// blow leans a bullet with the wind. Its own course is kept apart, so that no rounding builds up in its speed.
func (g *Game) blow(b *Bullet) {
	const most = 45 * fixed.Degree
	b.unblown = b.Vel
	if b.Resting || b.Unfolding() {
		b.Lean = 0
		return
	}
	b.Lean = fixed.Angle(fixed.Clamp(int(b.Lean)+g.Wind*cmp.Compare(b.Vel.Y, 0), -int(most), int(most)))
	b.Vel = b.Vel.Turn(b.Lean)
}
