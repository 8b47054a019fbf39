package koreaview

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/fx"
	"eaglesnake/internal/entity"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/sim"
)

// react sets off the effects of one of the campaign's events.
func (p *campaignPicture) react(e sim.Event) {
	at := gfx.V(e.X, e.Y)
	switch e.Kind {
	case sim.EnemyHit:
		if _, flashing := p.struck[e.Who]; !flashing {
			p.struck[e.Who] = p.clock
		}
		p.fx.flash(at, 26, 0xffc060c0, 5)
		p.fx.sparks(at, gfx.V(0, 2), 2, 8)
	case sim.EnemyKilled, sim.EliteKilled, sim.BossKilled:
		p.wreck(p.game.Rules.Foe(e.What), at, e.Points)
	case sim.EnemyFired, sim.MissileLaunched:
		p.fx.flash(at, 30, magenta.Alpha(.8), 7)
	case sim.BulletCleared:
		p.fx.flash(at, 20, 0xffe8c0ff, 12)
	case sim.FormationDowned:
		p.fx.Announce(lang.FormationBonus.With(ui.Number(e.Points)), at.Plus(0, -26))
	case sim.PhaseBroken:
		p.fx.Shake = 9
		p.fx.shockwave(at, 9, 0xffe0a0c0, 36)
		p.fx.Announce(lang.BreakBonus.With(ui.Number(e.Points)), at.Plus(0, 170))
		for i := 0; i < 4 && !p.game.Rules.Foe(e.What).Living; i++ {
			p.fx.explode(at.Add(p.fx.Scatter(30, 130)), 1, 5*i)
		}
	case sim.PhaseClean:
		p.fx.Announce(lang.CleanBonus.With(ui.Number(e.Points)), at.Plus(0, 210))
	case sim.PodPopped:
		p.fx.flash(at, 40, 0xb0ff40ff, 10)
		p.fx.sparks(at, gfx.Vec{}, 5, 9)
	case sim.BombletBurst:
		p.fx.fireball(at, 1.1, 0, 18)
		p.fx.shockwave(at, 1.4, ice, 12)
	case sim.ScrapEaten:
		p.fx.sparks(at, gfx.Vec{}, 24, 14)
		p.fx.Announce(lang.ItGrows, at)
	case sim.Spotted:
		p.fx.Announce(lang.Spotted, at.Plus(0, -30))
	default:
		p.reactToPickups(e, at)
		p.reactToSetPieces(e, at)
		p.reactAsHero(e, at)
	}
}

func (p *campaignPicture) reactToPickups(e sim.Event, at gfx.Vec) {
	switch e.Kind {
	case sim.MedalDropped:
		at.Y = shooter.Height - 30
		p.fx.Announce(lang.MedalDropped, at)
		p.fx.shockwave(at, 1.6, ui.Coral, 20)
	case sim.PotCashed:
		p.fx.Announce(lang.PotCashed.With(ui.Number(e.Points)), at.Plus(0, -70))
		p.fx.shockwave(at, 4, ui.Gold, 28)
		for range min(6+e.Points/6000, 30) {
			p.fx.Add(fx.Particle{Frames: p.medal, Depth: fx.OverCraft, At: at, Speed: p.fx.Scatter(5, 13), Drag: .06, From: .8, To: .3, Holds: .5, Life: 30})
		}
	case sim.GotMedal:
		p.fx.flash(at, 24, 0xffd860ff, 9)
		if e.What > 0 && (e.What <= len(p.game.Rules.MedalRungs) || e.What%5 == 0) && e.Points > p.game.Rules.SmallMedalPoints {
			p.fx.Score(e.Points, at.Plus(0, -30))
		}
	case sim.GotPower, sim.GotBomb, sim.GotRepair:
		word := map[sim.EventKind]lang.Text{sim.GotPower: lang.PowerUp, sim.GotBomb: lang.Bomb, sim.GotRepair: lang.Repaired}[e.Kind]
		if e.Points > 0 {
			word = "+" + ui.Number(e.Points)
		}
		p.fx.Announce(word, at)
		p.fx.shockwave(at, 1.6, 0x80ffc8ff, 20)
	}
}

func (p *campaignPicture) pilotOf(id entity.ID) *pilot {
	return &p.pilots[max(0, slices.IndexFunc(p.game.Heroes.Items, func(h shooter.Hero) bool { return h.ID == id }))]
}

func (p *campaignPicture) reactAsHero(e sim.Event, at gfx.Vec) {
	switch e.Kind {
	case sim.ShotFired, sim.LanceFired, sim.SlugFired:
		p.pilotOf(e.Who).jet.sinceShot = 0
	case sim.HeroStruck:
		p.pilotOf(e.Who).jet.sinceHit = 0
		p.fx.Add(fx.Particle{Frames: p.fx.ring, Depth: fx.OverCraft, At: at, From: 2.6, To: .3, Tint: 0xff5030ff, Light: true, Holds: .9, Life: 8})
	case sim.HeroHit:
		p.fx.Shake = 10
		p.fx.explode(at, .8, 0)
		p.fx.shockwave(at, 4, 0xffb090c0, 20)
	case sim.HeroKilled:
		p.fx.crash(at)
	case sim.Looped:
		p.fx.shockwave(at, 2, 0xa0e0ffff, 22)
	case sim.LoopReady:
		p.fx.Announce(lang.LoopReady, at.Plus(0, -20))
	case sim.Bombed:
		p.fx.shockwave(at, 16, 0xc0e8ffd0, 40)
	}
}

