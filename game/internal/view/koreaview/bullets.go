package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/korea/shooter"
)

const magenta gfx.Color = 0xff2a95ff

// bulletArt returns the name of each shooter.BulletKind's picture.
func bulletArt() (names []string) {
	for _, kind := range []string{"orb", "dart", "star", "shell", "needle", "giant", "brick", "chevron", "hex", "pod", "bead", "crescent"} {
		names = append(names, "bullet_"+kind)
	}
	return names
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
		case shooter.Dart, shooter.Needle, shooter.Brick, shooter.Crescent:
			pose.Turn = bearing(b.Heading)
		case shooter.Chevron:
			pose.Turn = bearing(b.Heading)
			if b.Resting { // it draws breath before it dives
				pose.Scale += .1 * math.Sin(float64(b.Age)/3)
			}
		case shooter.Star, shooter.Hex, shooter.Giant:
			pose.Turn = float64(b.Age) / 7
		case shooter.Shell, shooter.Pod:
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
