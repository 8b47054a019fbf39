package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/fx"
	"eaglesnake/internal/collide"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/korea/classic"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

const (
	classicScroll = 1.2 // slower than the enemies, so that they fly forwards
	hitFlashTicks = 6
)

// classicPicture draws Korea 1942 Classic.
type classicPicture struct {
	game    *classic.Game
	overrun int // ticks since the game ended
	struck  map[entity.ID]int

	sky    sky
	jet    jet
	fx     explosions
	armour armourGauge

	sea, fighter, hurtFighter []*gfx.Sprite
	shot, glow, vignette      *gfx.Sprite
}

// NewClassic returns the picture of a game of Classic.
func NewClassic(art *gfx.Library, _ sim.Game) view.Picture {
	return &classicPicture{
		struck: map[entity.ID]int{},
		sky:    newSky(art), jet: newJet(art, "hero"), fx: newExplosions(art), armour: newArmourGauge(art, classic.HitPoints),
		sea: art.Frames("sea"), fighter: art.Frames("fighter"), hurtFighter: art.Frames("fighter_hurt"),
		shot: art.Sprite("shot"), glow: art.Sprite("glow"), vignette: art.Sprite("vignette"),
	}
}

func centreOf(box collide.Box) gfx.Vec { return gfx.V(box.Centre()) }

func (p *classicPicture) Size() gfx.Vec      { return gfx.V(classic.Width, classic.Height) }
func (p *classicPicture) Span() int          { return classic.Width }
func (*classicPicture) Family() modes.Family { return modes.Korea }
func (p *classicPicture) clock() int         { return p.game.Status().Ticks + p.overrun }
func (p *classicPicture) armourLeft() int    { return max(0, classic.HitPoints-p.game.Hero().Hits) }

func (p *classicPicture) Jump(game sim.Game) {
	p.game, p.overrun = game.(*classic.Game), 0
	clear(p.struck)
	p.fx.Clear()
	p.jet.jump(centreOf(p.game.Hero().Box))
	p.armour.jump(p.armourLeft())
}

func (p *classicPicture) Update(game sim.Game, events sim.Events) {
	p.game = game.(*classic.Game)
	if game.Status().Over() && len(events) == 0 {
		p.overrun++
	}
	p.fx.Update()
	p.jet.update(centreOf(p.game.Hero().Box))
	p.armour.update(p.armourLeft())
	for id, tick := range p.struck {
		if p.clock()-tick >= hitFlashTicks {
			delete(p.struck, id)
		}
	}
	for _, e := range events {
		p.react(e)
	}
	if p.clock()%3 != 0 {
		return
	}
	for _, enemy := range p.game.Enemies.Items {
		if enemy.Damage > 0 || enemy.Touched {
			p.fx.burn(p.enemyAt(enemy).Plus(4, 18), gfx.V(0, -1.6))
		}
	}
	if p.armourLeft() == 1 {
		p.fx.burn(p.jet.at.Plus(-9, 16), gfx.V(0, 4))
	}
}

func (p *classicPicture) react(e sim.Event) {
	at := gfx.V(e.X, e.Y)
	switch e.Kind {
	case sim.ShotFired:
		p.jet.sinceShot = 0
	case sim.EnemyHit:
		p.struck[e.Who] = p.clock()
		p.fx.strike(at.Plus(0, 28))
	case sim.EnemyKilled:
		p.fx.explode(at, 1, 0)
		p.fx.Score(e.Points, at)
	case sim.HeroHit:
		p.jet.sinceHit, p.fx.Shake = 0, 10
		p.fx.explode(at.Plus(0, -20), .6, 0)
	case sim.HeroKilled:
		p.fx.crash(at)
	}
}

// enemyAt lets the enemies fly on once the rules have stopped.
func (p *classicPicture) enemyAt(enemy entity.Enemy) gfx.Vec {
	return centreOf(enemy.Box).Plus(0, (float64(p.overrun)+p.fx.Style.Lead)*classic.EnemySpeed)
}

// enemyPose rocks an enemy's wings, and brings a new one down into view: the rules put it on screen at once.
func (p *classicPicture) enemyPose(enemy entity.Enemy) (sprite *gfx.Sprite, pose gfx.Pose, opacity float64) {
	frames, rock := p.fighter, .025
	if enemy.Damage > 0 || enemy.Touched {
		frames, rock = p.hurtFighter, .09
	}
	arrival := gfx.Ramp(p.enemyAt(enemy).Y, 52, 76)
	pose = gfx.Pose{Scale: 1.25 - .25*arrival, Turn: rock * math.Sin(float64(p.clock())/11+float64(enemy.ID))}
	return frames[(p.clock()/2+int(enemy.ID))%len(frames)], pose, arrival
}

