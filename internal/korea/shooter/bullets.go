package shooter

import (
	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

const (
	curlTicks  = 100
	settleRate = 22 // units a tick, each tick
)

// Bullet is something that an enemy has fired.
type Bullet struct {
	entity.Body
	Motion
	Kind    BulletKind
	Heading fixed.Angle
	Age     int

	speed, volley, side int
	gone                bool
}

func (g *Game) moveBullets() {
	for i := range len(g.Bullets.Items) { // those that a split adds start moving in the next tick
		b := &g.Bullets.Items[i]
		if b.gone {
			continue
		}
		v := g.Rules.volleys[b.volley]
		b.Age++
		if v.Settle != 0 || v.Curl != 0 {
			b.bend(v)
		}
		b.Pos = b.Pos.Add(b.Vel)
		b.Box = boxAt(b.Pos, b.W, b.H)
		spent := !OnField(b.Pos, 30)
		if !spent && v.Split != nil && b.Age == v.Fuse {
			spent = g.split(v.Split, b.Pos, b.side) // a shell too near a hero to burst fairly flies on whole
		}
		if spent {
			g.removeBullet(i)
		}
	}
}

func (b *Bullet) bend(v *Volley) {
	if v.Settle != 0 {
		b.speed += fixed.Clamp(fixed.PerTick(v.Settle)-b.speed, -settleRate, settleRate)
	}
	if b.Age <= curlTicks {
		b.Heading += fixed.Angle(v.Curl * b.side)
	}
	b.Vel = fixed.Polar(b.speed, b.Heading)
}

func (g *Game) split(into *Volley, at fixed.Vec, side int) bool {
	burst := g.fireVolley(into, at, 0, side)
	if burst {
		g.emit(sim.EnemyFired, at, sim.Event{})
	}
	return burst
}

func (g *Game) removeBullet(i int) {
	b := &g.Bullets.Items[i]
	b.gone, b.Box = true, nowhere()
	g.Bullets.MarkForRemoval(i)
}

// payout is what cleared bullets turn into.
type payout uint8

const (
	noMedals payout = iota
	smallMedals
	fullMedals
)

func (g *Game) clearBullets(area collide.Box, pay payout) {
	for i := range g.Bullets.Items {
		if b := &g.Bullets.Items[i]; collide.Overlap(area, b.Box, 0) {
			g.emit(sim.BulletCleared, b.Pos, sim.Event{})
			if pay != noMedals {
				medal := g.drop(Medal, b.Pos, b.Vel.Scale(1, 2))
				medal.drawn, medal.Small = true, pay == smallMedals
			}
			g.removeBullet(i)
		}
	}
}
