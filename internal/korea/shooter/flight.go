package shooter

import (
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// steer flies one tick of a list of legs, and reports whether they are all flown.
func (g *Game) steer(e *Enemy, legs []Leg) (done bool) {
	before := e.Heading
	if e.leg < len(legs) {
		g.manoeuvre(e, &legs[e.leg])
	}
	e.Turning = (e.Heading - before).Wrapped()
	e.Pos = e.Pos.Add(fixed.Polar(e.speed, e.Heading))
	e.legTicks++
	if e.leg < len(legs) && e.legTicks >= legs[e.leg].Ticks {
		e.startLeg(e.leg + 1)
	}
	return e.leg >= len(legs)
}

func (e *Enemy) startLeg(leg int) { e.leg, e.legTicks, e.legStart = leg, 0, e.Pos }

func (g *Game) manoeuvre(e *Enemy, leg *Leg) {
	switch leg.Move {
	case Cruise:
		whole := fixed.Degrees(leg.Turn * e.side)
		e.Heading += whole*fixed.Angle(e.legTicks+1)/fixed.Angle(leg.Ticks) - whole*fixed.Angle(e.legTicks)/fixed.Angle(leg.Ticks)
	case Accelerate:
		e.speed += (fixed.PerTick(leg.Speed) - e.speed) / (leg.Ticks - e.legTicks)
	case Glide:
		t := 1000 * (e.legTicks + 1) / leg.Ticks
		eased := t * t / 1000 * (3000 - 2*t)
		e.Pos, e.speed = e.legStart.Add(e.onPath(leg.To).Sub(e.legStart).Scale(eased, 1000*1000)), 0
	case Chase:
		e.Heading = e.Heading.Towards(g.aimFrom(e.Pos), fixed.Angle(leg.Turn))
	case Shadow:
		hero, _ := g.nearestHero(e.Pos)
		e.Pos, e.speed = e.Pos.Add(fixed.Vec{X: hero.X, Y: leg.To.Y * fixed.Pixel}.Sub(e.Pos).Limit(fixed.PerTick(leg.Speed))), 0
	case Seek, Forage, Raid:
		goal := e.onPath(leg.To)
		if leg.Move == Forage {
			goal = g.nearestScrap(e.Pos, goal)
		}
		if leg.Move == Raid {
			goal = g.nearestFriend(e)
		}
		e.Heading = e.Heading.Towards(goal.Sub(e.Pos).Angle(), fixed.Angle(leg.Turn))
	case Threaten:
		e.speed = 0
		if e.legTicks == 0 {
			g.emit(sim.Warned, e.Pos, sim.Event{Who: e.ID})
		}
	}
}

// nearestScrap passes over any that has sunk to where the heroes fly.
func (g *Game) nearestScrap(from, otherwise fixed.Vec) fixed.Vec {
	const lowest = 560 * fixed.Pixel
	goal, nearest := otherwise, 1<<30
	for i := range g.Enemies.Items {
		if e := &g.Enemies.Items[i]; g.FoeOf(e).Class == Scrap && e.Targetable() && e.Pos.Y < lowest && e.Pos.Sub(from).Len() < nearest {
			goal, nearest = e.Pos, e.Pos.Sub(from).Len()
		}
	}
	return goal
}

// Threatening reports whether an enemy is about to charge along its heading.
func (g *Game) Threatening(e *Enemy) bool {
	legs := g.Rules.waves[e.wave].Path.Legs
	if foe := g.FoeOf(e); foe.Class == Boss {
		legs = foe.Phases[e.Phase].Legs
	}
	return e.Parent == 0 && e.Act == Fighting && e.leg < len(legs) && legs[e.leg].Move == Threaten
}