func (p *classicPicture) Draw(c gfx.Canvas, style view.Style, _ float64) {
	alive, shaken := p.armourLeft() > 0, p.fx.Shaken(c, style)
	if style.Look == store.Retro {
		c.Fill(c.Bounds(), view.RetroGrey)
		p.drawCraft(c, alive)
		p.fx.Draw(c, fx.OverCraft)
		return
	}
	still := c
	c = shaken
	distance, light := classicScroll*(float64(p.clock())+style.Lead), haze
	if style.DimGround {
		light = light.Mix(gfx.Black, .5)
	}
	for n := int(distance/tileStride) - 1; n <= int(distance/tileStride)+2; n++ {
		drawTile(c, p.sea[(n+len(p.sea))%len(p.sea)], distance-float64(n*tileStride), light, false)
	}
	for _, enemy := range p.game.Enemies.Items {
		sprite, pose, opacity := p.enemyPose(enemy)
		castShadow(c.Fade(opacity), sprite, p.enemyAt(enemy), pose)
	}
	if alive {
		castShadow(c, p.jet.frame(), p.jet.at, gfx.Pose{Scale: 1})
	}
	if !style.Plain {
		p.sky.drawClouds(c, distance, -1, light.Mix(gfx.White, .5))
	}
	p.fx.Draw(c, fx.UnderCraft)
	p.drawCraft(c, alive)
	p.fx.Draw(c, fx.OverCraft)
	p.fx.DrawPopups(still, 24)
	if p.jet.sinceHit < 24 && !style.ReducedFlashing {
		drawAlarm(still, p.vignette, gfx.Ramp(float64(p.jet.sinceHit), 24, 0))
	}
}

// drawAlarm darkens the edges of the field for a moment after a hit.
func drawAlarm(c gfx.Canvas, vignette *gfx.Sprite, strength float64) {
	c.Cover(vignette, c.Bounds().Inset(-20), gfx.White.Alpha(.7*strength))
}

func (p *classicPicture) drawCraft(c gfx.Canvas, alive bool) {
	for _, enemy := range p.game.Enemies.Items {
		sprite, pose, opacity := p.enemyPose(enemy)
		c.Fade(opacity).Draw(sprite, p.enemyAt(enemy), pose)
		if tick, struck := p.struck[enemy.ID]; struck {
			flashWhite(c, sprite, p.enemyAt(enemy), pose, p.fx.Glare()*(1-float64(p.clock()-tick)/hitFlashTicks))
		}
	}
	for _, bullet := range p.game.Bullets.Items {
		at := centreOf(bullet.Box).Plus(0, -(float64(p.overrun)+p.fx.Style.Lead)*classic.BulletSpeed)
		c.Draw(p.glow, at.Plus(0, -6), gfx.Pose{Stretch: gfx.V(.9, 1.3), Tint: 0xff9a2058, Light: true})
		c.Draw(p.shot, at, gfx.Pose{})
	}
	if !alive {
		return
	}
	c = c.Shift(p.jet.move.Mul(p.fx.Style.Lead))
	p.jet.draw(c, p.jet.frame(), p.jet.at, gfx.Pose{Scale: 1}, p.fx.Glare())
	if p.fx.Style.ShowHitbox {
		outlineBox(c, p.game.Hero().Box, 0, 0x30e0ffff)
	}
}

func (p *classicPicture) Cards() []view.Card {
	return []view.Card{
		{Label: lang.Armour, Height: 126, Live: p.armour.draw},
		view.FigureCard(lang.ShotDown, p.fighter[0], gfx.Pose{Scale: .95, Turn: -.6}, func() lang.Plain { return ui.Number(p.game.Status().Kills) }),
		view.ClockCard(lang.FlightTime, func() int { return p.game.Status().Ticks }),
	}
}

func (p *classicPicture) Badge(c gfx.Canvas, right gfx.Vec) {
	p.armour.draw(c, gfx.R(right.X-220, right.Y-24, 220, 48))
}

func (*classicPicture) Heading() (kicker, title lang.Text) { return lang.Mode, lang.Classic }
func (*classicPicture) PanelsNeeded() int                  { return 1 }
func (*classicPicture) Scored() bool                       { return true }
func (*classicPicture) Aside(view.Style) []view.Card       { return nil }
