package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/korea/shooter"
)

const magenta gfx.Color = 0xff2a95ff

func (p *campaignPicture) drawShots(c gfx.Canvas) {
	glows := [...]gfx.Color{shooter.Twin: 0xff9a2060, shooter.Lance: 0x50b0ff60, shooter.Rocket: 0x60ffc050}
	for i := range p.game.Shots.Items {
		s := &p.game.Shots.Items[i]
		if glow := glows[s.Kind]; glow != 0 {
			c.Draw(p.glow, p.seen(s.Motion), gfx.Pose{Stretch: gfx.V(.8, 1.3), Tint: glow, Light: true})
		}
		c.Draw(p.shots[s.Kind], p.seen(s.Motion), gfx.Pose{Turn: bearing(s.Heading) + math.Pi, Stretch: gfx.V(1, min(1.1, .5+.3*float64(s.Age)))})
	}
}

func (p *campaignPicture) drawPickups(c gfx.Canvas) {
	for i := range p.game.Pickups.Items {
		pickup := &p.game.Pickups.Items[i]
		at, grown := p.seen(pickup.Motion), gfx.Ramp(float64(pickup.Age), -4, 8)
		if pickup.Kind == shooter.Medal {
			if pickup.Small {
				grown *= .62
			}
			c.Draw(p.medal[(p.clock/4+int(pickup.ID))%len(p.medal)], at, gfx.Pose{Scale: grown})
			continue
		}
		pulse := float64(pickup.Age%50) / 50
		c.Draw(p.glow, at, gfx.Pose{Scale: 1.9, Tint: 0x2fe0a090, Light: true})
		c.Draw(p.ring, at, gfx.Pose{Scale: .35 + .5*pulse, Tint: gfx.Color(0xa0ffd8ff).Alpha(1 - pulse), Light: true})
		c.Draw(p.pickups[pickup.Kind], at, gfx.Pose{Scale: 1.1 * grown, Turn: .1 * math.Sin(float64(pickup.Age)/12)})
	}
}

func (p *campaignPicture) drawEnemyFire(c gfx.Canvas) {
	for i := range p.game.Beams.Items {
		p.drawBeam(c, &p.game.Beams.Items[i])
	}
	const throng = 400 // among so many, nobody sees one bullet's edges, and their glows would run together
	rough := p.fx.Style.Plain || len(p.game.Bullets.Items) > throng
	sprites := p.bullets
	if len(p.game.Bullets.Items) > throng {
		sprites = p.cores
	}
	for i := range p.game.Bullets.Items {
		b := &p.game.Bullets.Items[i]
		// It swells as it leaves, or a boss would be hidden under its own fire.
		pose := gfx.Pose{Scale: .6 + .5*gfx.Ramp(float64(b.Age), 2, 18), Rough: rough}
		switch b.Kind {
		case shooter.Dart:
			pose.Turn = bearing(b.Heading)
		case shooter.Star:
			pose.Turn = float64(b.Age) / 7
		case shooter.Shell:
			pose.Scale += .08 * math.Sin(float64(b.Age)/2.5)
		}
		c.Draw(sprites[b.Kind], p.seen(b.Motion), pose)
	}
}

func (p *campaignPicture) drawBeam(c gfx.Canvas, b *shooter.Beam) {
	from, way := spot(b.Pos), gfx.V(0, 1).Turn(bearing(b.Heading))
	to := from.Add(way.Mul(1400))
	if b.Age <= shooter.WarningTicks {
		charge := float64(b.Age) / shooter.WarningTicks
		if sweep := bearing(b.Sweep); sweep != 0 { // show all that it is going to cross
			c.Cone(from, way.Turn(sweep/2).Mul(1300), math.Abs(sweep)*.6, magenta.Alpha(.3*charge))
		}
		c.Line([]gfx.Vec{from, to}, 30*(1-charge)+6, magenta.Alpha(.1+.2*charge))
		c.Line([]gfx.Vec{from, to}, 2, magenta.Mix(gfx.White, .3+.5*charge))
		c.Draw(p.ring, from, gfx.Pose{Scale: 1.1 - charge, Tint: magenta.Alpha(charge), Light: true})
		c.Draw(p.glow, from, gfx.Pose{Scale: .3 + charge, Tint: magenta, Light: true})
		return
	}
	width := gfx.Ramp(float64(b.Age), shooter.WarningTicks-3, shooter.WarningTicks+3) * gfx.Ramp(float64(b.Age), float64(b.Life+4), float64(b.Life-5))
	across := way.Normal().Mul(width * (31 + 2.5*math.Sin(float64(p.clock)*1.3)))
	c.Ribbon(p.beam, []gfx.Rib{{At: from, Across: across.Mul(.3)}, {At: from.Add(way.Mul(22)), Across: across}, {At: to, Across: across}}, 0, 0, gfx.Pose{})
	c.Draw(p.glow, from, gfx.Pose{Scale: 2.2 * width, Tint: magenta, Light: true})
	c.Draw(p.glow, from, gfx.Pose{Scale: width, Light: true})
}

// drawAirStrike draws the jets that lay a bomb's barrage, passing close under the camera.
func (p *campaignPicture) drawAirStrike(c gfx.Canvas) {
	if p.game.Bombing == 0 {
		return
	}
	front := float64(p.game.BombFront())
	for _, place := range [...]gfx.Vec{{X: 150, Y: 10}, {X: 650, Y: 10}, {X: 400, Y: -120}} {
		at, pose := place.Plus(0, front-40), gfx.Pose{Scale: .82}
		c.Draw(p.strikeJet, at.Plus(110, 170), gfx.Pose{Scale: .5, Tint: view.Shade.Alpha(.35)})
		drawExhaust(c, p.glow, at, gfx.Pose{Scale: 4 * pose.Scale}, 1.5+.2*view.Noise(p.clock, 0))
		c.Draw(p.strikeJet, at, pose)
	}
}
