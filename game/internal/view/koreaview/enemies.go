package koreaview

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/korea/shooter"
)

const (
	flashTicks = 5
	// flashRest keeps something large, which is hit all the time, under three flashes a second.
	flashRest = 21
)

// foeSprites is the pictures of one kind of foe. For the art NAME, they are NAME or
// NAME_0 and so on, and whichever exist of NAME_hurt, NAME_wreck and NAME_core.
type foeSprites struct {
	frames, hurt []*gfx.Sprite
	wreck, core  *gfx.Sprite
}

// preloadFoes has the pictures of the stage's foes decoded before they are needed, and lets go of the last stage's.
func (p *campaignPicture) preloadFoes() {
	for art, o := range p.foes {
		if !slices.ContainsFunc(p.game.Stage().Foes(), func(foe *shooter.Foe) bool { return strings.HasSuffix(art, foe.Art) && foe.Art != "" }) {
			for _, sprite := range slices.Concat(o.frames, o.hurt, []*gfx.Sprite{o.wreck}) {
				sprite.Release()
			}
			delete(p.foes, art)
		}
	}
	for _, foe := range p.game.Stage().Foes() {
		if foe.Art != "" {
			p.spritesOf(foe.Art)
		}
	}
}

func (p *campaignPicture) spritesOf(art string) *foeSprites {
	if known := p.foes[art]; known != nil {
		return known
	}
	o := &foeSprites{frames: p.art.Frames(art), wreck: p.art.Sprite("mount_wreck")}
	o.hurt = o.frames
	if p.art.Has(art + "_hurt") {
		o.hurt = p.art.Frames(art + "_hurt")
	}
	if p.art.Has(art + "_wreck") {
		o.wreck = p.art.Sprite(art + "_wreck")
	}
	if p.art.Has(art + "_core") {
		o.core = p.art.Sprite(art + "_core")
	}
	p.foes[art] = o
	return o
}

// artOf returns the name of an enemy's picture, in the form that its boss has taken.
func (p *campaignPicture) artOf(e *shooter.Enemy) string {
	art := p.game.FoeOf(e).Art
	if phases := p.game.FoeOf(cmp.Or(p.game.Find(e.Parent), e)).Phases; phases != nil {
		return phases[e.Phase].Form + art
	}
	return art
}

// battered reports whether an enemy is far enough gone to look it, and to burn.
func (p *campaignPicture) battered(e *shooter.Enemy) bool {
	if foe := p.game.FoeOf(e); foe.Health == 0 { // a boss, a vital part of one, or what nothing hurts
		return !foe.Living && e.Phase == len(p.game.FoeOf(cmp.Or(p.game.Find(e.Parent), e)).Phases)-1
	}
	left, full := p.game.Health(e)
	return 3*left < 2*full
}

func (p *campaignPicture) looks(e *shooter.Enemy) (*gfx.Sprite, gfx.Vec, gfx.Pose) {
	o := p.spritesOf(p.artOf(e))
	frames, at := o.frames, p.seen(e.Motion)
	if p.battered(e) {
		frames = o.hurt
	}
	if e.Act == shooter.Dying || e.Act == shooter.Reeling {
		at = at.Plus(4*view.Noise(p.clock/2, 0)-2, 4*view.Noise(p.clock/2, 1)-2)
	}
	pose := gfx.Pose{Scale: 1, Turn: bearing(e.Facing)}
	if p.game.FoeOf(e).Class == shooter.Friend { // or a hero, who wears the same colours, would be lost over it
		pose.Tint = 0xa8b4c0ff
	}
	if e.Parent == 0 && p.game.FoeOf(e).Layer == shooter.Air { // it banks into its turns
		pose.Stretch.X = 1 - min(.3, math.Abs(bearing(e.Turning))*6)
	}
	if part := p.game.PartOf(e); part != nil && part.Under {
		pose.Stretch = gfx.V(1, 1)
		if part.Stride > 0 { // the picture's joints are this far from its middle, and are put on the hip and the foot
			const joint = 75
			pose.Stretch.X = spot(e.Foot.Sub(e.Pos)).Len() / joint
		}
		if e.Lifted {
			pose.Stretch.Y = 1.15
		}
		if e.Mirrored() {
			pose.Stretch.X *= -1
		}
	}
	return frames[(p.clock/2+int(e.ID))%len(frames)], at, pose
}

