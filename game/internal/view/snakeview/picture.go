// Package snakeview draws Greedy Snake: its games, levels, map, poster and lessons.
package snakeview

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/fx"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

// Board is what a snake's view.Picture offers besides.
type Board interface {
	// Race shows the first snake of another game of the same level, which the caller keeps in step. splits are the ticks on which it had Done one more.
	Race(best *snake.Game, splits []int)
	Celebration() int
}

// picture is the view.Picture of Greedy Snake, in every mode.
type picture struct {
	stage
	game   *snake.Game
	guests snake.Guests
	hud    hud
	snakes []*animation
	ghost  *ghost // nil unless there is a best run to race

	sinceEnd  int
	sinceGo   int              // a round's start
	sinceOpen [snake.Locks]int // each lock's gates
	sinceHurt int              // the boss
	facing    float64          // the boss's, in radians
	ringLit   int              // the beat on which a ring last lit up
	rubble    int              // the lanterns that have been seen to break
}

func newPicture(art *gfx.Library, game *snake.Game, hud hud) *picture {
	level := game.Rules.Level
	p := &picture{stage: newStage(art, level), game: game, guests: game.Rules.Guests, hud: hud}
	if level.Task.Boss() { // so that no frame waits for a picture
		art.Frames(foeOf(level.Task).art)
	}
	for seat := range game.Snakes {
		p.snakes = append(p.snakes, newAnimation(art, p.breed(seat).art))
	}
	return p
}

func (*picture) Family() modes.Family { return modes.Snake }

func (p *picture) Jump(game sim.Game) {
	p.game = game.(*snake.Game)
	for seat, k := range p.snakes {
		k.jump(p.game, seat)
	}
	p.sinceEnd, p.sinceGo, p.sinceOpen = 0, view.LongAgo, [...]int{view.LongAgo, view.LongAgo, view.LongAgo}
	if game.Status().Over() {
		p.sinceEnd = view.LongAgo
	}
	p.sinceHurt, p.facing, p.ringLit, p.rubble = view.LongAgo, math.Pi/2, 0, len(p.game.Rubble)
	p.fx.Clear()
}

func (p *picture) Update(game sim.Game, events sim.Events) {
	p.game = game.(*snake.Game)
	p.clock++
	p.sinceGo++
	p.sinceHurt++
	p.turnBoss()
	for lock := range p.sinceOpen {
		p.sinceOpen[lock]++
	}
	for seat, k := range p.snakes {
		k.update(p.game, seat)
	}
	if p.ghost != nil {
		p.ghost.update(p.game)
	}
	p.fx.Update()
	for _, e := range events {
		p.react(e)
		p.reactToTask(e)
	}
	if game.Status().Over() {
		p.sinceEnd++
		p.celebrate()
	}
}

// progress returns how far through its step the picture is. Snakes that are left standing settle into their cells.
func (p *picture) progress() float64 {
	progress := stride(p.game, p.fx.Style.Lead)
	return progress + (atRest-progress)*gfx.Ramp(float64(p.sinceEnd), 0, 10)
}

func (p *picture) Draw(c gfx.Canvas, style view.Style, headroom float64) {
	p.dress(style.Snake)
	c = p.open(c, headroom)
	shaken := p.fx.Shaken(c, style)
	game, level, progress := p.game, p.game.Rules.Level, p.progress()
	if style.Look == store.Retro && p.hud.retro {
		p.drawRetro(c)
		return
	}
	p.drawGround(c, style)
	p.drawFixtures(c, progress)
	moment := float64(game.Beat) + progress
	p.drawFlood(c, moment)
	p.drawWarnings(c, moment)
	p.drawOpening(c, moment)
	p.fx.Draw(c, fx.UnderCraft)
	if p.ghost != nil {
		p.ghost.draw(c, p.court, style.Lead, p.clock)
	}
	dark := game.Rules.Switch.Has(snake.Darkness)
	p.drawFruit(c, progress, func(kind snake.FruitKind) bool { return !dark || kind == snake.Toadstool })
	p.drawSnakes(shaken, progress)
	p.pieces.drawHornets(c, game.Rules.Ground, p.court, moment, p.clock)
	p.drawStrikes(c, moment)
	p.drawBoss(shaken, moment)
	if dark { // the fruit shines through it
		p.drawNight(c.Fade(gfx.Ramp(float64(p.sinceEnd), 40, 10)))
		p.drawFruit(c, progress, func(kind snake.FruitKind) bool { return kind != snake.Toadstool })
		p.drawWarnings(c, moment)
	}
	if !style.Plain {
		p.scenery.DrawAir(c, level, p.clock)
	}
	p.drawSpirits(c, progress)
	p.drawDeaths(c)
	p.fx.Draw(c, fx.OverCraft)
	p.fx.DrawPopups(c, gfx.Clamp(30*p.lettering(), 18, 64))
	p.drawBossBar(c.Zoom(p.lettering()))
	p.drawBanners(c.Zoom(p.lettering()))
}

