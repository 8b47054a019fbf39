package koreaview

import (
	"cmp"
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/korea/shooter"
)

// The heroes' fire is gold, blue or jade: never a colour of the enemy's.
const (
	sunlight gfx.Color = 0xffc850ff
	ice      gfx.Color = 0x70d0ffff
	jade     gfx.Color = 0x60ffd0ff
)

func (p *campaignPicture) drawShots(c gfx.Canvas) {
	glows := [...]gfx.Color{shooter.Twin: 0xff9a2060, shooter.Lance: 0x50b0ff60, shooter.Rocket: 0x60ffc050, shooter.Slug: 0xffb030ff, shooter.PaperCrane: 0x60ffd070}
	for i := range p.game.Shots.Items {
		s := &p.game.Shots.Items[i]
		at, pose := p.seen(s.Motion), gfx.Pose{Turn: bearing(s.Heading) + math.Pi, Stretch: gfx.V(1, min(1.1, .5+.3*float64(s.Age)))}
		glow := glows[s.Kind]
		switch s.Kind {
		case shooter.Disc:
			pose, glow = gfx.Pose{Scale: 1.25, Turn: float64(s.Age) / 2}, ice.Alpha(.3)
			if s.Bounced {
				pose.Scale, glow = 1.7, ice.Alpha(.7)
			}
		case shooter.Bomblet: // it is lobbed, and so comes nearer the camera
			pose = gfx.Pose{Scale: 1 + .7*math.Sin(float64(s.Age)*math.Pi/13), Turn: pose.Turn}
		case shooter.PaperCrane:
			pose.Stretch.X = .8 + .3*math.Sin(float64(s.Age+int(s.ID))/2)
		}
		if glow != 0 {
			c.Draw(p.glow, at, gfx.Pose{Stretch: gfx.V(.8, 1.3), Tint: glow, Light: true})
		}
		if rim := pose; !p.fx.Style.Plain && p.game.Weather() != shooter.Night { // or gold would be lost on rice, snow and cloud
			rim.Scale, rim.Tint, rim.Rough = 1.2*cmp.Or(pose.Scale, 1), 0x301800b0, true
			c.Draw(p.shots[s.Kind], at.Plus(1, 2), rim)
		}
		c.Draw(p.shots[s.Kind], at, pose)
	}
}

// drawSecond draws what a hero's second weapon is doing, apart from its shots.
func (p *campaignPicture) drawSecond(c gfx.Canvas, hero *shooter.Hero) {
	if hero.Down() {
		return
	}
	second, at := p.game.AircraftOf(hero).Second, p.seen(hero.Motion)
	switch {
	case second.Kind == shooter.Lightning:
		p.drawArcs(c, hero, second.Reach)
	case hero.Held == 0:
	case second.Kind == shooter.Anchor:
		post := spot(hero.Wingmen[0].Add(hero.Wingmen[1])).Mul(.5)
		c.Line([]gfx.Vec{at, post}, 1.5, ice.Alpha(.3))
		for _, wingman := range hero.Wingmen {
			c.Draw(p.reticle, spot(wingman), gfx.Pose{Scale: .5, Turn: float64(p.clock) / 20, Tint: ice.Alpha(.7)})
		}
	case second.Kind == shooter.Ray:
		heat := gfx.Ramp(float64(hero.Held), 0, shooter.RayHeatTicks)
		p.drawRay(c, at.Plus(0, -30), at.Y-float64(hero.Ray), shooter.RayWidth*(.45+.55*heat), ice.Mix(sunlight, heat))
	case second.Kind == shooter.Salvo:
		p.drawLocks(c, hero)
	case second.Kind == shooter.Charge:
		full, nose := float64(hero.Held)/float64(second.Every), at.Plus(0, -48)
		c.Draw(p.glow, nose, gfx.Pose{Scale: .4 + 1.3*full, Tint: sunlight, Light: true})
		c.Draw(p.glow, nose, gfx.Pose{Scale: .15 + .5*full, Light: true})
		c.Draw(p.ring, nose, gfx.Pose{Scale: 1.1 - full, Tint: sunlight.Alpha(full), Light: true})
		c.Line(gfx.Arc(at, float64(second.Reach), -math.Pi/2-.07, -math.Pi/2+.07), 3, sunlight.Alpha(.5))
	case second.Kind == shooter.Bombsight:
		c.Draw(p.reticle, at.Plus(0, -float64(second.Reach)), gfx.Pose{Scale: 1.2 + .8*gfx.Ramp(float64(hero.Held), 8, 0), Turn: float64(p.clock) / 40, Tint: ice})
	}
}

