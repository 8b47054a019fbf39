package view

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

// snakePicture draws Greedy Snake.
type snakePicture struct {
	classicPanels
	game  *snake.Game
	clock int

	steps     int       // the game's, when track was last brought up to date
	track     []gfx.Vec // the body's cells, and then a few that it has left
	length    float64   // eases up to the body's
	exit      gfx.Vec   // eases round to the next heading
	meals     []int     // the steps on which the fruit still being swallowed was eaten
	sinceBite int
	sinceEnd  int
	spine     []gfx.Vec

	garden  garden
	serpent serpent
	fx      effects

	fruit, title      *gfx.Sprite
	glow, ring, spark []*gfx.Sprite
}

func newSnakePicture(art *gfx.Library) *snakePicture {
	still := func(name string) []*gfx.Sprite { return []*gfx.Sprite{art.Sprite(name)} }
	return &snakePicture{
		garden: newGarden(art), serpent: newSerpent(art, "jade"), fx: newEffects(),
		fruit: art.Sprite("persimmon"), title: art.Sprite("mark_snake"),
		glow: still("glow"), ring: still("ring"), spark: still("spark"),
	}
}

func (p *snakePicture) size() gfx.Vec     { return court(p.game.Rules.Board).Inset(-wallDepth).Size() }
func (p *snakePicture) span() int         { return p.game.Rules.Board.Width }
func (p *snakePicture) mark() *gfx.Sprite { return p.title }

func (p *snakePicture) jump(game sim.Game) {
	p.game = game.(*snake.Game)
	p.track, p.meals, p.sinceBite, p.sinceEnd = p.track[:0], nil, longAgo, 0
	for _, cell := range p.game.Snakes[0].Body {
		p.track = append(p.track, cellCentre(cell.Cell))
	}
	p.steps, p.length, p.exit = game.Status().Steps, float64(len(p.track)), headingVector(p.game.Snakes[0].NextHeading())
	if game.Status().Over() {
		p.sinceEnd, p.exit = longAgo, headingVector(p.game.Snakes[0].Heading())
	}
	p.fx.clear()
}

func (p *snakePicture) update(game sim.Game, events sim.Events) {
	p.game = game.(*snake.Game)
	status, body := game.Status(), p.game.Snakes[0].Body
	p.clock++
	p.sinceBite++
	if head := cellCentre(body[0].Cell); head != p.track[0] {
		p.track = slices.Insert(p.track[:min(len(p.track), len(body)+3)], 0, head)
		p.exit = headingVector(p.game.Snakes[0].Heading())
	}
	p.steps = status.Steps
	p.length = min(p.length+1/6., float64(len(body)))
	if status.Over() {
		p.sinceEnd++
		p.exit = headingVector(p.game.Snakes[0].Heading())
	} else {
		p.exit = p.exit.Lerp(headingVector(p.game.Snakes[0].NextHeading()), .65)
	}
	p.meals = slices.DeleteFunc(p.meals, func(step int) bool { return p.steps-step > len(body) })
	p.fx.update()
	for _, e := range events {
		p.react(e)
	}
}

func (p *snakePicture) react(e sim.Event) {
	at := onField(cellCentre(snake.Cell{X: e.X, Y: e.Y}))
	switch e.Kind {
	case sim.FruitEaten:
		p.sinceBite, p.meals = 0, append(p.meals, p.steps)
		p.fx.score(e.Points, at)
		p.burst(at, 0xffa030ff, 14)
		if len(p.game.Fruit) > 0 { // a closing ring leads the eye to the next one
			next := onField(cellCentre(p.game.Fruit[0].Cell))
			p.fx.add(particle{frames: p.ring, at: next, from: 3.4, to: .4, tint: 0xffc070ff, light: true, holds: .6, life: 26})
		}
	case sim.SnakeDied:
		p.fx.shake = 12
		p.burst(at.Lerp(onField(p.track[0]), .5), 0xff5030ff, 22)
	}
}

func (p *snakePicture) burst(at gfx.Vec, tint gfx.Color, drops int) {
	p.fx.add(particle{frames: p.glow, depth: overCraft, at: at, from: 3, to: 4, tint: tint.Alpha(.7), light: true, life: 14})
	p.fx.add(particle{frames: p.ring, depth: overCraft, at: at, from: .3, to: 1.8, tint: tint, light: true, life: 18})
	for range drops {
		p.fx.add(particle{
			frames: p.spark, depth: overCraft, at: at, speed: p.fx.scatter(4, 13), drag: .1,
			from: 1.7, to: .7, tint: tint.Mix(gfx.White, .4), streak: true, holds: .5, life: int(p.fx.between(14, 26)),
		})
	}
}

