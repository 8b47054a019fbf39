package snakeview

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/fx"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// reactToTask is react for the events of tasks and bosses.
func (p *picture) reactToTask(e sim.Event) {
	game, spray := p.game, foeOf(p.game.Rules.Task).spray
	switch at := p.at(snake.Cell{X: e.X, Y: e.Y}); e.Kind {
	case sim.Ringed:
		p.feat(e, at)
		p.lightRing()
	case sim.MarksCovered:
		p.feat(e, at)
		p.lightMarks()
	case sim.RivalTrapped:
		p.feat(e, at)
	case sim.FireflyFled:
		p.scatter(at, fruitColor(snake.Firefly), 6, .7)
		p.fx.Announce(lang.RingIt, at)
	case sim.BurrowOpened:
		p.fx.Announce(lang.PromptBurrow, at)
	case sim.StrikeLanded:
		if snake.StrikeKind(e.What) == snake.Shower {
			p.burst(at.Plus(20, 20), spray, 12)
		}
	case sim.GroundRaked:
		p.scatter(at, spray, 5, 1.1)
		if snake.StrikeKind(e.What) == snake.Strafe {
			p.burst(at, spray, 0)
		}
	case sim.BossLanded:
		p.fx.Shake = 9
		p.fx.Add(fx.Particle{Frames: p.ring, At: at, From: 1, To: 2.4 + float64(game.Boss.Reach), Tint: spray.Alpha(.7), Light: true, Life: 22})
		p.scatter(at, spray, 20, 1.5)
	case sim.BossHurt:
		p.hurt(e, at)
	case sim.BossEnraged:
		p.fx.Announce(lang.Enraged, at.Plus(0, -50))
	case sim.SnakeCut:
		p.shed(int(e.Who), e.What)
	}
}

func (p *picture) feat(e sim.Event, at gfx.Vec) {
	p.snakes[0].sinceBite = 3
	p.burst(at, ui.Gold, 18)
	p.fx.Score(e.Points, at)
}

func (p *picture) glint(cell snake.Cell) {
	p.fx.Add(fx.Particle{Frames: p.glow, Depth: fx.OverCraft, At: p.at(cell), From: 1.8, To: 1.2, Tint: ui.Gold.Alpha(.6), Light: true, Holds: .3, Life: 30})
}

// lightRing shows the inside of the ring that has just closed.
func (p *picture) lightRing() {
	if p.ringLit == p.game.Beat {
		return
	}
	p.ringLit = p.game.Beat
	for i, ringed := range p.game.Ringed() {
		if ringed {
			p.glint(p.game.Rules.CellAt(i))
		}
	}
}

// lightMarks shows the set that has just been covered.
func (p *picture) lightMarks() {
	sets := p.game.Rules.Marks
	for _, cell := range sets[(p.game.Done()-1)%len(sets)] {
		p.glint(cell)
		p.scatter(p.at(cell), ui.Gold, 2, 1)
	}
}

func (p *picture) hurt(e sim.Event, at gfx.Vec) {
	game := p.game
	p.sinceHurt, p.fx.Shake = 0, 12
	p.feat(e, at)
	p.scatter(at, foeOf(game.Rules.Task).spray, 30, 1.8)
	p.lightRing()
	if game.Rules.Task == snake.Centipede { // it goes to ground
		for _, cell := range game.Boss.Track {
			p.scatter(p.at(cell), 0xd04030ff, 3, .8)
		}
	}
	if len(game.Rubble) > p.rubble {
		p.rubble = len(game.Rubble)
		p.burst(p.at(game.Rubble[p.rubble-1]), 0xffb050ff, 24)
	} else if game.Rules.Task == snake.Eagle && game.Rubble == nil {
		const flight = 10
		from := p.at(game.Snakes[0].Head())
		p.lightMarks()
		p.fx.Add(fx.Particle{
			Frames: p.art.Frames("firework"), Depth: fx.OverCraft, At: from, Speed: at.Sub(from).Mul(1. / flight), Turn: at.Sub(from).Angle(),
			From: 1.8, To: 1.8, Holds: .9, Life: flight,
		})
	}
}

// shed scatters the cells that a snake has lost, from where they were last drawn.
func (p *picture) shed(seat, cells int) {
	spine := p.snakes[seat].shape.spine
	for i := max(0, len(spine)-cells*pointsPerCell); i < len(spine); i += pointsPerCell {
		p.fx.Add(fx.Particle{Frames: p.glow, Depth: fx.OverCraft, At: spine[i], From: 1.2, To: .4, Tint: p.breed(seat).Color, Holds: .4, Life: 26})
		p.scatter(spine[i], p.breed(seat).Color, 2, .6)
	}
	p.fx.Announce(ui.Figures("−%d", cells), p.at(p.game.Snakes[seat].Trail[0].Cell))
}