// showing calls draw for each enemy in view that has a picture, hulls before their parts.
func (p *campaignPicture) showing(draw func(*shooter.Enemy, *shooter.Foe)) {
	for i := range p.game.Enemies.Items {
		if e := &p.game.Enemies.Items[i]; p.inView(e) {
			draw(e, p.game.FoeOf(e))
		}
	}
}

func (p *campaignPicture) inView(e *shooter.Enemy) bool {
	foe := p.game.FoeOf(e)
	return e.Wait == 0 && !e.Dormant && foe.Art != "" && foe.Class != shooter.Hazard && (foe.Class == shooter.Boss || shooter.OnField(e.Pos, foe.Reach()+250))
}

// beneath reports whether an enemy is a leg or a joint, drawn under whatever is before it in the list.
func (p *campaignPicture) beneath(e *shooter.Enemy) bool {
	part := p.game.PartOf(e)
	return part != nil && (part.Under || part.Trail > 0)
}

func (p *campaignPicture) drawWakes(c gfx.Canvas) {
	p.showing(func(e *shooter.Enemy, foe *shooter.Foe) {
		if foe.Layer != shooter.Sea || foe.Class == shooter.Prop || e.Parent != 0 || foe.Size.Y > shooter.Height {
			return
		}
		hull, at, pose := p.looks(e)
		size, churn := hull.Size(), .85+.1*math.Sin(float64(p.clock)/5+float64(e.ID))
		scale := size.Y / 170
		wake := gfx.Pose{Scale: scale, Turn: pose.Turn + math.Pi, Stretch: gfx.V(size.X/scale/62*(1+.04*churn), 1), Tint: gfx.White.Alpha(churn)}
		c.Draw(p.wake, at.Add(gfx.V(0, size.Y/2-scale*176).Turn(pose.Turn)), wake)
	})
}

func (p *campaignPicture) drawShadows(c gfx.Canvas) {
	p.showing(func(e *shooter.Enemy, foe *shooter.Foe) {
		if sprite, at, pose := p.looks(e); foe.Layer == shooter.Air && (e.Parent == 0 || p.beneath(e) || foe.Health == 0) {
			castShadow(c, sprite, at.Plus(0, float64(foe.Size.X)/14), pose)
		}
	})
	for i := range p.pilots {
		p.drawHeroShadow(c, i)
	}
}

func (p *campaignPicture) drawEnemies(c gfx.Canvas, airborne bool) {
	for i := len(p.game.Enemies.Items) - 1; i >= 0; i-- {
		if e := &p.game.Enemies.Items[i]; p.inView(e) && p.beneath(e) && (p.game.FoeOf(e).Layer == shooter.Air) == airborne {
			p.drawEnemy(c, e, p.game.FoeOf(e))
		}
	}
	p.showing(func(e *shooter.Enemy, foe *shooter.Foe) {
		if (foe.Layer == shooter.Air) == airborne && !p.beneath(e) {
			p.drawEnemy(c, e, foe)
		}
	})
}

func (p *campaignPicture) drawEnemy(c gfx.Canvas, e *shooter.Enemy, foe *shooter.Foe) {
	if foe.Living && e.Act == shooter.Dying { // it thins into the sky
		c = c.Fade(gfx.Ramp(float64(e.ActTicks), float64(p.game.Rules.DyingTicks), 40))
	}
	sprite, at, pose := p.looks(e)
	o := p.spritesOf(p.artOf(e))
	p.drawUnder(c, e, foe)
	p.drawWrecks(c, e, at, true)
	c.Draw(sprite, at, pose)
	p.drawWrecks(c, e, at, false)
	if since, struck := p.struck[e.ID]; struck && p.clock-since < flashTicks {
		flashWhite(c, sprite, at, pose, p.fx.Glare()*(1-float64(p.clock-since)/flashTicks)*min(1, 40/float64(foe.Size.X)))
	}
	if o.core != nil && p.battered(e) {
		pulse := .5 + .5*math.Sin(float64(p.clock)/8)
		c.Draw(o.core, at.Plus(0, -8), gfx.Pose{Turn: float64(p.clock) / 20})
		c.Draw(p.glow, at.Plus(0, -8), gfx.Pose{Scale: 2 + .4*pulse, Tint: gfx.Color(0xff8a2aff).Alpha(.5 + .3*pulse), Light: true})
	}
	for i, hub := range foe.Hubs {
		c.Draw(p.art.Sprite(foe.Rotor), at.Add(gfx.V(hub.X, hub.Y)), gfx.Pose{Turn: float64(p.clock*(1-2*i)) * .37})
	}
	if foe.Turret != "" {
		c.Draw(p.art.Sprite(foe.Turret), at, gfx.Pose{Turn: bearing(e.Aim)})
	}
}

