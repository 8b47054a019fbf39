package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/fx"
	"eaglesnake/internal/korea/shooter"
)

// bombAge returns the ticks since the bomb was dropped, and its strength, which swells and fades.
func (p *campaignPicture) bombAge() (age, strength float64) {
	age = float64(p.game.Rules.BombTicks - p.game.Bombing)
	return age, gfx.Ramp(age, -2, 10) * gfx.Ramp(float64(p.game.Bombing), 0, 24)
}

func (p *campaignPicture) bomber() gfx.Vec { return p.seen(p.game.Heroes.Items[p.game.Bomber].Motion) }

// drawBomb draws what follows from a bomb's state; stokeBomb adds its particles.
func (p *campaignPicture) drawBomb(c gfx.Canvas) {
	if p.game.Bombing == 0 {
		return
	}
	age, strength := p.bombAge()
	switch hero, at := p.bomber(), spot(p.game.BombAt); p.game.Bomb().Kind {
	case shooter.Barrage:
		p.drawAirStrike(c)
	case shooter.Pillar:
		c.Fill(c.Bounds(), ui.Night.Alpha(.4*strength))
		p.drawRay(c.Fade(.55+.45*p.fx.Glare()), hero.Plus(0, -10), -50, shooter.PillarWidth*.62*strength, sunlight)
		for i := range 5 {
			climb := math.Mod(age*16+float64(i)*200, 1000)
			c.Draw(p.ring, hero.Plus(0, -50-climb), gfx.Pose{Scale: 2.4 * strength, Stretch: gfx.V(1, .28), Tint: ui.Cream, Light: true})
		}
	case shooter.Flock: // a wheel of cranes, from which the others peel off
		c.Draw(p.glow, hero, gfx.Pose{Scale: 9 * strength, Tint: jade.Alpha(.45), Light: true, Soft: true})
		for i := range 48 {
			ring, turn := float64(i%3), float64(i)*math.Pi/24+age/16
			flap := gfx.V(.8+.3*math.Sin(age/2+float64(i)), 1)
			c.Fade(strength).Draw(p.shots[shooter.PaperCrane], hero.Add(gfx.Polar((70+age*2)*(1+.55*ring), turn)), gfx.Pose{Scale: 1.1 + .5*ring, Stretch: flap, Turn: turn + math.Pi})
		}
	case shooter.Nova:
		radius := float64(p.game.NovaRadius())
		c.Draw(p.glow, at, gfx.Pose{Scale: radius / 20, Tint: gfx.Color(0xff8a20ff).Alpha(strength), Light: true, Soft: true})
		c.Draw(p.glow, at, gfx.Pose{Scale: radius / 52, Tint: ui.Cream.Alpha(strength * p.fx.Glare()), Light: true, Soft: true})
		c.Outline(gfx.Circle(at, radius), 5, ui.Cream.Alpha(strength))
	case shooter.Vortex:
		c.Fill(c.Bounds(), gfx.Color(0x0a2a60ff).Alpha(.4*strength))
		for arm := range 12 { // gusts that taper at both ends, and blow in
			var gust []gfx.Rib
			lead := 30 - math.Mod(age*.5+30*view.Noise(arm, 0), 30)
			for step := 0.0; step <= 16; step++ {
				along := lead + step
				out := gfx.Polar(30+along*along*.6, float64(arm)*math.Pi/6+age/14-along/6)
				gust = append(gust, gfx.Rib{At: hero.Add(out), Across: out.Mul(.22 * math.Sin(step*math.Pi/16))})
			}
			c.Ribbon(p.glow, gust, 0, 0, gfx.Pose{Tint: ice.Mix(gfx.White, view.Noise(arm, 1)).Alpha(.7 * strength), Light: true})
		}
	case shooter.Thunder:
		c.Shade(c.Bounds(), ui.Night.Alpha(.8*strength), ui.Night.Alpha(.3*strength))
		beat := (p.game.Bombing + 4) / 5
		for fork := range 3 { // the cloud's own lightning, from side to side
			y := shooter.Height * view.Noise(beat/4, 10+fork)
			p.drawBolt(c.Fade(.5*strength*p.fx.Glare()), gfx.V(-20, y), gfx.V(shooter.Width+20, y+500*(view.Noise(beat/4, 20+fork)-.5)), 2.5, beat/2+fork)
		}
		for fork := range 2 {
			p.drawBolt(c.Fade(strength*(.4+.6*p.fx.Glare())), gfx.V(at.X+700*(view.Noise(beat, fork)-.5), -20), at, 9-5*float64(fork), beat+fork)
		}
	}
}

// drawAirStrike draws the jets that lay a bomb's barrage, passing close under the camera.
func (p *campaignPicture) drawAirStrike(c gfx.Canvas) {
	front := float64(p.game.BombFront())
	for _, place := range [...]gfx.Vec{{X: 150, Y: 10}, {X: 650, Y: 10}, {X: 400, Y: -120}} {
		at, pose := place.Plus(0, front-40), gfx.Pose{Scale: .82}
		c.Draw(p.strikeJet, at.Plus(110, 170), gfx.Pose{Scale: .5, Tint: view.Shade.Alpha(.35)})
		drawExhaust(c, p.glow, at, gfx.Pose{Scale: 4 * pose.Scale}, 1.5+.2*view.Noise(p.clock, 0))
		c.Draw(p.strikeJet, at, pose)
	}
}

func (p *campaignPicture) stokeBomb() {
	if p.game.Bombing == 0 {
		return
	}
	_, strength := p.bombAge()
	p.fx.Shake = max(p.fx.Shake, 5*strength)
	switch hero, at := p.bomber(), spot(p.game.BombAt); p.game.Bomb().Kind {
	case shooter.Barrage:
		if front := p.game.BombFront(); front > -100 {
			lane := float64(p.clock*3%5) + p.fx.Between(.2, .8)
			at := gfx.V(lane*shooter.Width/5, float64(front)+150)
			fire := p.fx.newFireball(at, p.fx.Between(1.6, 2.1), 0, 26)
			fire.Vital = true // or the front would have holes in it
			p.fx.Add(fire)
			p.fx.sparks(at, gfx.Vec{}, 4, 20)
		}
	case shooter.Pillar:
		p.fx.sparks(hero.Plus(p.fx.Between(-.5, .5)*shooter.PillarWidth, -p.fx.Between(0, hero.Y)), gfx.V(0, -22), 3, 6)
	case shooter.Nova:
		rim := gfx.Polar(float64(p.game.NovaRadius())*.9, float64(p.clock)*2.4)
		p.fx.fireball(at.Add(rim), p.fx.Between(1.1, 1.7), 0, 24)
		p.fx.sparks(at.Add(rim), rim.Mul(.03), 2, 8)
	case shooter.Vortex:
		from := p.fx.Scatter(300, 600)
		p.fx.Add(fx.Particle{Frames: p.fx.OneOf(p.fx.debris), Depth: fx.OverCraft, At: hero.Add(from), Speed: from.Mul(-.04).Add(from.Normal().Mul(.012)), Spin: .3, From: 2, To: .5, Holds: .8, Life: 22})
	case shooter.Thunder:
		if p.game.Bombing%5 == 0 {
			p.fx.shockwave(at, 3, ice, 14)
			p.fx.sparks(at, gfx.Vec{}, 10, 22)
		}
	}
}
