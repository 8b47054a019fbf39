package shooter

import (
	"slices"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

const (
	trackTicks = 600 // of a jointed boss's track that are kept
	jawReach   = 20  // pixels beyond its box
)

// PartOf returns how an enemy is fixed to its hull, or nil if it is not a part.
func (g *Game) PartOf(e *Enemy) *Part {
	if e.Parent == 0 {
		return nil
	}
	return &g.Rules.waves[e.wave].Of.Parts[e.slot]
}

// partsOf returns the parts of the enemy at an index, which follow it in the list.
func (g *Game) partsOf(hull int) []Enemy {
	all, end := g.Enemies.Items, hull+1
	for end < len(all) && all[end].Parent == all[hull].ID {
		end++
	}
	return all[hull+1 : end]
}

// ride keeps a part with its hull, which has moved already, being earlier in the list.
func (g *Game) ride(i int) {
	e := &g.Enemies.Items[i]
	hull, part := g.Find(e.Parent), g.PartOf(e)
	e.BossState, e.resting = hull.BossState, part.Phase != 0 && part.Phase != hull.Phase+1
	if g.FoeOf(hull).Class == Boss {
		e.clock = hull.clock - 1
	}
	if part.Trail > 0 {
		g.trail(i, part)
		return
	}
	if part.Stride > 0 {
		g.stride(e, hull, part)
		return
	}
	offset, rock := part.At.vec(), 0
	if part.Period > 0 {
		round := fixed.Full*fixed.Angle(hull.age%part.Period)/fixed.Angle(part.Period) + fixed.Degrees(part.Lag)
		offset = offset.Add(fixed.Vec{X: fixed.Polar(part.Swing.X*fixed.Pixel, round).X, Y: fixed.Polar(part.Swing.Y*fixed.Pixel, round).Y})
		rock = fixed.Polar(part.Rock*int(fixed.Degree), round).Y
	}
	e.Pos, e.Facing = hull.Pos.Add(offset.Turn(hull.Facing)), hull.Facing+fixed.Angle(rock)
}

// stride keeps a leg's foot on one spot of the ground for three quarters of its period, and then swings it to the next.
func (g *Game) stride(e, hull *Enemy, part *Part) {
	hip, stance := hull.Pos.Add(part.At.vec()), part.Period*3/4
	ahead := hip.Add(fixed.Vec{X: e.side * part.Stride * fixed.Pixel, Y: -g.Scroll * stance / 2})
	moment := (hull.clock%part.Period + part.Period + part.Period*part.Lag/360) % part.Period
	e.Lifted = moment >= stance
	switch {
	case e.age == 0:
		e.Foot = ahead
	case e.Lifted:
		e.Foot = e.Foot.Add(ahead.Sub(e.Foot).Scale(1, part.Period-moment))
	default: // it drags only if the hull would otherwise leave it behind
		e.Foot = hip.Add(e.Foot.Add(fixed.Vec{Y: g.Scroll}).Sub(hip).Limit(part.Stride * fixed.Pixel * 4 / 3))
	}
	e.Pos, e.Facing = hip.Add(e.Foot).Scale(1, 2), e.Foot.Sub(hip).Angle()-fixed.Quarter*fixed.Angle(e.side)
}

// trail puts a part on the hull's track. It closes any gap that a lost part has left, at twice the hull's speed.
func (g *Game) trail(i int, part *Part) {
	all := g.Enemies.Items
	e, ahead := &all[i], i-1
	for all[ahead].Dormant || all[ahead].gone && all[ahead].Parent != 0 {
		ahead--
	}
	if want := all[ahead].lag + part.Trail; e.age == 0 {
		e.lag = want
	} else {
		e.lag += fixed.Clamp(want-e.lag, -1, 1)
	}
	at := func(lag int) fixed.Vec { return g.track[min(max(lag, 0), len(g.track)-1)] }
	e.Pos, e.Facing = at(e.lag), at(e.lag-4).Sub(at(e.lag+4)).Angle()
}

// slither lays a jointed boss's track, and lets it eat what it has reached.
func (g *Game) slither(hull int) {
	e, parts := &g.Enemies.Items[hull], g.partsOf(hull)
	if !slices.ContainsFunc(g.FoeOf(e).Parts, func(p Part) bool { return p.Trail > 0 }) {
		return
	}
	g.track = slices.Insert(g.track[:min(len(g.track), trackTicks-1)], 0, e.Pos)
	for i := range g.Enemies.Items {
		if meal := &g.Enemies.Items[i]; g.FoeOf(meal).Class == Scrap && !meal.gone && collide.Overlap(e.Box, meal.Box, -jawReach) {
			g.removeEnemy(i)
			e.Damage = max(0, e.Damage-g.Rules.MealHealth)
			if next := slices.IndexFunc(parts, func(p Enemy) bool { return p.Dormant }); next >= 0 {
				parts[next].Dormant = false
			}
			g.emit(sim.ScrapEaten, meal.Pos, sim.Event{Who: e.ID})
		}
	}
}

// partInLine reports whether a shot over a hull, or over a vital part of one, is
// on its way to a part that can be shot off. The hull lets such a shot by.
func (g *Game) partInLine(i int, s collide.Box) bool {
	if e := &g.Enemies.Items[i]; e.Parent != 0 {
		if g.FoeOf(e).Health > 0 {
			return false
		}
		i = g.indexOf(e.Parent)
	}
	parts := g.partsOf(i)
	for n := range parts {
		if p := &parts[n]; p.Targetable() && g.FoeOf(p).Health > 0 && p.X < s.X+s.W && s.X < p.X+p.W && p.Y < s.Y+s.H {
			return true
		}
	}
	return false
}

// shedParts wrecks the parts that belong to a boss's phases up to this one, from 1.
func (g *Game) shedParts(hull, phase int, earned bool) {
	for n := range len(g.partsOf(hull)) {
		e := &g.Enemies.Items[hull+1+n]
		if own := g.PartOf(e).Phase; own == 0 || own > phase || e.gone {
			continue
		}
		if earned {
			g.reward(hull + 1 + n)
		}
		g.shootOff(hull + 1 + n)
	}
}

// shootOff removes an enemy. If it is a part, it leaves a wreck on its hull.
func (g *Game) shootOff(i int) {
	g.removeEnemy(i)
	if e := &g.Enemies.Items[i]; e.Parent != 0 && g.PartOf(e).Trail == 0 {
		g.Find(e.Parent).Wrecks |= 1 << e.slot
	}
}
