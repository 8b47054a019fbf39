package shooter

import (
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// Act is what a boss is doing. Every other foe is always Fighting.
type Act uint8

// The acts.
const (
	Fighting Act = iota
	Arriving
	Reeling // between phases
	Dying
	Fleeing // its time ran out
)

const (
	// DyingTicks is how long a boss takes to break up.
	DyingTicks   = 150
	reelingTicks = 70
)

// BossState is how far a boss's fight has got. Its parts carry a copy.
type BossState struct {
	Act      Act
	ActTicks int
	Phase    int // an index
}

// Boss returns the boss on the field, or nil.
func (g *Game) Boss() *Enemy {
	for i := range g.Enemies.Items {
		if e := &g.Enemies.Items[i]; g.FoeOf(e).Class == Boss {
			return e
		}
	}
	return nil
}

// Health returns how much an enemy has left and how much it began with; for a boss, in this phase.
func (g *Game) Health(e *Enemy) (left, full int) {
	foe := g.FoeOf(e)
	if full = foe.Health; foe.Class == Boss {
		// Two heroes do not quite do twice the damage.
		full = foe.Phases[e.Phase].Health * (len(g.Heroes.Items) + 1) / 2
	}
	return max(0, full-e.Damage), full
}

func (e *Enemy) begin(act Act) {
	e.Act, e.ActTicks, e.clock = act, 0, 0
	e.startLeg(0)
}

func (g *Game) directBoss(i int) {
	e := &g.Enemies.Items[i]
	phase := &g.FoeOf(e).Phases[e.Phase]
	e.ActTicks++
	switch e.Act {
	case Arriving:
		if g.steer(e, g.Rules.waves[e.wave].Path.Legs) {
			e.begin(Fighting)
		}
	case Fighting:
		if g.steer(e, phase.Legs) {
			e.startLeg(0)
		}
		if e.ActTicks >= phase.Limit {
			g.endPhase(e, false)
		}
	case Reeling:
		if e.ActTicks == reelingTicks {
			e.begin(Fighting)
		}
	case Dying:
		if e.Pos.Y += fixed.Pixel / 2; e.ActTicks == DyingTicks {
			g.destroy(i)
		}
	case Fleeing:
		if e.Pos.Y -= e.ActTicks * fixed.Pixel / 8; !OnField(e.Pos, 300) {
			g.removeEnemy(i)
		}
	}
}

// endPhase pays for a phase only if it was broken, and by the time to spare.
func (g *Game) endPhase(e *Enemy, broken bool) {
	const pointsPerSpareSecond = 300
	foe := g.FoeOf(e)
	if !broken {
		g.silence(noMedals)
	} else {
		g.silence(smallMedals)
		spare := (foe.Phases[e.Phase].Limit - e.ActTicks) / sim.TicksPerSecond
		g.emit(sim.PhaseBroken, e.Pos, sim.Event{Who: e.ID, What: foe.id, Points: g.earn(pointsPerSpareSecond * (1 + spare))})
	}
	switch {
	case e.Phase+1 < len(foe.Phases):
		e.Phase, e.Damage = e.Phase+1, 0
		e.begin(Reeling)
	case broken:
		e.begin(Dying)
		g.emit(sim.BossBeaten, e.Pos, sim.Event{Who: e.ID, What: foe.id})
	default:
		e.begin(Fleeing)
	}
}
