package view

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/shooter"
)

const (
	flashTicks = 5
	// flashRest keeps something large, which is hit all the time, under three flashes a second.
	flashRest = 21
)

// outfit is the pictures of one kind of foe. For the art NAME, they are NAME or
// NAME_0 and so on, and whichever exist of NAME_hurt, _wreck, _rotor and _core.
type outfit struct {
	frames, hurt       []*gfx.Sprite
	wreck, rotor, core *gfx.Sprite
}

func (p *campaignPicture) outfitOf(foe *shooter.Foe) *outfit {
	if known := p.outfits[foe.Art]; known != nil {
		return known
	}
	optional := func(suffix string) *gfx.Sprite {
		if !p.art.Has(foe.Art + suffix) {
			return nil
		}
		return p.art.Sprite(foe.Art + suffix)
	}
	o := &outfit{frames: p.art.Frames(foe.Art), wreck: optional("_wreck"), rotor: optional("_rotor"), core: optional("_core")}
	if o.hurt = o.frames; p.art.Has(foe.Art + "_hurt") {
		o.hurt = p.art.Frames(foe.Art + "_hurt")
	}
	if o.wreck == nil {
		o.wreck = p.art.Sprite("mount_wreck")
	}
	p.outfits[foe.Art] = o
	return o
}

// battered reports whether an enemy is far enough gone to look it, and to burn.
func (p *campaignPicture) battered(e *shooter.Enemy) bool {
	if foe := p.game.FoeOf(e); foe.Class == shooter.Boss {
		return e.Phase == len(foe.Phases)-1
	}
	left, full := p.game.Health(e)
	return 3*left < 2*full
}

func (p *campaignPicture) looks(e *shooter.Enemy) (*gfx.Sprite, gfx.Vec, gfx.Pose) {
	o := p.outfitOf(p.game.FoeOf(e))
	frames, at := o.frames, spot(e.Pos)
	if p.battered(e) {
		frames = o.hurt
	}
	if e.Act == shooter.Dying || e.Act == shooter.Reeling {
		at = at.Plus(4*noise(p.clock/2, 0)-2, 4*noise(p.clock/2, 1)-2)
	}
	pose := gfx.Pose{Scale: 1, Turn: bearing(e.Facing)}
	if e.Parent == 0 && p.game.FoeOf(e).Layer == shooter.Air { // it banks into its turns
		pose.Stretch.X = 1 - min(.3, math.Abs(bearing(e.Turning))*6)
	}
	return frames[(p.clock/2+int(e.ID))%len(frames)], at, pose
}

// showing calls draw for each enemy in view, hulls before their parts.
func (p *campaignPicture) showing(draw func(*shooter.Enemy, *shooter.Foe)) {
	for i := range p.game.Enemies.Items {
		if e := &p.game.Enemies.Items[i]; e.Wait == 0 && shooter.OnField(e.Pos, 400) {
			draw(e, p.game.FoeOf(e))
		}
	}
}

func (p *campaignPicture) drawWakes(c gfx.Canvas) {
	p.showing(func(e *shooter.Enemy, foe *shooter.Foe) {
		if foe.Layer != shooter.Sea || e.Parent != 0 {
			return
		}
		hull, at, pose := p.looks(e)
		size, churn := hull.Size(), .85+.1*math.Sin(float64(p.clock)/5+float64(e.ID))
		scale := size.Y / 170
		wake := gfx.Pose{Scale: scale, Turn: pose.Turn + math.Pi, Stretch: gfx.V(size.X/scale/62*(1+.04*churn), 1), Tint: gfx.White.Alpha(churn)}
		trail := gfx.V(0, size.Y/2-scale*176).Turn(pose.Turn)
		if foe.Class == shooter.Boss { // it runs astern ahead of the hero, so the sea streams the other way
			wake.Turn, wake.Stretch.X, trail = pose.Turn, wake.Stretch.X*.7, trail.Mul(-1)
		}
		c.Draw(p.wake, at.Add(trail), wake)
	})
}

