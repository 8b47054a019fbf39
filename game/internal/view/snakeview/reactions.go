package snakeview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/fx"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

func (p *picture) react(e sim.Event) {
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
		p.snakes[seat].sinceBite = 0
		p.burst(at, p.breed(seat).Color, 6)
	case sim.FruitRipened: // a closing ring leads the eye to it
		p.fx.Add(fx.Particle{Frames: p.ring, At: at, From: 1.5 * max(1, p.lettering()), To: .3, Tint: 0xffc070b0, Light: true, Holds: .6, Life: 24})
	case sim.FruitFaded, sim.BoulderRose:
		p.burst(at, 0xb0a898ff, 8)
	case sim.SnakeDied, sim.RivalDied:
		if e.Kind == sim.SnakeDied {
			p.fx.Shake = 10 * p.lettering()
		}
		p.burst(at.Lerp(p.at(p.game.Snakes[seat].Head()), .4), 0xff5030ff, 22)
	case sim.SnakeSaved:
		p.burst(at, 0xc0fff0ff, 7)
	case sim.SnakeSwapped:
		p.snakes[seat].jump(p.game, seat)
		p.fx.Add(fx.Particle{Frames: p.ring, Depth: fx.OverCraft, At: at, From: 2.6, To: .5, Tint: ui.Cream, Light: true, Holds: .7, Life: 20})
	case sim.PortalCrossed:
		pair, _ := p.game.Rules.At(cell).Portal()
		p.burst(at, portalColor(pair), 9)
	case sim.GatesOpened:
		p.openGates(e.What, at)
	case sim.PickupTaken:
		kind := snake.Pickups()[e.What]
		name, _ := pickupWords(kind)
		p.burst(at, fruitColor(kind), 16)
		p.fx.Announce(name, at)
	case sim.ShieldBroke:
		p.burst(at, fruitColor(snake.Shield), 20)
	case sim.RoundBegan:
		p.sinceGo = 0
	}
}

func (p *picture) bite(e sim.Event, kind snake.FruitKind, word lang.Text) {
	at, s := p.at(snake.Cell{X: e.X, Y: e.Y}), &p.game.Snakes[e.Who]
	p.snakes[e.Who].sinceBite = 0
	p.burst(at, fruitColor(kind), 10+3*p.game.Rules.Multiplier(s))
	switch {
	case word != nil:
		p.fx.Announce(word, at)
	case !p.game.Rules.Versus():
		p.fx.Score(e.Points, at)
	}
}

func (p *picture) openGates(lock int, key gfx.Vec) {
	p.sinceOpen[lock] = 0
	p.burst(key, lockColor(lock), 18)
	for _, f := range p.fixtures {
		if f.tile == snake.GateTile(lock) {
			p.burst(p.at(f.cell), lockColor(lock), 4)
		}
	}
}

func (p *picture) Celebration() int {
	switch game := p.game; {
	case p.hud.bare:
		return 0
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
func (p *picture) celebrate() {
	const shimmerTicks = 50
	game, winner := p.game, max(p.game.Leader(), 0)
	if p.sinceEnd >= p.Celebration() {
		return
	}
	if body := game.Snakes[winner].Body; p.sinceEnd <= shimmerTicks {
		at := p.at(body[(len(body)-1)*p.sinceEnd/shimmerTicks].Cell)
		p.fx.Add(fx.Particle{Frames: p.glow, Depth: fx.OverCraft, At: at, From: 2.4, To: 1, Tint: ui.Cream.Alpha(.7), Light: true, Life: 22})
	}
	if p.sinceEnd%9 == 1 {
		at, color := p.court.At(p.fx.Between(.1, .9), p.fx.Between(.1, .9)), portalColor(1+p.fx.Dice.IntN(snake.PortalPairs-1))
		p.fx.Add(fx.Particle{Frames: p.glow, Depth: fx.OverCraft, At: at, From: 4 * p.lettering(), To: 7 * p.lettering(), Tint: color.Alpha(.5), Light: true, Life: 24})
		p.scatter(at, color, 34, 1.5*gfx.Clamp(p.lettering(), .5, 1.6))
	}
}
