package view

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

func (p *snakePicture) react(e sim.Event) {
	cell, seat := snake.Cell{X: e.X, Y: e.Y}, int(e.Who)
	switch at := p.at(cell); e.Kind {
	case sim.FruitEaten:
		p.bite(e, snake.Persimmon, nil)
	case sim.PeachEaten:
		p.bite(e, snake.Peach, nil)
	case sim.SnakeShrank:
		p.bite(e, snake.Chili, lang.Shorter)
		p.burst(p.at(p.game.Snakes[seat].Trail[0].Cell), fruitColor(snake.Chili), 12)
	case sim.SnakeSlowed:
		p.bite(e, snake.Gourd, lang.Slowed)
	case sim.RivalAte:
		p.crawlers[seat].sinceBite = 0
		p.burst(at, BreedOf(seat).Color, 6)
	case sim.FruitRipened: // a closing ring leads the eye to it
		p.fx.add(particle{frames: p.ring, at: at, from: 1.5 * max(1, p.lettering()), to: .3, tint: 0xffc070b0, light: true, holds: .6, life: 24})
	case sim.FruitFaded, sim.BoulderRose:
		p.burst(at, 0xb0a898ff, 8)
	case sim.SnakeDied, sim.RivalDied:
		if e.Kind == sim.SnakeDied {
			p.fx.shake = 10 * p.lettering()
		}
		p.burst(at.Lerp(p.at(p.game.Snakes[seat].Head()), .4), 0xff5030ff, 22)
	case sim.SnakeSaved:
		p.burst(at, 0xc0fff0ff, 7)
	case sim.SnakeSwapped:
		p.crawlers[seat].jump(p.game, seat)
		p.fx.add(particle{frames: p.ring, depth: overCraft, at: at, from: 2.6, to: .5, tint: ui.Cream, light: true, holds: .7, life: 20})
	case sim.PortalCrossed:
		pair, _ := p.game.Rules.At(cell).Portal()
		p.burst(at, portalColor(pair), 9)
	case sim.GatesOpened:
		p.openGates(e.What, at)
	case sim.RoundBegan:
		p.sinceGo = 0
	}
}

func (p *snakePicture) bite(e sim.Event, kind snake.FruitKind, word lang.Text) {
	at, s := p.at(snake.Cell{X: e.X, Y: e.Y}), &p.game.Snakes[e.Who]
	p.crawlers[e.Who].sinceBite = 0
	p.burst(at, fruitColor(kind), 10+3*p.game.Rules.Multiplier(s))
	switch {
	case word != nil:
		p.fx.announce(word, at)
	case !p.game.Rules.Versus():
		p.fx.score(e.Points, at)
	}
	if p.ghost != nil {
		p.ghost.split(s.Eaten, p.game.Status().Ticks)
	}
}

func (p *snakePicture) openGates(lock int, key gfx.Vec) {
	p.sinceOpen[lock] = 0
	p.burst(key, lockColor(lock), 18)
	for _, f := range p.fixtures {
		if f.tile == snake.GateTile(lock) {
			p.burst(p.at(f.cell), lockColor(lock), 4)
		}
	}
}

func (p *snakePicture) burst(at gfx.Vec, tint gfx.Color, drops int) {
	p.fx.add(particle{frames: p.glow, at: at, from: 2, to: 3, tint: tint.Alpha(.6), light: true, life: 14})
	p.fx.add(particle{frames: p.ring, depth: overCraft, at: at, from: .3, to: 1, tint: tint, light: true, life: 18})
	p.scatter(at, tint, drops, 1)
}

func (p *snakePicture) scatter(at gfx.Vec, tint gfx.Color, drops int, size float64) {
	for range drops {
		p.fx.add(particle{
			frames: p.spark, depth: overCraft, at: at, speed: p.fx.scatter(3, 10).Mul(size), drag: .1 / max(size, 1),
			from: 1.4 * size, to: .6 * size, tint: tint.Mix(gfx.White, .4), streak: true, holds: .5, life: int(p.fx.between(14, 26) * max(size, 1)),
		})
	}
}

// Celebration returns for how many ticks the end of the game shown has fireworks.
func (v *View) Celebration() int {
	if p, ok := v.picture.(*snakePicture); ok {
		return p.celebration()
	}
	return 0
}

func (p *snakePicture) celebration() int {
	switch game := p.game; {
	case game.Rules.Versus() && game.Leader() != snake.Nobody:
		return 170
	case game.Status().Outcome != sim.Won:
		return 0
	case game.Rules.Goal == 0:
		return 360
	}
	return 90
}

// celebrate runs a shimmer down the winner's body, and lets off fireworks.
func (p *snakePicture) celebrate() {
	const shimmerTicks = 50
	game, winner := p.game, max(p.game.Leader(), 0)
	if p.sinceEnd >= p.celebration() {
		return
	}
	if body := game.Snakes[winner].Body; p.sinceEnd <= shimmerTicks {
		at := p.at(body[(len(body)-1)*p.sinceEnd/shimmerTicks].Cell)
		p.fx.add(particle{frames: p.glow, depth: overCraft, at: at, from: 2.4, to: 1, tint: ui.Cream.Alpha(.7), light: true, life: 22})
	}
	if p.sinceEnd%9 == 1 {
		at, color := p.court.At(p.fx.between(.1, .9), p.fx.between(.1, .9)), portalColor(1+p.fx.dice.IntN(snake.PortalPairs-1))
		p.fx.add(particle{frames: p.glow, depth: overCraft, at: at, from: 4 * p.lettering(), to: 7 * p.lettering(), tint: color.Alpha(.5), light: true, life: 24})
		p.scatter(at, color, 34, 1.5*gfx.Clamp(p.lettering(), .5, 1.6))
	}
}
