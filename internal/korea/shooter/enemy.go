package shooter

import (
	"cmp"
	"slices"

	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

const (
	// WarningTicks is the notice given of a laser, a charge, or an entry from behind.
	WarningTicks = 50
	// SeenTicks is how long a foe is on the field before it can be hurt.
	SeenTicks = 12

	strayTicks = 20 * sim.TicksPerSecond // a foe that is not seen by then never will be
)

// Enemy is one foe, or one part of one.
type Enemy struct {
	entity.Enemy
	Motion          // Vel includes the ground's movement
	Heading, Facing fixed.Angle
	Turning         fixed.Angle // how its heading changed in this tick
	Aim             fixed.Angle // of its turret
	Wait            int         // ticks until it sets off
	Seen            int         // ticks on the field
	Parent          entity.ID
	Dormant         bool      // a part that is not there yet
	Lit             bool      // a searchlight that has a hero
	Foot            fixed.Vec // of a leg
	Lifted          bool      // off the ground
	Coaxed          int       // ticks for which a hero has lingered over a secret
	Wrecks          uint32    // a bit for each of its parts that has been shot off
	BossState

	foe, wave int
	slot      int  // among its parent's parts
	behind    bool // it enters where the heroes are not looking
	side      int  // -1 if mirrored, or else 1
	speed     int
	leg       int
	legTicks  int
	legStart  fixed.Vec
	offset    fixed.Vec // of its path from the wave's
	age       int
	clock     int       // its guns'
	formation entity.ID // the first of its wave, until one of them escapes
	lag       int       // a trailing part's ticks behind its hull
	resting   bool      // a part whose phase has not come, or a foe that is aloof
	gone      bool      // it leaves the list at the end of this tick
}

// FoeOf returns what kind an enemy is.
func (g *Game) FoeOf(e *Enemy) *Foe { return g.Rules.foes[e.foe] }

// Harmful reports whether flying into the foe hurts.
func (f *Foe) Harmful() bool { return f.Tall || f.Layer == Air && f.Class < Scrap }

// Targetable reports whether the enemy can fight and be hurt.
func (e *Enemy) Targetable() bool {
	return !e.gone && !e.resting && e.Seen >= SeenTicks && e.Act == Fighting && OnField(e.Pos, 0)
}

// Warning reports whether the enemy is about to enter from behind, which the picture must show.
func (e *Enemy) Warning() bool { return e.behind && e.Seen == 0 && e.Wait <= WarningTicks }

// Mirrored reports whether the enemy is the mirror image of what its table says.
func (e *Enemy) Mirrored() bool { return e.side < 0 }

// Find returns the enemy with an ID, or nil. The list is in order of ID.
func (g *Game) Find(id entity.ID) *Enemy {
	if i := g.indexOf(id); i >= 0 {
		return &g.Enemies.Items[i]
	}
	return nil
}

func (g *Game) indexOf(id entity.ID) int {
	i, found := slices.BinarySearchFunc(g.Enemies.Items, id, func(e Enemy, id entity.ID) int { return cmp.Compare(e.ID, id) })
	if !found {
		return -1
	}
	return i
}

// launchWave puts the whole of a wave in the list at once; each waits for its turn.
func (g *Game) launchWave(wave *Wave, origin fixed.Vec) {
	count, first := g.scaled(wave.N, 1), g.lastID+1
	for i := range count {
		place, step := i, wave.Step
		if wave.Vee {
			place = (i + 1) / 2
			if i%2 == 1 {
				step.X = -step.X
			}
		}
		e := Enemy{wave: wave.id, side: 1, formation: first, Wait: place * wave.Gap}
		if wave.Mirrored {
			e.side = -1
		}
		e.offset = origin.Add(fixed.Pixels(step.X*e.side*place, step.Y*place))
		e.Pos, e.Heading = e.onPath(wave.Path.From), fixed.Degrees(wave.Path.Heading*e.side)
		e.behind = e.Pos.Y > Height*fixed.Pixel*2/5 && wave.Of.Class < Prop
		if e.behind {
			e.Wait += WarningTicks
		}
		g.enlist(e, wave)
	}
}

// onPath returns where a point of the wave's path lies for this enemy.
func (e *Enemy) onPath(p Point) fixed.Vec {
	return fixed.Pixels(Width/2+(p.X-Width/2)*e.side, p.Y).Add(e.offset)
}

// enlist adds an enemy, and its parts straight after it.
func (g *Game) enlist(e Enemy, wave *Wave) {
	foe := &wave.Of
	e.ID, e.Box, e.foe, e.resting = g.newID(), nowhere(), foe.id, foe.aloof()
	e.speed, e.legStart = fixed.PerTick(wave.Path.Speed), e.Pos
	if foe.Faces == Forwards {
		e.Facing = e.Heading
	}
	if foe.Class == Boss {
		e.Act, g.track = Arriving, g.track[:0]
		g.emit(sim.BossNear, fixed.Pixels(Width/2, 0), sim.Event{Who: e.ID, What: foe.id})
	} else {
		e.clock = -g.rand.Below(16) // so that a formation does not fire as one
	}
	g.Enemies.Add(e)
	for slot := range foe.Parts {
		part := Enemy{Motion: e.Motion, Parent: e.ID, Wait: e.Wait, BossState: e.BossState, foe: foe.Parts[slot].id, wave: e.wave, slot: slot, side: 1}
		if foe.Parts[slot].At.X < 0 { // a pair of guns makes a pattern that is symmetrical
			part.side = -1
		}
		part.ID, part.Box, part.Dormant = g.newID(), nowhere(), foe.Parts[slot].Dormant
		g.Enemies.Add(part)
	}
}

func (g *Game) moveEnemies() {
	for i := range len(g.Enemies.Items) { // a boss's death may add to the list
		if e := &g.Enemies.Items[i]; e.Wait > 0 {
			g.wait(e)
		} else if !e.gone && !e.Dormant {
			g.moveEnemy(i)
		}
	}
}

func (g *Game) wait(e *Enemy) {
	if g.FoeOf(e).Layer != Air {
		e.Pos.Y += g.Scroll
	}
	e.Wait--
	if e.Warning() && e.Wait == WarningTicks-1 {
		g.emit(sim.Warned, e.Pos, sim.Event{Who: e.ID})
	}
}

func (g *Game) moveEnemy(i int) {
	e := &g.Enemies.Items[i]
	foe, from := g.FoeOf(e), e.Pos
	switch {
	case e.Parent != 0:
		g.ride(i)
	case foe.Class == Boss:
		g.directBoss(i)
		e = &g.Enemies.Items[i]
	default:
		g.steer(e, g.Rules.waves[e.wave].Path.Legs)
		if foe.Layer != Air {
			e.Pos.Y += g.Scroll
		}
	}
	e.Vel = e.Pos.Sub(from)
	g.present(e, foe)
	if e.Parent == 0 && foe.Class != Boss && !OnField(e.Pos, foe.Reach()+50) && (e.Seen > 0 || e.age > strayTicks) {
		g.escape(i)
	}
}

// Reach returns how far the foe's box extends from its centre, at most, in pixels.
func (f *Foe) Reach() int { return max(f.Size.X, f.Size.Y) / 2 }

// present brings an enemy's clocks, aim and box up to date.
func (g *Game) present(e *Enemy, foe *Foe) {
	e.age++
	if e.Seen > 0 || OnField(e.Pos, 0) || foe.Class == Boss {
		e.Seen++
		if e.Seen == 1 && foe.counts() {
			g.Tally.Met++
		}
		e.clock++
	}
	g.point(e, foe)
	w, h := foe.Size.X, foe.Size.Y
	if turned := fixed.Abs(e.Facing.Wrapped()); turned > fixed.Degrees(45) && turned < fixed.Degrees(135) {
		w, h = h, w
	}
	shielded := foe.Class == Boss && foe.Phases[e.Phase].Shielded
	e.Box = boxAt(e.Pos, w, h)
	if shielded || e.Act != Fighting && e.Act != Reeling {
		e.Box = nowhere()
	}
}

// counts reports whether the foe is one of a stage's own, for the tally and the chain.
func (f *Foe) counts() bool { return f.Class <= Boss }

func (g *Game) point(e *Enemy, foe *Foe) {
	const turretTurn, spin = 3 * fixed.Degree, 11 * fixed.Degree
	switch {
	case foe.Lamp > 0:
		g.search(e, foe)
	case foe.Turret != "" || foe.Faces == AtHero:
		e.Aim = e.Aim.Towards(g.aimFrom(e.Pos), turretTurn)
	}
	switch {
	case foe.Faces == AtHero:
		e.Facing = e.Aim
	case foe.Faces == Spinning:
		e.Facing = (e.Facing + spin).Wrapped()
	case foe.Faces == Forwards && e.Parent == 0:
		e.Facing = e.Heading
	}
}

func (g *Game) escape(i int) {
	if e := &g.Enemies.Items[i]; g.FoeOf(e).Class == Friend {
		g.saveShip(e)
	}
	if formation := g.Enemies.Items[i].formation; formation != 0 {
		for j := range g.Enemies.Items {
			if e := &g.Enemies.Items[j]; e.formation == formation {
				e.formation = 0
			}
		}
	}
	g.removeEnemy(i)
}

// removeEnemy takes an enemy's parts with it.
func (g *Game) removeEnemy(i int) {
	for j := range 1 + len(g.partsOf(i)) {
		g.Enemies.Items[i+j].gone = true
		g.Enemies.MarkForRemoval(i + j)
	}
}