func (p *picture) drawFixtures(c gfx.Canvas, progress float64) {
	game := p.game
	for _, f := range p.fixtures {
		at := p.at(f.cell)
		pair, portal := f.tile.Portal()
		opens, key := f.tile.Key()
		lock, gate := f.tile.Gate()
		switch {
		case portal:
			p.pieces.drawPortal(c, at, pair, p.clock)
		case key && !game.Open.Has(opens):
			p.pieces.drawKey(c, at, opens, game.Budding, p.clock)
		case gate && !game.Open.Has(lock):
			p.pieces.drawGate(c, at, lock, 0)
		case gate:
			p.pieces.drawGate(c, at, lock, gfx.Ramp(float64(p.sinceOpen[lock]), -2, 16))
		case f.tile.Thorny():
			p.pieces.drawThorns(c, at, f.tile, game.Beat, progress)
		default:
			p.drawTaskPiece(c, f)
		}
	}
	for _, cell := range game.Boulders {
		p.pieces.drawBoulder(c, p.at(cell), cell)
	}
	if game.Budding {
		drawFruit(c, p.pieces.bud, p.glow[0], p.at(game.Bud), 1, 0xb8ff9040, p.clock)
	}
}

// drawFlood has a ring of cells blink for two seconds, and then be under water by the beat on which it kills.
func (p *picture) drawFlood(c gfx.Canvas, moment float64) {
	rules, beat := p.game.Rules, p.game.Beat
	rings, most := rules.Flooded(beat), float64(min(rules.Width, rules.Height))/2
	water := float64(rings)
	if rules.Flooded(beat+2*rules.Speed) > rings && water < most {
		band := p.court.Inset((water + .5) * scenery.Cell)
		corners := []gfx.Vec{band.At(0, 0), band.At(1, 0), band.At(1, 1), band.At(0, 1)}
		c.Outline(corners, scenery.Cell, gfx.Color(0x70d0ffff).Alpha(.26+.14*math.Sin(float64(p.clock)/5)))
	}
	for ahead := 2; ahead > 0; ahead-- {
		if rules.Flooded(beat+ahead) > rings {
			water = float64(rings) + gfx.Ramp(moment-float64(beat+ahead), -2, 0)
		}
	}
	if water > 0 {
		p.scenery.DrawFlood(c, rules.Level, min(water, most), p.clock)
	}
}

func (p *picture) drawFruit(c gfx.Canvas, progress float64, wanted func(snake.FruitKind) bool) {
	for _, fruit := range p.game.Fruit {
		if wanted(fruit.Kind) {
			p.pieces.drawRipe(c, p.game, p.court, fruit, progress, p.clock)
		}
	}
}

func (p *picture) drawSnakes(c gfx.Canvas, progress float64) {
	game := p.game
	for seat, k := range slices.Backward(p.snakes) {
		s := &game.Snakes[seat]
		own := progress
		if s.Bolting && s.Alive() { // it takes two steps in the time of one
			own = min(2*progress-float64(min(2*game.Progress/snake.Stride, 1)), 1)
		}
		k.pose(game, seat, p.court, own, p.clock)
		if s.Gone {
			c.Fade(gfx.Ramp(float64(k.sinceDeath), 40, 24)).Draw(p.glow[0], k.head(), gfx.Pose{Scale: 2, Tint: p.breed(seat).Color, Light: true})
			p.drawReturn(c, seat)
			continue
		}
		if !s.Alive() && len(game.Snakes) > 1 {
			k.shape.tint = gfx.White.Mix(0x8890a0ff, gfx.Ramp(float64(k.sinceDeath), 0, 16))
		} else if game.Slowed > 0 {
			k.shape.tint = 0xc8ecffff
		}
		if game.Rules.Seats[seat] == snake.Person { // so the eye finds the head
			c.Draw(p.glow[0], k.head(), gfx.Pose{Scale: 4.5, Tint: p.breed(seat).Color.Mix(gfx.White, .3).Alpha(.26), Light: true})
		}
		k.flat = p.fx.Style.Plain
		if s.Phasing > 0 {
			k.draw(c.Fade(.6), game.Rules.Level)
		} else {
			k.draw(c, game.Rules.Level)
		}
		p.drawPowers(c, seat)
	}
	for _, f := range p.fixtures {
		if pair, ok := f.tile.Portal(); ok && (game.Covered(f.cell) || game.Covered(game.Rules.Twin(f.cell))) {
			p.pieces.drawPortalMouth(c, p.at(f.cell), pair, p.clock)
		}
	}
}

// drawReturn marks the start that a fallen rival is about to come back on.
func (p *picture) drawReturn(c gfx.Canvas, seat int) {
	if !p.game.Rules.Versus() && p.game.Snakes[seat].Away < 12 {
		t := float64(p.clock%30) / 30
		c.Outline(gfx.Circle(p.at(p.game.Rules.Homes[seat].Cell), 44-28*t), 3, p.breed(seat).Color.Alpha(t))
	}
}

// drawRetro draws the original's red squares on black, one jump at each step.
func (p *picture) drawRetro(c gfx.Canvas) {
	square := func(cell snake.Cell, color gfx.Color) {
		c.Fill(gfx.Around(p.at(cell), scenery.Cell-4, scenery.Cell-4), color)
	}
	c.Fill(c.Bounds(), gfx.Black)
	c.Fill(p.court.Inset(-8), view.RetroGrey)
	c.Fill(p.court, gfx.Black)
	for _, fruit := range p.game.Fruit {
		square(fruit.Cell, gfx.White)
	}
	for _, segment := range p.game.Snakes[0].Body {
		square(segment.Cell, 0xff0000ff)
	}
}
