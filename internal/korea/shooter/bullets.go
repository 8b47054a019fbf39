package shooter

import (
	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

const (
	curlTicks  = 100
	settleRate = 22  // units a tick, each tick
	swayTicks  = 100 // from one side to the other and back
	brakeTicks = 14  // before a bullet halts
)

// Bullet is something that an enemy has fired.
type Bullet struct {
	entity.Body
	Motion
	Kind    BulletKind
	Heading fixed.Angle
	Age     int
	Resting bool // it has halted, and points at a hero
	Damage  int
	Lean    fixed.Angle // from its heading, with the wind

	course              fixed.Vec // its velocity once it has
	unfolded            int       // at this age
	unblown             fixed.Vec // its velocity but for the wind
	bounces             int
	speed, volley, side int
	gone                bool
}

func (g *Game) addBullet(b Bullet) {
	b.ID = g.newID()
	g.Bullets.Add(b)
}

func (g *Game) moveBullets() {
	for i := range len(g.Bullets.Items) { // those that a split adds start moving in the next tick
		b := &g.Bullets.Items[i]
		if b.gone {
			continue
		}
		v := g.Rules.volleys[b.volley]
		b.Age++
		if b.Lean != 0 {
			b.Vel = b.unblown
		}
		g.steerBullet(b, v)
		if g.Wind != 0 || b.Lean != 0 {
			g.blow(b)
		}
		b.Pos = b.Pos.Add(b.Vel)
		b.Box = boxAt(b.Pos, b.W, b.H)
		spent := !OnField(b.Pos, max(30, b.W))
		switch {
		case spent || v.Split == nil:
		case v.Sheds && b.Age%v.Fuse == 0:
			g.fireVolley(v.Split, b.Pos, 0, b.Heading*fixed.Angle(b.side), b.side)
		case b.Age == v.Fuse:
			spent = g.split(v.Split, b.Pos, b.side) // a shell too near a hero to burst fairly flies on whole
		}
		if spent {
			g.removeBullet(i)
		}
	}
}

func (g *Game) steerBullet(b *Bullet, v *Volley) {
	switch {
	case b.Unfolding():
	case b.unfolded > 0:
		b.Vel, b.unfolded = b.course, 0
	case v.Halt > 0:
		g.halt(b, v)
	case v.Settle != 0 || v.Curl != 0 || v.Sway != 0:
		b.bend(v)
	}
	if b.bounces < v.Bounces {
		b.bounce(v.Floor)
	}
}

// halt stops a bullet, and sends it off again once it has rested and can do so fairly.
func (g *Game) halt(b *Bullet, v *Volley) {
	switch left, dash := v.Halt-b.Age, g.scaled(v.Dash, 0); {
	case left >= 0 && left < brakeTicks:
		b.Vel, b.Resting = fixed.Polar(b.speed*left/brakeTicks, b.Heading), true
	case !b.Resting:
	case b.Age >= v.Halt+v.Rest && g.leavesTime(b.Pos, dash):
		b.Heading, b.Resting = g.aimFrom(b.Pos), false
		b.Vel = fixed.Polar(fixed.PerTick(dash), b.Heading)
		g.emit(sim.EnemyFired, b.Pos, sim.Event{})
	case b.Age > v.Halt+v.Rest+2*sim.TicksPerSecond: // the hero has stayed too near, so it gives up
		b.Heading, b.Resting = (g.aimFrom(b.Pos) + fixed.Half).Wrapped(), false
		b.Vel = fixed.Polar(fixed.PerTick(dash), b.Heading)
	default:
		b.Heading = b.Heading.Towards(g.aimFrom(b.Pos), 12*fixed.Degree)
	}
}

func (b *Bullet) bounce(floor bool) {
	switch x, y := b.Pos.InPixels(); {
	case x < b.W && b.Vel.X < 0, x > Width-b.W && b.Vel.X > 0:
		b.Vel.X, b.Heading = -b.Vel.X, -b.Heading
	case floor && y > Height-b.H && b.Vel.Y > 0:
		b.Vel.Y, b.Heading = -b.Vel.Y, fixed.Half-b.Heading
	default:
		return
	}
	b.bounces++
}

func (b *Bullet) bend(v *Volley) {
	if v.Settle != 0 {
		b.speed += fixed.Clamp(fixed.PerTick(v.Settle)-b.speed, -settleRate, settleRate)
	}
	if b.Age <= curlTicks {
		b.Heading += fixed.Angle(v.Curl * b.side)
	}
	if v.Sway != 0 {
		b.Heading += (swing(v.Sway, b.Age+swayTicks/4, swayTicks) - swing(v.Sway, b.Age-1+swayTicks/4, swayTicks)) * fixed.Angle(b.side)
	}
	b.Vel = fixed.Polar(b.speed, b.Heading)
}

func (g *Game) split(into *Volley, at fixed.Vec, side int) bool {
	burst := g.fireVolley(into, at, 0, 0, side)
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

// clearBullets returns how many there were.
func (g *Game) clearBullets(area collide.Box, pay payout) (count int) {
	for i := range g.Bullets.Items {
		if b := &g.Bullets.Items[i]; collide.Overlap(area, b.Box, 0) {
			g.emit(sim.BulletCleared, b.Pos, sim.Event{})
			if pay != noMedals {
				medal := g.drop(Medal, b.Pos, b.Vel.Scale(1, 2))
				medal.drawn, medal.Small = true, pay == smallMedals
			}
			g.removeBullet(i)
			count++
		}
	}
	return count
}
