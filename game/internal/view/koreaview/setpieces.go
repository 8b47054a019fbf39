package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/fx"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// drawSetPieces draws what a player must know of ships, secrets and falling rocks.
func (p *campaignPicture) drawSetPieces(c gfx.Canvas) {
	for i := range p.game.Enemies.Items {
		e := &p.game.Enemies.Items[i]
		switch foe, at := p.game.FoeOf(e), p.seen(e.Motion); {
		case e.Seen == 0:
		case foe.Class == shooter.Hazard:
			p.drawHazard(c, e, at)
		case foe.Class == shooter.Friend:
			view.DrawPips(c, gfx.Around(at.Plus(0, -108), 64, 9), foe.Health-e.Damage, foe.Health)
		case foe.Secret != 0:
			for n := range 3 {
				beat := p.clock + 23*n
				glint := gfx.Pose{Scale: math.Sin(float64(beat%70) * math.Pi / 70), Tint: ui.Cream, Light: true}
				for _, glint.Stretch = range [...]gfx.Vec{{X: .7, Y: .08}, {X: .08, Y: .7}, {X: .2, Y: .2}} {
					c.Draw(p.glow, at.Add(gfx.Polar(34, 6*view.Noise(beat/70, n))), glint)
				}
			}
			if e.Coaxed > 0 {
				c.Line(gfx.Arc(at, shooter.SecretReach, -math.Pi/2, 2*math.Pi*float64(e.Coaxed)/shooter.LingerTicks-math.Pi/2), 5, ui.Gold)
			}
		case foe.Feeds > 0:
			c.Draw(p.reticle, at, gfx.Pose{Scale: 2.3 + .1*math.Sin(float64(p.clock)/8), Turn: float64(p.clock) / 60, Tint: amber.Alpha(.8)})
		}
	}
}

// drawHazard fills in the ring where a rock will land, as the rock comes down from the camera.
func (p *campaignPicture) drawHazard(c gfx.Canvas, e *shooter.Enemy, at gfx.Vec) {
	foe := p.game.FoeOf(e)
	reach, fallen := float64(foe.Blast.Reach), float64(e.Seen)/float64(foe.Blast.Fuse)
	c.Polygon(gfx.Circle(at, reach), view.Shade.Alpha(.3), view.Shade.Alpha(.3))
	c.Polygon(gfx.Circle(at, reach*fallen), 0xff7a1870, 0xff7a1870)
	c.Outline(gfx.Circle(at, reach), 8, ui.Night.Alpha(.7))
	c.Outline(gfx.Circle(at, reach), 4, amber)
	if height := 3 * (1 - fallen); height < 1 {
		rock := at.Add(gfx.V(-90, -330).Mul(height))
		c.Draw(p.glow, rock.Plus(-12, -40), gfx.Pose{Stretch: gfx.V(1.6, 4), Turn: -.27, Tint: 0xff8a28ff, Light: true})
		c.Fade(gfx.Ramp(height, 1, .7)).Draw(p.spritesOf(foe.Art).frames[0], rock, gfx.Pose{Scale: 1 + height, Turn: float64(e.Seen) / 5})
	}
}

func (p *campaignPicture) reactToSetPieces(e sim.Event, at gfx.Vec) {
	switch e.Kind {
	case sim.Blasted:
		reach := float64(p.game.Rules.Foe(e.What).Blast.Reach)
		p.fx.Shake = max(p.fx.Shake, reach/24)
		p.fx.shockwave(at, reach/48, 0xffc070ff, 18)
		p.fx.fireball(at, reach/60, 0, 26)
		p.fx.sparks(at, gfx.Vec{}, 14, reach/6)
		p.fx.Add(fx.Particle{Frames: []*gfx.Sprite{p.crater}, Depth: fx.OnGround, At: at, Turn: p.fx.AnyAngle(), From: 1.3, To: 1.3, Holds: .5, Life: 140})
	case sim.ShipHit:
		p.fx.explode(at, .9, 0)
		p.fx.Add(fx.Particle{Frames: p.splash, Depth: fx.OverCraft, At: at, From: 1.6, To: 2.4, Holds: .8, Life: 40})
	case sim.ShipSaved:
		p.fx.Announce(lang.ShipSaved.With(ui.Number(e.Points)), at.Plus(0, 150))
	case sim.SecretFound:
		p.fx.Announce(lang.SecretFound.With(ui.Number(e.Points)), at.Plus(0, -50))
		p.glitter(at, 24)
	case sim.BlackedOut:
		p.blackout.district, p.blackout.since = e.What, p.clock
		p.fx.shockwave(at, 12, ice, 34)
	case sim.PhaseBegan:
		if boss := p.game.Boss(); boss != nil && boss.Phase > 0 && p.game.FoeOf(boss).Phases[boss.Phase].Form != "" {
			p.fx.shockwave(at, 10, sunlight, 34)
		}
	}
}

func (p *campaignPicture) glitter(at gfx.Vec, count int) {
	for range count {
		p.fx.Add(fx.Particle{
			Frames: p.fx.glow, Depth: fx.OverCraft, At: at, Speed: p.fx.Scatter(1, 7), Drag: .05, Wind: gfx.V(0, -1),
			From: .5, To: .1, Tint: ui.Cream.Mix(ice, p.fx.Between(0, .6)), Light: true, Holds: .6, Life: 50,
		})
	}
}
