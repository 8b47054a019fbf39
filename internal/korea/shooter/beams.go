package shooter

import (
	"cmp"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// BeamWidth is the width in pixels of the part of a beam that hurts.
const BeamWidth = 14

// Beam is a laser. It runs from Pos to beyond the field, and ends if its gun is lost.
type Beam struct {
	entity.Body
	Pos       fixed.Vec
	Heading   fixed.Angle
	Sweep     fixed.Angle // how far it turns while it burns
	Age, Life int

	owner  entity.ID
	offset fixed.Vec
	mark   fixed.Vec // if set, it stays trained on this point however its gun moves
}

// Burning reports whether the warning is over.
func (b *Beam) Burning() bool { return WarningTicks < b.Age && b.Age < b.Life }

// BoxNearest returns the piece of the beam that is nearest to a point.
func (b *Beam) BoxNearest(at fixed.Vec) collide.Box {
	along := max(0, at.Sub(b.Pos).Along(b.Heading))
	return boxAt(b.Pos.Add(fixed.Polar(along, b.Heading)), BeamWidth, BeamWidth)
}

func (g *Game) startBeam(laser *Laser, e *Enemy, muzzle fixed.Vec, way fixed.Angle) {
	var mark fixed.Vec
	if _, distance := g.nearestHero(muzzle); laser.Trained {
		mark = muzzle.Add(fixed.Polar(min(distance, 2*Height*fixed.Pixel), way))
	}
	g.Beams.Add(Beam{
		Body: entity.Body{ID: g.newID(), Box: nowhere()}, Pos: muzzle, Heading: way,
		Sweep: fixed.Degrees(laser.Sweep * e.side), Life: WarningTicks + laser.Ticks, owner: e.ID, offset: muzzle.Sub(e.Pos), mark: mark,
	})
}

func (g *Game) moveBeams() {
	for i := range g.Beams.Items {
		b := &g.Beams.Items[i]
		owner := g.Find(b.owner)
		b.Age++
		if b.Age >= b.Life || owner == nil || !owner.Targetable() {
			b.Age = b.Life
			g.Beams.MarkForRemoval(i)
			continue
		}
		b.Pos = owner.Pos.Add(b.offset)
		if b.mark != (fixed.Vec{}) {
			b.Heading = b.mark.Sub(b.Pos).Angle()
		}
		if b.Burning() {
			b.Heading += b.Sweep / fixed.Angle(b.Life-WarningTicks)
		}
		if g.FoeOf(owner).Faces == AtHero || g.FoeOf(owner).Turret != "" {
			owner.Aim = b.Heading
		}
		if b.Age == WarningTicks+1 {
			g.emit(sim.BeamFired, b.Pos, sim.Event{Who: b.owner})
		}
	}
}

// flushParked has a boss turn a laser on a hero who stays in one place, so that no pattern has a safe spot.
func (g *Game) flushParked() {
	const room = 24 * fixed.Pixel
	boss := g.Boss()
	if g.Rules.ParkedTicks == 0 || boss == nil || boss.Act != Fighting {
		return
	}
	for i := range g.Heroes.Items {
		h := &g.Heroes.Items[i]
		h.parked++
		if h.Pos.Sub(h.parkedAt).Len() > room || !h.Exposed() {
			h.parked, h.parkedAt = 0, h.Pos
		}
		if h.parked < g.Rules.ParkedTicks {
			continue
		}
		if gunner := g.furthestGunner(boss, h.Pos); gunner != nil {
			muzzle := gunner.Pos
			h.parked = 0
			g.startBeam(&Laser{Ticks: 30, Trained: true}, gunner, muzzle, h.Pos.Sub(muzzle).Angle())

			g.emit(sim.Warned, muzzle, sim.Event{Who: gunner.ID, What: g.FoeOf(gunner).id})
		}
	}
}

// furthestGunner returns the piece of a boss that is furthest from a hero and on the field.
func (g *Game) furthestGunner(boss *Enemy, hero fixed.Vec) (gunner *Enemy) {
	furthest := -1
	for i := range g.Enemies.Items {
		e := &g.Enemies.Items[i]
		if distance := e.Pos.Sub(hero).Len(); cmp.Or(e.Parent, e.ID) == boss.ID && e.Targetable() && e.W > 0 && distance > furthest {
			gunner, furthest = e, distance
		}
	}
	return gunner
}
