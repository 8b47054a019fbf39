package shooter

import (
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// Fair fire.
const (
	// ReactionTicks is the least that a bullet lives before it could reach where a hero stood when it was fired.
	ReactionTicks = 24
	// GroundTruce is how near a hero, in pixels, a gun on land or sea holds its fire.
	GroundTruce = 140

	reactionMargin = 24 // pixels, for the two boxes
)

func (g *Game) fireGuns() {
	if g.Bombing > 0 || g.Section() == nil {
		return
	}
	// A launch adds to the list, so enemies are taken by index and by value.
	for i := range len(g.Enemies.Items) {
		if !g.Enemies.Items[i].Targetable() {
			continue
		}
		foe := g.FoeOf(&g.Enemies.Items[i])
		if g.Dark(foe.Needs) {
			continue
		}
		for n := range foe.Guns {
			if round, turn, due := g.due(&foe.Guns[n], &g.Enemies.Items[i]); due {
				g.fire(&foe.Guns[n], g.Enemies.Items[i], round, turn)
			}
		}
	}
}

// due reports whether a gun fires in this tick, in which round, and how far its pattern has turned. A gun has no state: it follows the clock.
func (g *Game) due(gun *Gun, e *Enemy) (round int, turn fixed.Angle, due bool) {
	every, since := g.scaled(gun.Every, 0), e.clock-gun.Start
	if every == 0 || since < 0 || gun.Phase != 0 && gun.Phase != e.Phase+1 || gun.OnAlarm && g.Alarm == 0 {
		return 0, 0, false
	}
	if gun.Laser == nil && !gun.Steady { // a laser must have gone out before it warns again
		every = max(every*100/(100+g.haste()), 3)
	}
	round, gap := since/every, max(gun.Gap, 1)
	shot := since % every / gap
	due = since%every%gap == 0 && shot < g.scaled(gun.Burst, 1) && (gun.Rounds == 0 || round < gun.Rounds)
	turn = fixed.Degrees(shot*gun.Sweep + round*gun.Drift)
	if gun.Swing != 0 {
		turn += swing(gun.Swing, since, gun.Period)
	}
	return round, turn, due
}

// swing returns where something is, after some ticks, that swings by so many degrees each way.
func swing(degrees, ticks, period int) fixed.Angle {
	return fixed.Angle(fixed.Polar(int(fixed.Degrees(degrees)), fixed.Full*fixed.Angle(ticks%period)/fixed.Angle(period)).X)
}

func (g *Game) fire(gun *Gun, e Enemy, round int, turn fixed.Angle) {
	foe, facing := g.FoeOf(&e), e.Facing
	if foe.Turret != "" {
		facing = e.Aim
	}
	muzzle := e.Pos.Add(gun.Muzzle.vec().Turn(facing))
	if gun.Stray != (Point{}) {
		muzzle = muzzle.Add(fixed.Pixels(g.spread(gun.Stray.X), g.spread(gun.Stray.Y)))
	}
	if gun.Turned {
		turn += facing * fixed.Angle(e.side)
	}
	if _, distance := g.nearestHero(muzzle); foe.Layer != Air && distance < GroundTruce*fixed.Pixel || !OnField(muzzle, 0) {
		return
	}
	kind, fired := sim.EnemyFired, true
	switch {
	case gun.Laser != nil:
		kind = sim.Warned
		g.eachWay(&gun.Volley, muzzle, turn, e.side, func(way fixed.Angle) { g.startBeam(gun.Laser, &e, muzzle, way) })
	case gun.Launch != nil:
		kind, fired = sim.MissileLaunched, g.leavesTime(muzzle, gun.Launch.Path.Speed)
		if fired {
			g.eachWay(&gun.Volley, muzzle, turn, e.side, func(way fixed.Angle) { g.release(gun.Launch, muzzle, way, e.side) })
		}
	default:
		fired = g.fireVolley(&gun.Volley, muzzle, round, turn, e.side)
	}
	if fired {
		g.emit(kind, muzzle, sim.Event{Who: e.ID, What: foe.id})
	}
}

// release starts one of a wave's foes from a point on the field, instead of from its path's own.
func (g *Game) release(wave *Wave, at fixed.Vec, way fixed.Angle, side int) {
	g.enlist(Enemy{Motion: Motion{Pos: at}, Heading: way, wave: wave.id, side: side}, wave)
}

// leavesTime reports whether something this fast may start from here.
func (g *Game) leavesTime(from fixed.Vec, speed int) bool {
	_, distance := g.nearestHero(from)
	return distance > ReactionTicks*fixed.PerTick(speed)+reactionMargin*fixed.Pixel
}

// eachWay calls do with each direction of a volley, which side may mirror.
func (g *Game) eachWay(v *Volley, from fixed.Vec, turn fixed.Angle, side int, do func(fixed.Angle)) {
	middle := (fixed.Degrees(v.Angle) + turn) * fixed.Angle(side)
	if v.Aimed {
		middle += g.aimFrom(from)
	}
	ways := fixed.Angle(g.scaled(v.Ways, 1))
	for i := range ways {
		way := middle + fixed.Full*i/ways
		if v.Spread != 0 {
			way = middle + fixed.Degrees(v.Spread)*(2*i+1-ways)/2
		}
		if v.Scatter != 0 {
			way += fixed.Angle(g.spread(int(fixed.Degrees(v.Scatter))))
		}
		do(way)
	}
}

func (g *Game) fireVolley(v *Volley, from fixed.Vec, round int, turn fixed.Angle, side int) (fired bool) {
	speed, size := g.scaled(v.Speed, 0), g.Rules.BulletBoxes[v.Bullet]
	fastest := max(speed, v.Settle)
	if v.Wall != nil || v.Figure != nil {
		fastest = max(fastest, unfoldSpeed)
	}
	if v.Bullet == Giant {
		fastest += size * sim.TicksPerSecond / ReactionTicks // for its girth
	}
	if !OnField(from, 0) || !g.leavesTime(from, fastest) {
		return false
	}
	g.eachWay(v, from, turn, side, func(way fixed.Angle) {
		b := Bullet{Motion: Motion{from, fixed.Polar(fixed.PerTick(speed), way)}, Kind: v.Bullet, Heading: way + fixed.Degrees(v.Sway*side), speed: fixed.PerTick(speed), volley: v.id, side: side}
		b.Box, fired = boxAt(from, size, size), true
		switch {
		case v.Wall != nil:
			g.buildWall(b, v.Wall, round)
		case v.Figure != nil:
			g.drawFigure(b, v)
		default:
			g.addBullet(b)
		}
	})
	return fired
}
