package shooter

import (
	"cmp"
	"slices"

	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// The second weapons' measures.
const (
	RayWidth     = 30 // pixels
	RayHeatTicks = 90 // until it is twice as strong as at first
	MostLocks    = 6
	LeapReach    = 220 // pixels that lightning leaps from one foe to the next
)

// Armament is how a hero's second weapon stands.
type Armament struct {
	Held     int // ticks for which it has been building up
	Ray      int // the length of its beam in pixels, or 0
	Locks    [MostLocks]entity.ID
	Arc      [3]fixed.Vec // what its lightning last struck, in order; a zero point ends them
	SinceArc int          // ticks
}

// Anchored reports whether a hero's wingmen are holding their place.
func (g *Game) Anchored(h *Hero) bool { return h.Held > 0 && g.AircraftOf(h).Second.Kind == Anchor }

func (g *Game) workSecond(h *Hero, held bool) {
	second := &g.AircraftOf(h).Second
	if second.Kind == 0 {
		return
	}
	damage := second.Damage[h.Power-1]
	h.Ray, h.SinceArc = 0, h.SinceArc+1
	if !held {
		g.letGo(h, second, damage)
		return
	}
	h.Held++
	due := h.Held%second.Every == 0
	switch {
	case second.Kind == Ray:
		g.burnRay(h, damage*(RayHeatTicks+min(h.Held, RayHeatTicks))/(2*RayHeatTicks), due)
	case !due:
	case second.Kind == Anchor:
		for i, wingman := range h.Wingmen {
			g.addShot(Shot{Kind: Twin, Heading: fixed.Half, damage: damage}, wingman.Add(fixed.Pixels(16*i-8, -16)))
		}
	case second.Kind == Salvo:
		g.lockOn(h, second, damage)
	case second.Kind == Charge:
		g.letGo(h, second, damage)
	case second.Kind == Bombsight:
		g.addShot(Shot{Kind: Bomblet, Heading: fixed.Half, damage: damage, life: g.ticksToFly(second.Reach)}, h.Pos)
	case second.Kind == Lightning:
		g.strikeLightning(h, second.Reach, damage)
	}
}

func (g *Game) ticksToFly(pixels int) int { return pixels * sim.TicksPerSecond / g.Rules.ShotSpeed }

// letGo fires whatever has built up.
func (g *Game) letGo(h *Hero, second *Second, damage int) {
	if second.Kind == Charge && 3*h.Held >= second.Every {
		g.addShot(Shot{Kind: Slug, Heading: fixed.Half, damage: damage * h.Held / second.Every, life: g.ticksToFly(second.Reach)}, h.Pos)
		g.emit(sim.SlugFired, h.Pos, sim.Event{Who: h.ID})
	}
	for i, target := range h.Locks {
		if target != 0 {
			g.addShot(Shot{Kind: Rocket, Heading: fixed.Half + fixed.Degrees((i%2*2-1)*(30+i/2*22)), damage: damage, target: target}, h.Pos)
			g.emit(sim.RocketFired, h.Pos, sim.Event{Who: h.ID})
		}
	}
	h.Held, h.Locks = 0, [MostLocks]entity.ID{}
}

// burnRay stops at the first thing in its way that is more than fodder.
func (g *Game) burnRay(h *Hero, damage int, due bool) {
	x, y := h.Pos.InPixels()
	column, stop := collide.Box{X: x - RayWidth/2, W: RayWidth, H: y}, -1
	for i := range g.Enemies.Items {
		e := &g.Enemies.Items[i]
		foe := g.FoeOf(e)
		if end := min(e.Y+e.H, y-1); e.Targetable() && foe.Class != Fodder && foe.Class != Missile && collide.Overlap(column, e.Box, 0) && end > column.Y && !g.partInLine(i, column) {
			column.Y, column.H, stop = end, y-end, i
		}
	}
	h.Ray = column.H
	if !due {
		return
	}
	g.emit(sim.RayBurned, h.Pos, sim.Event{Who: h.ID})
	for i := range len(g.Enemies.Items) {
		e := &g.Enemies.Items[i]
		if class := g.FoeOf(e).Class; i == stop || (class == Fodder || class == Missile) && e.Targetable() && collide.Overlap(column, e.Box, 0) {
			g.hit(i, damage, fixed.Pixels(x, min(e.Y+e.H, y)))
		}
	}
	g.burstPods(column, damage)
}

// lockOn takes a new target if there is one, and otherwise the same again. A full salvo leaves at once.
func (g *Game) lockOn(h *Hero, second *Second, damage int) {
	free := slices.Index(h.Locks[:], 0)
	if free < 0 {
		g.letGo(h, second, damage)
		return
	}
	i := g.nearestTarget(h.Pos, second.Reach, func(e *Enemy) bool { return slices.Contains(h.Locks[:], e.ID) })
	if i < 0 {
		i = g.nearestTarget(h.Pos, second.Reach, nil)
	}
	if i >= 0 {
		h.Locks[free] = g.Enemies.Items[i].ID
		g.emit(sim.Locked, g.Enemies.Items[i].Pos, sim.Event{Who: h.ID, What: free + 1})
	}
}

// strikeLightning strikes a foe with parts only once, and halves with each leap.
func (g *Game) strikeLightning(h *Hero, reach, damage int) {
	var struck [len(h.Arc)]entity.ID
	spared := func(e *Enemy) bool { return slices.Contains(struck[:], cmp.Or(e.Parent, e.ID)) }
	from := h.Pos
	for n := range struck {
		i := g.nearestTarget(from, reach, spared)
		if i < 0 {
			return
		}
		if n == 0 {
			h.Arc, h.SinceArc = [len(h.Arc)]fixed.Vec{}, 0
			g.emit(sim.Arced, h.Pos, sim.Event{Who: h.ID})
		}
		e := &g.Enemies.Items[i]
		from, reach, struck[n] = nearestIn(e.Box, from).Add(e.Pos).Scale(1, 2), LeapReach, cmp.Or(e.Parent, e.ID)
		h.Arc[n] = from
		g.hit(i, max(damage>>n, 1), from)
	}
}

// nearestTarget returns the index of the enemy whose box is nearest to a point and within reach, or -1.
// A part that can be shot off counts as nearer than it is, or its hull would always hide it.
func (g *Game) nearestTarget(from fixed.Vec, reach int, spared func(*Enemy) bool) int {
	best, least := -1, 1<<30
	for i := range g.Enemies.Items {
		e := &g.Enemies.Items[i]
		if !e.Targetable() || e.W == 0 || spared != nil && spared(e) {
			continue
		}
		distance := nearestIn(e.Box, from).Sub(from).Len() / fixed.Pixel
		if distance > reach {
			continue
		}
		if e.Parent != 0 && g.FoeOf(e).Health > 0 {
			distance -= 80
		}
		if distance < least {
			best, least = i, distance
		}
	}
	return best
}
