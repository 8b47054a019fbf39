package shooter

import (
	"slices"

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
	full = foe.Health
	if foe.Class == Boss {
		full = foe.Phases[e.Phase].Health * (100 + g.Rules.PartnerHealth*(len(g.Heroes.Items)-1)) / 100
	}
	return max(0, full-e.Damage), full
}

func (e *Enemy) begin(act Act) {
	e.Act, e.ActTicks, e.clock = act, 0, 0
	e.startLeg(0)
}

func (g *Game) beginPhase(e *Enemy) {
	e.begin(Fighting)
	g.Marred = g.Bombing > 0
	g.say(g.FoeOf(e).Phases[e.Phase].Says)
	if g.FoeOf(e).Phases[e.Phase].Name != "" {
		g.emit(sim.PhaseBegan, e.Pos, sim.Event{Who: e.ID})
	}
}

func (g *Game) directBoss(i int) {
	e := &g.Enemies.Items[i]
	phase := &g.FoeOf(e).Phases[e.Phase]
	e.ActTicks++
	switch e.Act {
	case Arriving:
		if g.steer(e, g.Rules.waves[e.wave].Path.Legs) {
			g.beginPhase(e)
		}
	case Fighting:
		if g.steer(e, phase.Legs) {
			e.startLeg(0)
		}
		if e.ActTicks >= phase.Limit {
			g.endPhase(i, false)
		}
	case Reeling:
		if phase.Opening.Ticks > 0 {
			g.steer(e, []Leg{phase.Opening})
		}
		if e.ActTicks >= max(g.Rules.ReelingTicks, phase.Opening.Ticks) {
			g.beginPhase(e)
		}
	case Dying:
		if e.ActTicks == g.Rules.DyingTicks {
			g.destroy(i)
		}
		return // its joints stay where they are
	case Fleeing:
		e.Heading = e.Heading.Towards(fixed.Half, 4*fixed.Degree)
		e.Pos.Y -= min(e.ActTicks*fixed.Pixel/6, 20*fixed.Pixel)
		trailing := slices.ContainsFunc(g.partsOf(i), func(part Enemy) bool { return !part.Dormant && OnField(part.Pos, 100) })
		if e.ActTicks >= g.Rules.FleeingTicks && !trailing {
			if g.FoeOf(e).Final && g.LastStage() {
				g.outcome = sim.Lost
			}
			g.removeEnemy(i)
		}
	}
	g.slither(i)
}

func (g *Game) hurtBoss(i, amount int) {
	if e := &g.Enemies.Items[i]; e.Act == Fighting {
		e.Damage += amount
		if left, _ := g.Health(e); left == 0 {
			g.endPhase(i, true)
		}
	}
}

// endPhase pays for a phase only if it was broken, and by the time to spare.
func (g *Game) endPhase(i int, broken bool) {

	e := &g.Enemies.Items[i]
	foe := g.FoeOf(e)
	if !broken {
		g.silence(noMedals)
	} else {
		g.silence(smallMedals)
		g.payPhase(e)
	}
	switch {
	case e.Phase+1 < len(foe.Phases):
		e.Phase, e.Damage = e.Phase+1, 0
		e.begin(Reeling)
		g.shedParts(i, e.Phase, broken)
	case broken:
		e.begin(Dying)
		g.emit(sim.BossBeaten, e.Pos, sim.Event{Who: e.ID, What: foe.id})
		if g.Rules.VictorySaves {
			g.spareHeroes(foe.Final)
		}
		g.won, g.encoreWon = g.won || foe.Final && g.LastStage(), g.Section().Encore
		g.say(foe.Farewell)
		g.answer(0, func(p *Pilot) string { return p.Victory })
	default:
		e.begin(Fleeing)
		if !g.Section().Encore {
			g.escapes++
		}
		g.emit(sim.BossEscaped, e.Pos, sim.Event{Who: e.ID, What: foe.id})
	}
}

func (g *Game) payPhase(e *Enemy) {
	foe := g.FoeOf(e)
	spare := foe.Phases[e.Phase].Limit - e.ActTicks + sim.TicksPerSecond
	points := g.Rules.SparePoints * spare / 10 * 10
	if g.Rules.TimeAttack {
		g.credit(FromBosses, points)
	} else {
		points = g.earn(FromBosses, points)
	}
	g.emit(sim.PhaseBroken, e.Pos, sim.Event{Who: e.ID, What: foe.id, Points: points})
	if g.Unmarred() {
		g.emit(sim.PhaseClean, e.Pos, sim.Event{Who: e.ID, Points: g.earn(FromBosses, g.Rules.CleanPoints)})
	}
}

// Unmarred reports whether the boss's present phase can still earn the bonus for no hit and no bomb.
func (g *Game) Unmarred() bool { return g.Rules.CleanPoints > 0 && !g.Rules.TimeAttack && !g.Marred }

// spareHeroes lets nothing take a victory back. Even a hero who went down in the same tick has won the last fight.
func (g *Game) spareHeroes(last bool) {
	for i := range g.Heroes.Items {
		h := &g.Heroes.Items[i]
		h.Struck, h.Safe = 0, max(h.Safe, g.Rules.DyingTicks+2)
	}
	if last && g.LastStage() {
		g.Offering = 0
	}
}

// skipToPhase plays out a new boss's entrance and earlier phases' openings unseen, so that it starts in its place.
func (g *Game) skipToPhase(e *Enemy, phase int) {
	i := g.indexOf(e.ID)
	for e.Act == Arriving || e.Phase < phase || e.Act == Reeling {
		if e.Act == Fighting {
			e.Phase++
			e.begin(Reeling)
			g.shedParts(i, e.Phase, false)
		}
		g.directBoss(i)
	}
	e.clock = -g.Rules.PracticeLeadIn
}