func (p *campaignPicture) drawShadows(c gfx.Canvas) {
	p.showing(func(e *shooter.Enemy, foe *shooter.Foe) {
		if sprite, at, pose := p.looks(e); foe.Layer == shooter.Air && e.Parent == 0 {
			castShadow(c, sprite, at.Plus(0, float64(foe.Size.X)/14), pose)
		}
	})
	for i := range p.pilots {
		p.drawHeroShadow(c, i)
	}
}

func (p *campaignPicture) drawEnemies(c gfx.Canvas, airborne bool) {
	p.showing(func(e *shooter.Enemy, foe *shooter.Foe) {
		if (foe.Layer == shooter.Air) == airborne {
			p.drawEnemy(c, e, foe)
		}
	})
}

func (p *campaignPicture) drawEnemy(c gfx.Canvas, e *shooter.Enemy, foe *shooter.Foe) {
	sprite, at, pose := p.looks(e)
	o := p.outfitOf(foe)
	if speed := spot(e.Vel).Len(); foe.Layer == shooter.Air && e.Parent == 0 && foe.Faces == shooter.Forwards && speed > 4 {
		flame := gfx.Pose{Stretch: gfx.V(.28, speed/11*(1+.2*noise(p.clock, int(e.ID)))), Turn: pose.Turn, Tint: 0xffa040d0, Light: true}
		c.Draw(p.glow, at.Add(gfx.V(0, -sprite.Size().Y/2).Turn(pose.Turn)), flame)
	}
	if foe.Layer == shooter.Land && e.Parent == 0 {
		c.Draw(sprite, at.Plus(5, 7), gfx.Pose{Turn: pose.Turn, Tint: shade.Alpha(.45)})
	}
	c.Draw(sprite, at, pose)
	for slot, part := range foe.Parts {
		if e.Wrecks>>slot&1 == 1 {
			c.Draw(p.outfitOf(&part.Foe).wreck, at.Add(gfx.V(part.At.X, part.At.Y).Turn(pose.Turn)), pose)
		}
	}
	if since, struck := p.struck[e.ID]; struck && p.clock-since < flashTicks {
		flashWhite(c, sprite, at, pose, (1-float64(p.clock-since)/flashTicks)*min(1, 40/float64(foe.Size.X)))
	}
	if o.core != nil && p.battered(e) {
		pulse := .5 + .5*math.Sin(float64(p.clock)/8)
		c.Draw(o.core, at.Plus(0, -8), gfx.Pose{Turn: float64(p.clock) / 20})
		c.Draw(p.glow, at.Plus(0, -8), gfx.Pose{Scale: 2 + .4*pulse, Tint: gfx.Color(0xff8a2aff).Alpha(.5 + .3*pulse), Light: true})
	}
	if o.rotor != nil {
		c.Draw(o.rotor, at, gfx.Pose{Turn: float64(p.clock) * .37})
	}
	if foe.Turret != "" {
		c.Draw(p.art.Sprite(foe.Turret), at, gfx.Pose{Turn: bearing(e.Aim)})
	}
}

// drawThreats shows where something is about to charge, or to come in from behind.
func (p *campaignPicture) drawThreats(c gfx.Canvas) {
	const amber gfx.Color = 0xffc030ff
	for i := range p.game.Enemies.Items {
		e := &p.game.Enemies.Items[i]
		at, way := spot(e.Pos), gfx.V(0, 1).Turn(bearing(e.Heading))
		switch {
		case p.game.Threatening(e):
			c.Line([]gfx.Vec{at, at.Add(way.Mul(1300))}, 34, amber.Alpha(.13))
			for along := 50 + math.Mod(float64(p.clock)*5, 70); along < 1200; along += 70 {
				tip := at.Add(way.Mul(along))
				c.Line([]gfx.Vec{tip.Add(way.Normal().Sub(way).Mul(13)), tip, tip.Sub(way.Normal().Add(way).Mul(13))}, 4, amber.Alpha(.8))
			}
		case e.Warning():
			sign := gfx.V(gfx.Clamp(at.X, 40, shooter.Width-40), gfx.Clamp(at.Y, 40, shooter.Height-40))
			c.Draw(p.warning, sign, gfx.Pose{Scale: 1.05 + .1*math.Sin(float64(p.clock)/4)})
		}
	}
}