// drawRay draws a beam of light from a point up to a y.
func (p *campaignPicture) drawRay(c gfx.Canvas, from gfx.Vec, top, width float64, tint gfx.Color) {
	to := gfx.V(from.X, min(top, from.Y-1))
	width *= 1 + .08*math.Sin(float64(p.clock)*1.1)
	shoulder := from.Plus(0, -min(width*.8, (from.Y-to.Y)/2))
	shaft := func(half float64, tint gfx.Color) {
		c.Ribbon(p.glow, []gfx.Rib{{At: from, Across: gfx.V(half/8, 0)}, {At: shoulder, Across: gfx.V(half, 0)}, {At: to, Across: gfx.V(half, 0)}}, 0, 0, gfx.Pose{Tint: tint, Light: true})
	}
	shaft(width*1.5, tint)
	shaft(width*.6, gfx.White)
	for _, end := range [...]gfx.Vec{from, to} {
		c.Draw(p.glow, end, gfx.Pose{Scale: width / 16, Tint: tint, Light: true})
	}
}

// drawLocks nests the marks of those that are on one target.
func (p *campaignPicture) drawLocks(c gfx.Canvas, hero *shooter.Hero) {
	for i, id := range hero.Locks {
		target := p.game.Find(id)
		if target == nil {
			continue
		}
		nested := 0.0
		for _, earlier := range hero.Locks[:i] {
			if earlier == id {
				nested++
			}
		}
		c.Draw(p.glow, p.seen(target.Motion), gfx.Pose{Scale: 2, Tint: jade.Alpha(.2), Light: true})
		c.Draw(p.lock, p.seen(target.Motion), gfx.Pose{Scale: 1.7 + .3*nested, Turn: nested*math.Pi/4 + float64(p.clock)/30, Tint: jade})
	}
}

func (p *campaignPicture) drawArcs(c gfx.Canvas, hero *shooter.Hero, reach int) {
	const lasts = 9 // ticks
	from := p.seen(hero.Motion)
	if hero.Held > 0 {
		for i := range 12 {
			start := float64(p.clock)/90 + float64(i)*math.Pi/6
			c.Line(gfx.Arc(from, float64(reach), start, start+.2), 2, ice.Alpha(.3))
		}
	}
	for _, struck := range hero.Arc {
		if struck == (fixed.Vec{}) || hero.SinceArc >= lasts {
			return
		}
		p.drawBolt(c.Fade(1-float64(hero.SinceArc)/lasts), from, spot(struck), 3, p.clock-hero.SinceArc)
		from = spot(struck)
	}
}

// drawBolt draws lightning, whose kinks follow from a seed.
func (p *campaignPicture) drawBolt(c gfx.Canvas, from, to gfx.Vec, width float64, seed int) {
	way := to.Sub(from)
	kinks, path := 2+int(way.Len()/34), []gfx.Vec{from}
	for i := 1; i < kinks; i++ {
		path = append(path, from.Add(way.Mul(float64(i)/float64(kinks))).Add(way.Unit().Normal().Mul((view.Noise(seed, i)-.5)*(28+4*width))))
	}
	path = append(path, to)
	c.Line(path, 4*width, ice.Alpha(.3))
	c.Line(path, width, 0xeaf8ffff)
	c.Draw(p.glow, to, gfx.Pose{Scale: width / 2, Tint: ice, Light: true})
}