// wreck blows a foe up, to its size, and leaves its mark on what was under it.
func (p *campaignPicture) wreck(foe *shooter.Foe, at gfx.Vec, points int) {
	if foe.Living {
		p.glitter(at, 10)
		return
	}
	size := gfx.V(foe.Size.X, min(foe.Size.Y, 400))
	mark := fx.Particle{Depth: fx.OnGround, At: at, Turn: p.fx.AnyAngle(), Holds: .8, Life: 700}
	switch {
	case (foe.Class == shooter.Prop || foe.Tall) && p.art.Has(foe.Art+"_wreck"):
		mark.Frames, mark.Turn, mark.From, mark.To, mark.Life = []*gfx.Sprite{p.spritesOf(foe.Art).wreck}, 0, 1, 1, 1500
		p.fx.Add(mark)
	case foe.Faces == shooter.AtHero: // a mount leaves its own wreck on the hull
	case foe.Layer == shooter.Land:
		mark.Frames, mark.From, mark.To = []*gfx.Sprite{p.crater}, 1, 1
		p.fx.Add(mark)
	case foe.Layer == shooter.Sea && size.Y > 100:
		mark.Frames, mark.From, mark.To = []*gfx.Sprite{p.slick}, size.Y/260, size.Y/130
		p.fx.Add(mark)
		mark.Frames, mark.From, mark.To, mark.Delay, mark.Life = p.splash, size.Y/70, size.Y/48, 8, 44
		p.fx.Add(mark)
	}
	scale := [...]float64{shooter.Fodder: .72, shooter.Medium: 1, shooter.Elite: 1.6, shooter.Boss: 3.2, shooter.Missile: .45, shooter.Scrap: .7, shooter.Prop: 1.3, shooter.Friend: 1.8}[foe.Class]
	if foe.Lair {
		scale = 3.2
	}
	if foe.Class == shooter.Boss { // the greatest blast takes the place of all the lesser ones
		p.fx.Particles = slices.DeleteFunc(p.fx.Particles, func(old fx.Particle) bool { return len(old.Frames) > 1 && old.Depth == fx.OverCraft })
	}
	p.fx.explode(at, scale, 0)
	if scale > 1.5 {
		p.fx.Shake = max(p.fx.Shake, 4.5*scale)
		p.fx.shockwave(at, 3.4*scale, 0xffd0a0a0, int(14*scale))
		for i := range int(2.5 * scale) {
			p.fx.explode(at.Add(p.within(size)), scale*.55, 4+4*i)
		}
	}
	if foe.Class != shooter.Fodder && foe.Class != shooter.Missile && points > 0 {
		p.fx.Score(points, at)
	}
}

// within returns a random offset inside a box of this size.
func (p *campaignPicture) within(size gfx.Vec) gfx.Vec {
	return gfx.V(p.fx.Between(-.5, .5)*size.X, p.fx.Between(-.5, .5)*size.Y)
}

// smoulder sets off the effects that follow from state: fires, trails, a boss breaking up.
func (p *campaignPicture) smoulder() {
	p.showing(p.smoulderEnemy)
	for i := range p.game.Shots.Items {
		if s := &p.game.Shots.Items[i]; s.Kind == shooter.Rocket {
			p.fx.Add(fx.Particle{Frames: p.fx.OneOf(p.fx.smoke), At: spot(s.Pos), Turn: p.fx.AnyAngle(), From: .34, To: .6, Tint: 0xe0f0ea58, Life: 12})
		}
	}
	for i := range p.game.Heroes.Items {
		if hero := &p.game.Heroes.Items[i]; hero.Hits == p.game.Rules.Armour-1 && p.clock%3 == 0 {
			p.fx.burn(spot(hero.Pos).Plus(-9, 16), gfx.V(0, 4))
		}
	}

}

func (p *campaignPicture) smoulderEnemy(e *shooter.Enemy, foe *shooter.Foe) {
	at, beat, slipstream := spot(e.Pos), p.clock+int(e.ID), gfx.V(0, -1.8)
	switch {
	case foe.Living:
		if e.Act == shooter.Dying && beat%6 == 0 {
			p.glitter(at, 2)
		}
	case e.Act == shooter.Dying && p.fx.Between(0, 1) < float64(foe.Size.X*foe.Size.X)/250_000+.004:
		p.fx.Shake = max(p.fx.Shake, 5)
		p.fx.explode(at.Add(p.within(gfx.V(foe.Size.X, foe.Size.Y))), p.fx.Between(.7, 1+float64(e.ActTicks)/float64(p.game.Rules.DyingTicks)), 0)
	case foe.Class == shooter.Missile && foe.Layer == shooter.Air && beat%2 == 0:
		p.fx.puff(at.Sub(spot(e.Vel).Unit().Mul(26)), gfx.Vec{}, .36, 0xd8dce4a0, 0)
	case foe.Class != shooter.Boss && p.battered(e) && beat%4 == 0:
		p.fx.burn(at.Plus(4, -6), slipstream)
	}
	for slot, part := range foe.Parts {
		if e.Wrecks>>slot&1 == 1 && (beat+slot)%6 == 0 && part.Phase == 0 {
			p.fx.burn(at.Add(gfx.V(part.At.X, part.At.Y).Turn(bearing(e.Facing))), slipstream.Mul(2))
		}
	}
}