func (p *snakePicture) draw(c gfx.Canvas, look store.Look, _ float64) {
	board := p.game.Rules.Board
	if look == store.Retro {
		p.drawRetro(c)
		return
	}
	p.garden.draw(c, board, p.clock)
	p.fx.draw(c, underCraft)
	if len(p.game.Fruit) > 0 {
		drawFruit(c, p.fruit, p.glow[0], onField(cellCentre(p.game.Fruit[0].Cell)), 1.3*gfx.Ramp(float64(p.sinceBite), -3, 9), p.clock)
	}
	shape := p.coil()
	c.Draw(p.glow[0], shape.spine[0], gfx.Pose{Scale: 5, Tint: 0x70e0b048, Light: true}) // so the eye finds the head
	p.serpent.draw(c.Shift(p.fx.jolt), shape)
	p.garden.drawFireflies(c, court(board), 26, p.clock)
	p.fx.draw(c, overCraft)
	if p.game.Status().Outcome == sim.Lost {
		p.drawStars(c)
	}
	p.fx.drawPopups(c, 50)
}

func drawFruit(c gfx.Canvas, fruit, glow *gfx.Sprite, at gfx.Vec, scale float64, clock int) {
	breath := math.Sin(float64(clock) / 14)
	c.Draw(glow, at, gfx.Pose{Scale: scale * (2.4 + .2*breath), Tint: 0xffa85070, Light: true})
	c.Draw(fruit, at, gfx.Pose{Scale: scale * (1 + .04*breath), Turn: .06 * math.Sin(float64(clock)/23)})
}

func (p *snakePicture) coil() coil {
	const (
		noseLead = .25 // cells that the head is drawn back, so that its nose leads the way
		tailTip  = .7  // cells that the thin end of the tail trails behind the rules' tail
	)
	progress := float64(p.game.Progress) / snake.Stride
	shape := coil{girth: .96 * cellSize, clock: p.clock}
	ahead := cellCentre(snake.Cell{}).Sub(p.track[0])
	switch status := p.game.Status(); {
	case status.Outcome == sim.Lost: // it recoils from what it hit
		progress, shape.expression = 1-.5*gfx.Ramp(float64(p.sinceEnd), 0, 9), dazed
	case len(p.game.Fruit) > 0 && ahead.Len() <= 3 && ahead.Unit().Dot(p.exit) > .99 || p.sinceBite < 3:
		shape.expression = biting
	}
	p.spine = appendSpine(p.spine[:0], p.track, p.exit, progress-noseLead, p.length+tailTip)
	for i, point := range p.spine {
		p.spine[i] = onField(point)
	}
	shape.spine = p.spine
	neck := p.spine[0].Sub(p.spine[3])
	shape.glance = gfx.Clamp(.7*math.Atan2(neck.Normal().Dot(p.exit), neck.Dot(p.exit)), -.8, .8)
	for _, step := range p.meals {
		shape.bulges = append(shape.bulges, (float64(p.steps-step)+progress)*cellSize)
	}
	return shape
}

func (p *snakePicture) drawStars(c gfx.Canvas) {
	for i := range 3 {
		orbit := gfx.Polar(46, float64(p.clock)/9+float64(i)*2*math.Pi/3)
		ui.Star(c, onField(p.track[0]).Plus(orbit.X, orbit.Y*.45-36), 15, true)
	}
}

// drawRetro draws the original's red squares on black, one jump at each step.
func (p *snakePicture) drawRetro(c gfx.Canvas) {
	square := func(cell snake.Cell, color gfx.Color) {
		c.Fill(gfx.Around(onField(cellCentre(cell)), cellSize-4, cellSize-4), color)
	}
	floor := court(p.game.Rules.Board)
	c.Fill(c.Bounds(), gfx.Black)
	c.Fill(floor.Inset(-8), retroGrey)
	c.Fill(floor, gfx.Black)
	if len(p.game.Fruit) > 0 {
		square(p.game.Fruit[0].Cell, gfx.White)
	}
	for _, cell := range p.game.Snakes[0].Body {
		square(cell.Cell, 0xff0000ff)
	}
}

func (p *snakePicture) cards() []card {
	status := p.game.Status
	return []card{
		figureCard("LENGTH", p.serpent.heads[calm], gfx.Pose{Scale: 1}, func() string { return ui.Number(status().Length) }),
		figureCard("EATEN", p.fruit, gfx.Pose{Scale: 1.2}, func() string { return ui.Number(status().Length - 3) }),
		clockCard("TIME", func() int { return status().Ticks }),
	}
}

func (p *snakePicture) badge(c gfx.Canvas, right gfx.Vec) {
	width := c.Text(ui.Number(len(p.game.Snakes[0].Body)), right, ui.Edged(ui.Strong(38)).Aligned(gfx.Right))
	c.Draw(p.serpent.heads[calm], right.Plus(-width-40, 0), gfx.Pose{Scale: .85})
}
