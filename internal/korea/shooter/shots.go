package shooter

import (
	"slices"

	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// Shot is something that a hero has fired.
type Shot struct {
	entity.Bullet
	Motion
	Kind    ShotKind
	Heading fixed.Angle
	Age     int
	Bounced bool

	damage, life int
	target       entity.ID // that it was locked on to
	pierced      [3]entity.ID
	spent        bool
}

// fireBarrels keeps its rhythm through a tap, so hammering is no faster than holding.
func (g *Game) fireBarrels(h *Hero, held bool) {
	aircraft := g.AircraftOf(h)
	barrels := aircraft.Levels[h.Power-1]
	if !held && h.firing%barrels[0].Every == 0 {
		return
	}
	h.firing++
	if !held {
		return
	}
	fire := func(b Barrel, from fixed.Vec, side int) {
		if (h.firing-1)%b.Every != 0 {
			return
		}
		angle := fixed.Degrees(b.Angle * side)
		if h.Focused && aircraft.Second.Kind == 0 {
			angle /= fixed.Angle(g.Rules.FocusNarrows)
		}
		g.addShot(Shot{Kind: b.Shot, Heading: fixed.Half - angle, damage: b.Damage, life: b.Life}, from.Add(fixed.Pixels(b.X*side, -16)))
	}
	if h.Focused && aircraft.Second.Kind != 0 {
		barrels = barrels[:1]
	}
	for i, b := range barrels {
		fire(b, h.Pos, 1)
		if b.X != 0 || b.Angle != 0 {
			fire(b, h.Pos, -1)
		}
		if (h.firing-1)%b.Every == 0 && (i == 0 || b.Shot == Rocket) {
			g.emit(b.Shot.event(), h.Pos, sim.Event{Who: h.ID})
		}
	}
	if h.Power >= g.Rules.WingmanPower && !g.Anchored(h) {
		fire(aircraft.Wingman, h.Wingmen[0], -1)
		fire(aircraft.Wingman, h.Wingmen[1], 1)
	}
}

func (g *Game) addShot(shot Shot, at fixed.Vec) {
	shot.ID, shot.Pos = g.newID(), at
	g.Shots.Add(shot)
}

func (k ShotKind) event() sim.EventKind {
	switch k {
	case Lance:
		return sim.LanceFired
	case Rocket:
		return sim.RocketFired
	}
	return sim.ShotFired
}

func (g *Game) moveShots() {
	for i := range g.Shots.Items {
		s := &g.Shots.Items[i]
		speed := g.Rules.ShotSpeed
		s.Age++
		switch s.Kind {
		case Rocket, PaperCrane:
			speed = g.Rules.RocketSpeed
			if s.Age > 2 && s.Age < g.Rules.RocketFuel {
				g.home(s)
			}
		case Disc:
			if x, _ := s.Pos.InPixels(); !s.Bounced && (x < 0 || x > Width) {
				s.Heading, s.Bounced, s.damage = -s.Heading, true, 2*s.damage
			}
		}
		s.Vel = fixed.Polar(fixed.PerTick(speed), s.Heading)
		s.Pos = s.Pos.Add(s.Vel)
		size := g.Rules.ShotBoxes[s.Kind]
		s.Box = boxAt(s.Pos, size.X, size.Y)
		ended := s.Age == s.life || !OnField(s.Pos, 30)
		if s.Kind == Bomblet {
			if ended {
				g.emit(sim.BombletBurst, s.Pos, sim.Event{})
				g.blast(s.Box, s.damage)
			}
			s.Box = nowhere()
		}
		if ended {
			g.Shots.MarkForRemoval(i)
		}
	}
}

func (g *Game) home(s *Shot) {
	var way fixed.Vec
	nearest := -1
	for i := range g.Enemies.Items {
		if e := &g.Enemies.Items[i]; e.Targetable() && e.W > 0 { // a shielded hull has no box
			to := e.Pos.Sub(s.Pos)
			if distance := fixed.Abs(to.X) + fixed.Abs(to.Y); nearest < 0 || distance < nearest {
				way, nearest = to, distance
			}
		}
	}
	turn := fixed.Degrees(g.Rules.RocketTurn)
	if locked := g.Find(s.target); locked != nil && locked.Targetable() {
		way, turn = locked.Pos.Sub(s.Pos), turn*fixed.Angle(4+s.Age)/6 // ever tighter, so that it cannot circle
	}
	if nearest >= 0 {
		s.Heading = s.Heading.Towards(way.Angle(), turn)
	}
}

func (g *Game) shootEnemies() {
	for _, hit := range entity.Hits(&g.Enemies, &g.Shots, 0) {
		e, s := &g.Enemies.Items[hit.A], &g.Shots.Items[hit.B]
		if foe := g.FoeOf(e); foe.Tall && foe.aloof() && e.Seen > 0 && !s.spent {
			s.spent = true
			g.Shots.MarkForRemoval(hit.B)
		}
		if s.spent || !e.Targetable() || slices.Contains(s.pierced[:], e.ID) || g.partInLine(hit.A, s.Box) {
			continue
		}
		foe, free := g.FoeOf(e), slices.Index(s.pierced[:], 0)
		if (s.Kind == Lance || s.Kind == Slug && foe.Health < s.damage) && free >= 0 && e.Parent == 0 && len(foe.Parts) == 0 {
			s.pierced[free] = e.ID
		} else {
			s.spent = true
			g.Shots.MarkForRemoval(hit.B)
		}
		g.hit(hit.A, s.damage, s.Pos.Add(s.Vel.Scale(2, 3)))
	}
}
