package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/korea/shooter"
)

// pilot is what is drawn of one of the campaign's heroes.
type pilot struct {
	jet    jet
	belly  *gfx.Sprite
	armour armourGauge
	focus  float64 // eases from 0 to 1

	remote    bool    // its input is guessed, so it may turn out to be somewhere else
	was, slip gfx.Vec // where the rules last had it; and how far from there it is still drawn
}

func newPilot(art *gfx.Library, aircraft *shooter.Aircraft, armour int) pilot {
	return pilot{jet: newJet(art, aircraft.Art), belly: art.Sprite(aircraft.Art + "_belly"), armour: newArmourGauge(art, armour)}
}

func (p *pilot) jump(hero *shooter.Hero) {
	p.was, p.slip = spot(hero.Pos), gfx.Vec{}
	p.jet.jump(spot(hero.Pos))
	p.armour.jump(hero.Armour - hero.Hits)
	p.focus = 0
	if hero.Focused {
		p.focus = 1
	}
}

func (p *pilot) update(hero *shooter.Hero) {
	const ease, leap = .78, 200
	if correction := p.was.Add(spot(hero.Vel)).Sub(spot(hero.Pos)); p.remote && correction.Len() < leap {
		p.slip = p.slip.Add(correction).Mul(ease)
	}
	p.was = spot(hero.Pos)
	p.jet.update(p.was.Add(p.slip))
	p.armour.update(hero.Armour - hero.Hits)
	if hero.Focused {
		p.focus = min(1, p.focus+.34)
	} else {
		p.focus = max(0, p.focus-.2)
	}
}

// Easer is a view.Picture that can ease an aircraft over to where a correction has put it.
type Easer interface{ Ease(seat int) }

func (p *campaignPicture) Ease(seat int) { p.pilots[seat].remote = true }

// seatColor tells two players apart, beside the number over each.
func seatColor(seat int) gfx.Color { return [...]gfx.Color{ui.Gold, 0x6fd0ffff}[seat] }

// altitude is 0 on the runway, 1 in flight, and more at the top of a loop.
func (p *campaignPicture) altitude(hero *shooter.Hero) float64 {
	height := 1 + 2.2*math.Sin(math.Pi*float64(hero.Looping)/float64(p.game.Rules.LoopTicks))
	if p.game.Stage().Runway {
		height *= gfx.Ramp(float64(p.game.StageTicks), 60, 190)
	}
	return height
}

// attitude returns how a hero is drawn. In a loop it pitches right round, and shows its belly at the top.
func (p *campaignPicture) attitude(seat int) (*gfx.Sprite, gfx.Vec, gfx.Pose) {
	hero, pilot := &p.game.Heroes.Items[seat], &p.pilots[seat]
	sprite, pose := pilot.jet.frame(), gfx.Pose{Scale: .8 + .3*p.altitude(hero)}
	if hero.Looping == 0 {
		return sprite, pilot.jet.at, pose
	}
	sin, cos := math.Sincos(2 * math.Pi * (1 - float64(hero.Looping)/float64(p.game.Rules.LoopTicks)))
	pose.Stretch.Y = math.Copysign(max(math.Abs(cos), .28), cos)
	if cos < 0 {
		sprite = pilot.belly
	}
	return sprite, pilot.jet.at.Plus(0, -64*sin), pose
}

func (p *campaignPicture) drawHeroShadow(c gfx.Canvas, seat int) {
	if hero := &p.game.Heroes.Items[seat]; !hero.Down() {
		sprite, at, pose := p.attitude(seat)
		height := p.altitude(hero)
		pose.Scale, pose.Tint = .8-.05*height, view.Shade.Alpha(.5-.08*height)
		c.Draw(sprite, at.Add(p.seen(hero.Motion).Sub(spot(hero.Pos))).Add(gfx.V(38, 52).Mul(.08+.92*height)), pose)
	}
}

func (p *campaignPicture) drawHero(c gfx.Canvas, seat int) {
	hero, pilot := &p.game.Heroes.Items[seat], &p.pilots[seat]
	if hero.Down() {
		return
	}
	c = c.Shift(p.seen(hero.Motion).Sub(spot(hero.Pos)))
	if hero.Power >= p.game.Rules.WingmanPower || p.game.Anchored(hero) {
		for _, wingman := range hero.Wingmen {
			c.Draw(p.glow, spot(wingman).Plus(0, 22), gfx.Pose{Stretch: gfx.V(.2, .55+.1*view.Noise(p.clock, seat)), Tint: 0x60b0ffff, Light: true})
			c.Draw(p.wingman, spot(wingman), gfx.Pose{Turn: pilot.jet.bank * .15})
		}
	}
	sprite, at, pose := p.attitude(seat)
	if seat == 0 && p.fx.Style.Paint > 1 {
		pose.Tint = PaintOf(p.fx.Style.Paint)
	}
	pilot.jet.draw(c, sprite, at, pose, p.fx.Glare())
	if hero.Safe > 0 && hero.Looping == 0 && p.game.Section() != nil {
		// A shield that shrinks as safety runs out says more than blinking would.
		left := gfx.Ramp(float64(hero.Safe), 0, 45)
		c.Draw(p.ring, at, gfx.Pose{Scale: .5 + .35*left, Tint: gfx.Color(0x80d8ffff).Alpha(.35 + .55*left), Light: true})
	}
	if g := p.game; hero.Looping > 0 && g.Stake > 0 {
		c.Text(p.cashing(), pilot.jet.at.Plus(0, -110), ui.Edged(ui.Strong(22+float64(g.Cashing)/25).In(ui.Gold)).Aligned(gfx.Centre))
	}
	if len(p.pilots) > 1 {
		c.Text(lang.PlayerTag.With(lang.Int(seat+1)), pilot.jet.at.Plus(0, 62), ui.Edged(ui.Strong(18).In(seatColor(seat))).Aligned(gfx.Centre))
	}
}

func (p *campaignPicture) drawHitbox(c gfx.Canvas, seat int) {
	hero, pilot := &p.game.Heroes.Items[seat], &p.pilots[seat]
	always := p.fx.Style.ShowHitbox
	if pilot.focus == 0 && !always || hero.Down() || hero.Looping > 0 {
		return
	}
	c = c.Shift(p.seen(hero.Motion).Sub(spot(hero.Pos)))
	for i := range 4 {
		from := float64(p.clock)/25 + float64(i)*math.Pi/2
		c.Fade(pilot.focus).Line(gfx.Arc(pilot.jet.at, 34-14*pilot.focus, from, from+.9), 2, 0x9fe8ffc0)
	}
	if !always {
		c = c.Fade(pilot.focus)
	}
	c.Polygon(gfx.Circle(pilot.jet.at, 8), ui.Night, ui.Night)
	c.Polygon(gfx.Circle(pilot.jet.at, 6.2), 0x30e0ffff, 0x30e0ffff)
	c.Polygon(gfx.Circle(pilot.jet.at, shooter.HeroBox/2), gfx.White, gfx.White)
}
