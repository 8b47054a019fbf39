// Package koreaview draws Korea 1942: its games, hangar, poster and lessons.
package koreaview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/fx"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

// campaignPicture draws the Korea 1942 campaign.
type campaignPicture struct {
	art            *gfx.Library
	game           *shooter.Game
	clock          int
	struck         map[entity.ID]int // when each enemy last began to flash
	hitboxes       bool
	trailingHealth float64     // the boss's health as it was a moment ago
	bests          map[int]int // the player's best score in each stage, before this game

	ground   ground
	sky      sky
	air      air
	blackout struct{ district, since int } // the last
	fx       explosions
	pilots   []pilot
	foes     map[string]*foeSprites // by Foe.Art

	shots, bullets, cores, pickups                      []*gfx.Sprite // by kind
	medal, splash                                       []*gfx.Sprite
	glow, ring, beam, warning, wingman, bomb, strikeJet *gfx.Sprite
	wake, slick, crater, vignette, reticle, lock        *gfx.Sprite
}

// NewCampaign returns the picture of a game on the campaign's engine.
func NewCampaign(art *gfx.Library, game sim.Game) view.Picture {
	return newCampaign(art, game.(*shooter.Game))
}

func newCampaign(art *gfx.Library, game *shooter.Game) *campaignPicture {
	several := func(names ...string) (sprites []*gfx.Sprite) {
		for _, name := range names {
			sprites = append(sprites, art.Sprite(name))
		}
		return sprites
	}
	p := &campaignPicture{
		art: art, struck: map[entity.ID]int{}, foes: map[string]*foeSprites{},
		ground: ground{art: art}, sky: newSky(art), fx: newExplosions(art),
		shots:   several("shot", "tracer", "lance", "rocket", "pellet", "slug", "crosser", "bomblet", "disc", "paper_crane"),
		reticle: art.Sprite("reticle"), lock: art.Sprite("lock"),

		pickups: several("medal_0", "pickup_power", "pickup_bomb", "pickup_repair"),
		medal:   art.Frames("medal"), splash: art.Frames("splash"),
		glow: art.Sprite("glow"), ring: art.Sprite("ring"), beam: art.Sprite("beam"), warning: art.Sprite("warning"),
		wingman: art.Sprite("wingman"), bomb: art.Sprite("bomb"), strikeJet: art.Sprite("hero_large"),
		wake: art.Sprite("wake"), slick: art.Sprite("slick"), crater: art.Sprite("crater"),
		vignette: art.Sprite("vignette"),
	}
	for _, name := range bulletArt() {
		p.bullets, p.cores = append(p.bullets, art.Sprite(name)), append(p.cores, art.Core(name))
	}
	for i := range game.Heroes.Items {
		p.pilots = append(p.pilots, newPilot(art, game.AircraftOf(&game.Heroes.Items[i]), game.Heroes.Items[i].Armour))
	}
	return p
}

// spot turns the rules' units into the field's.
func spot(v fixed.Vec) gfx.Vec { return gfx.V(v.X, v.Y).Mul(1.0 / fixed.Pixel) }

// seen returns where something moving is in this frame, which on a fast display falls between ticks.
func (p *campaignPicture) seen(m shooter.Motion) gfx.Vec {
	const leap = 60 // nothing flies so far in a tick: it was put there
	if move := spot(m.Vel); p.fx.Style.Lead > 0 && move.Len() < leap {
		return spot(m.Pos).Add(move.Mul(p.fx.Style.Lead))
	}
	return spot(m.Pos)
}

// bearing turns an angle of the rules into the turn of a sprite that points down.
func bearing(a fixed.Angle) float64 { return -float64(a) / float64(fixed.Half) * math.Pi }

func (p *campaignPicture) Size() gfx.Vec      { return gfx.V(shooter.Width, shooter.Height) }
func (p *campaignPicture) Span() int          { return shooter.Width }
func (*campaignPicture) Family() modes.Family { return modes.Korea }

func (p *campaignPicture) Heading() (kicker, title lang.Text) {
	if p.game.Rules.Mission != nil {
		return lang.Mission, lang.Term(p.game.Stage().Name)
	}
	return lang.StageAndDifficulty.With(lang.Int(p.game.StageNumber), lang.Term(p.game.Difficulty)), lang.Term(p.game.Stage().Name)
}

func (p *campaignPicture) Jump(game sim.Game) {
	p.game = game.(*shooter.Game)
	p.clock, p.trailingHealth = p.game.Status().Ticks, 0
	clear(p.struck)
	p.fx.Clear()
	for i := range p.pilots {
		p.pilots[i].jump(&p.game.Heroes.Items[i])
	}
	p.ground.jump(p.game)
	p.air.jump(p.game)
	p.blackout.district = 0
	p.preloadFoes()
}

func (p *campaignPicture) Update(game sim.Game, events sim.Events) {
	p.game = game.(*shooter.Game)
	p.clock++
	p.ground.follow(p.game)
	p.air.update(p.game)
	if p.game.StageTicks == 1 {
		p.air.jump(p.game)
		p.fx.Clear() // craters belong to the last stage's ground
		p.preloadFoes()
	}
	moving := p.game.Offering == 0 && !p.game.Status().Over()
	p.fx.Scroll = 0
	if moving {
		p.fx.Scroll = float64(p.game.Scroll) / fixed.Pixel
	}
	p.fx.Update()
	for i := range p.pilots {
		p.pilots[i].update(&p.game.Heroes.Items[i])
	}
	for id, since := range p.struck {
		if p.clock-since > flashRest {
			delete(p.struck, id)
		}
	}
	p.trailingHealth = max(p.bossHealth(), p.trailingHealth-.004)
	for _, e := range events {
		p.react(e)
	}
	if moving {
		p.smoulder()
		p.stokeBomb()
	}
}

func (p *campaignPicture) Draw(c gfx.Canvas, style view.Style, headroom float64) {
	if p.game.Offering > 0 || p.game.Status().Over() {
		style.Lead = 0
	}
	still, shaken, modern := c, p.fx.Shaken(c, style), style.Look != store.Retro
	if modern {
		c = shaken
		p.ground.draw(c.Shift(gfx.V(0, p.fx.Scroll*style.Lead)), p.game, style.DimGround)
		p.air.blend(c, p.drawHeavens)
		p.fx.Draw(c, fx.OnGround)
		p.drawBlackouts(c)
		p.drawWakes(c)
	} else {
		c.Fill(c.Bounds(), view.RetroGrey)
	}
	p.drawWarningBand(still)
	p.drawEnemies(c, false)
	if modern && !style.Plain {
		if p.game.Weather() != shooter.Stars {
			p.drawShadows(c)
		}
		p.drawWeather(c)
		p.fx.Draw(c, fx.UnderCraft)
	}
	p.drawThreats(c)
	p.drawSetPieces(c)
	p.drawEnemies(c, true)
	p.drawSearchlights(c)
	p.drawShots(c)
	for i := range p.game.Heroes.Items {
		p.drawSecond(c, &p.game.Heroes.Items[i])
	}
	p.fx.Draw(c, fx.OverCraft)
	p.drawPickups(c)
	p.drawBomb(c)
	p.drawEscort(c)
	for i := range p.pilots {
		p.drawHero(c, i)
	}
	p.fx.DrawPopups(still, 22)

	p.drawBanners(still, headroom)
	// Enemy fire goes over everything, and does not shake.
	p.drawEnemyFire(still)
	for i := range p.pilots {
		p.drawHitbox(still, i)
	}
	if p.hitboxes {
		p.drawHitboxes(still)
	}
	p.drawOffer(still)
}