// drawUnder draws what lies beneath an enemy: its flame, its shadow, or a sign of what it is.
func (p *campaignPicture) drawUnder(c gfx.Canvas, e *shooter.Enemy, foe *shooter.Foe) {
	sprite, at, pose := p.looks(e)
	if speed := spot(e.Vel).Len(); foe.Layer == shooter.Air && e.Parent == 0 && foe.Faces == shooter.Forwards && speed > 4 && foe.Class != shooter.Boss {
		flame := gfx.Pose{Stretch: gfx.V(.28, speed/11*(1+.2*view.Noise(p.clock, int(e.ID)))), Turn: pose.Turn, Tint: 0xffa040d0, Light: true}
		c.Draw(p.glow, at.Add(gfx.V(0, -sprite.Size().Y/2).Turn(pose.Turn)), flame)
	}
	if len(foe.Guns) > 0 && foe.Guns[0].Parting { // it bursts when it is shot, and glows to say so
		c.Draw(p.glow, at, gfx.Pose{Scale: sprite.Size().X / 30, Tint: gfx.Color(0xff7030ff).Alpha(.55 + .25*math.Sin(float64(p.clock)/9)), Light: true})
	}
	if shadow := pose; foe.Layer == shooter.Land && foe.Faces != shooter.AtHero {
		height := 1 + float64(min(foe.Size.X, 300))/140
		if foe.Tall {
			height *= 2.6
		}
		shadow.Tint, shadow.Rough = view.Shade.Alpha(.45), true
		c.Draw(sprite, at.Add(gfx.V(5, 7).Mul(height)), shadow)
	}
	if foe.Tall && foe.Size.X == foe.Size.Y { // a lone rock would be taken for scenery
		c.Outline(gfx.Circle(at, float64(foe.Size.X)*.62), 9, ui.Night.Alpha(.6))
		c.Outline(gfx.Circle(at, float64(foe.Size.X)*.62), 4, amber)
	}
}

// drawWrecks draws what is left of the parts that were under a hull, or of those that were on it.
func (p *campaignPicture) drawWrecks(c gfx.Canvas, e *shooter.Enemy, at gfx.Vec, under bool) {
	parts := p.game.FoeOf(e).Parts
	for slot := range parts {
		if part := &parts[slot]; e.Wrecks>>slot&1 == 1 && part.Under == under {
			pose := gfx.Pose{Turn: bearing(e.Facing)}
			if part.Under && part.At.X < 0 {
				pose.Stretch.X = -1
			}
			middle := gfx.V(part.At.X+cmp.Compare(part.At.X, 0)*part.Stride/2, part.At.Y)
			c.Draw(p.spritesOf(part.Art).wreck, at.Add(middle.Turn(pose.Turn)), pose)
		}
	}
}

const amber gfx.Color = 0xffc030ff

// drawThreats shows where something is about to charge, or to come in from behind.
func (p *campaignPicture) drawThreats(c gfx.Canvas) {

	for i := range p.game.Enemies.Items {
		e := &p.game.Enemies.Items[i]
		at, way := spot(e.Pos), gfx.V(0, 1).Turn(bearing(e.Heading))
		switch {
		case p.game.Threatening(e):
			c.Line([]gfx.Vec{at, at.Add(way.Mul(1300))}, float64(max(34, p.game.FoeOf(e).Size.X-10)), amber.Alpha(.16))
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
