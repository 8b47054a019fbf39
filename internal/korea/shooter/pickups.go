package shooter

import (
	"slices"

	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// PickupKind is what a pickup gives.
type PickupKind uint8

// The kinds of pickup.
const (
	Medal PickupKind = iota
	Power
	SpareBomb
	Repair
)

// Pickup is something to collect.
type Pickup struct {
	entity.Body
	Motion
	Kind  PickupKind
	Age   int
	Small bool // a medal that was come by safely, and is worth less

	shy   int  // ticks before it can be taken
	drawn bool // it flies to a hero from any distance
	taken bool
}

// drop adds a pickup. The pointer is good until the next is added.
func (g *Game) drop(kind PickupKind, at, velocity fixed.Vec) *Pickup {
	g.Pickups.Add(Pickup{Body: entity.Body{ID: g.newID(), Box: nowhere()}, Motion: Motion{at, velocity}, Kind: kind, shy: 10})
	return &g.Pickups.Items[len(g.Pickups.Items)-1]
}

// spill throws a lost weapon level up and towards the middle, where it can be caught again.
func (g *Game) spill(at fixed.Vec) {
	across := 3
	if at.X > Width/2*fixed.Pixel {
		across = -3
	}
	g.drop(Power, at, fixed.Pixels(across, -12)).shy = 40
}

func (g *Game) movePickups() {
	for i := range g.Pickups.Items {
		p := &g.Pickups.Items[i]
		p.Age++
		p.shy = max(0, p.shy-1)
		if hero, distance := g.nearestTaker(p); p.shy == 0 && (p.drawn || distance < g.Rules.MagnetReach*fixed.Pixel) {
			pull := hero.Sub(p.Pos).Limit(fixed.PerTick(g.Rules.MagnetSpeed))
			p.Vel = p.Vel.Add(pull.Sub(p.Vel).Scale(1, 5))
		} else {
			g.drift(p)
		}
		p.Pos = p.Pos.Add(p.Vel)
		if p.shy == 0 {
			p.Box = boxAt(p.Pos, 2*g.Rules.PickupReach-HeroBox, 2*g.Rules.PickupReach-HeroBox)
		}
		if p.Pos.Y > (Height+g.Rules.PickupReach)*fixed.Pixel {
			g.Pickups.MarkForRemoval(i)
			g.loseMedal(p)
		}
	}
}

// drift lets a pickup fall, a medal faster than the rest, and keeps it off the sides and the top.
func (g *Game) drift(p *Pickup) {
	const margin = 30 * fixed.Pixel
	fall := fixed.PerTick(g.Rules.PickupFall)
	if p.Kind == Medal {
		fall = fixed.PerTick(g.Rules.MedalFall)
	}
	p.Vel = p.Vel.Add(fixed.Vec{Y: fall}.Sub(p.Vel).Scale(1, 28))
	p.Pos = fixed.Vec{X: fixed.Clamp(p.Pos.X, margin, Width*fixed.Pixel-margin), Y: max(p.Pos.Y, margin)}
}

func (g *Game) collectPickups() {
	for _, hit := range entity.Hits(&g.Heroes, &g.Pickups, 0) {
		if p := &g.Pickups.Items[hit.B]; !p.taken && g.mayTake(&g.Heroes.Items[hit.A], p.Kind) {
			p.taken = true
			g.Pickups.MarkForRemoval(hit.B)
			g.collect(&g.Heroes.Items[hit.A], p)
		}
	}
}

// needs reports whether a pickup would do a hero more good than its points.
func (g *Game) needs(h *Hero, kind PickupKind) bool {
	return !h.Down() && (kind == Power && h.Power < MaxPower || kind == SpareBomb && h.Bombs < g.Rules.MaxBombs || kind == Repair && h.Hits > 0)
}

func (g *Game) mayTake(h *Hero, kind PickupKind) bool {
	return !g.Rules.NeedFirst || g.needs(h, kind) || !slices.ContainsFunc(g.Heroes.Items, func(other Hero) bool { return g.needs(&other, kind) })
}

// nearestTaker is nearestHero among those who may take a pickup. There are at most two heroes.
func (g *Game) nearestTaker(p *Pickup) (at fixed.Vec, distance int) {
	for i := range g.Heroes.Items {
		if !g.mayTake(&g.Heroes.Items[i], p.Kind) {
			partner := g.Heroes.Items[1-i].Pos
			return partner, partner.Sub(p.Pos).Len()
		}
	}
	return g.nearestHero(p.Pos)
}

func (g *Game) collect(h *Hero, p *Pickup) {
	points := 0
	switch {
	case p.Kind == Medal:
		points = g.takeMedal(p)
	case !g.needs(h, p.Kind):
		points = g.earn(FromMedals, g.Rules.SurplusPoints)
	case p.Kind == Power:
		h.Power++
	case p.Kind == SpareBomb:
		h.Bombs++
	default:
		h.Hits--
	}
	kind := [...]sim.EventKind{Medal: sim.GotMedal, Power: sim.GotPower, SpareBomb: sim.GotBomb, Repair: sim.GotRepair}[p.Kind]
	g.emit(kind, p.Pos, sim.Event{Who: h.ID, What: g.Streak, Points: points})
}

// drawPickups has them all fly to a hero.
func (g *Game) drawPickups() {
	for i := range g.Pickups.Items {
		g.Pickups.Items[i].drawn = true
	}
}
