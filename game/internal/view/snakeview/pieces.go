package snakeview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/snake"
)

func cellCentre(c snake.Cell) gfx.Vec { return gfx.V(c.X, c.Y).Plus(.5, .5) }

// onCourt returns the middle of a cell on the field.
func onCourt(court gfx.Rect, c snake.Cell) gfx.Vec {
	return cellCentre(c).Mul(scenery.Cell).Add(court.At(0, 0))
}

// pieces draws the things that lie or fly on a snake's board, each about a point.
type pieces struct {
	look                                          int          // of the common fruit
	art                                           *gfx.Library // for those that few levels have
	keys, gates, sigils, thorns, hornet, boulders []*gfx.Sprite
	portal, swirl, sill, bud, wings, glow         *gfx.Sprite
	fruit                                         map[snake.FruitKind]*gfx.Sprite
}

func newPieces(art *gfx.Library) pieces {
	p := pieces{
		art:  art,
		keys: art.Frames("key"), gates: art.Frames("gate"), sigils: art.Frames("sigil"),
		thorns: art.Frames("thorns"), hornet: art.Frames("hornet"), boulders: art.Frames("boulder"),
		portal: art.Sprite("portal"), swirl: art.Sprite("portal_swirl"), sill: art.Sprite("sill"),
		bud: art.Sprite("bud"), wings: art.Sprite("wings"), glow: art.Sprite("glow"),
		fruit: map[snake.FruitKind]*gfx.Sprite{},
	}
	for _, kind := range []snake.FruitKind{snake.Persimmon, snake.Peach, snake.Chili, snake.Gourd, snake.Toadstool} {
		p.fruit[kind] = art.Sprite(string(kind))
	}
	return p
}

func portalColor(pair int) gfx.Color {
	return [snake.PortalPairs]gfx.Color{
		0xffffffff, 0x40d8ffff, 0xff70d8ff, 0xffc840ff, 0x80ff70ff, 0xa888ffff, 0xff7850ff, 0x50ffd0ff, 0x6090ffff, 0xe0ff60ff,
	}[pair]
}

func lockColor(lock int) gfx.Color {
	return [snake.Locks]gfx.Color{0xffc850ff, 0x90c8ffff, 0x90f0a0ff}[lock]
}

func fruitColor(kind snake.FruitKind) gfx.Color {
	switch kind {
	case snake.Peach:
		return 0xff98b8ff
	case snake.Chili:
		return 0xff5040ff
	case snake.Gourd:
		return 0x90e8ffff
	case snake.Toadstool:
		return 0xb060ffff
	case snake.Dash:
		return 0xff9030ff
	case snake.Shield:
		return 0x70f090ff
	case snake.Phase:
		return 0xb080ffff
	case snake.Feast:
		return 0xff80b0ff
	case snake.Frost:
		return 0x80d0ffff
	case snake.Firefly:
		return 0xd8ff60ff
	}
	return 0xffa040ff
}

func (p *pieces) drawPortal(c gfx.Canvas, at gfx.Vec, pair, clock int) {
	color := portalColor(pair)
	c.Draw(p.glow, at, gfx.Pose{Scale: 2.3, Tint: color.Alpha(.5 + .1*math.Sin(float64(clock)/16)), Light: true})
	c.Draw(p.portal, at, gfx.Pose{Tint: color.Mix(gfx.White, .5)})
	c.Draw(p.swirl, at, gfx.Pose{Turn: float64(clock) / 17, Tint: color, Light: true})
	c.Draw(p.sigils[pair], at, gfx.Pose{Scale: .85})
}

// drawPortalMouth goes over a snake, to hide where it is cut.
func (p *pieces) drawPortalMouth(c gfx.Canvas, at gfx.Vec, pair, clock int) {
	c.Draw(p.glow, at, gfx.Pose{Scale: .75, Tint: view.Shade})
	c.Draw(p.glow, at, gfx.Pose{Scale: .7, Tint: portalColor(pair), Light: true})
	c.Draw(p.swirl, at, gfx.Pose{Scale: 1.1, Turn: float64(clock) / 6, Tint: portalColor(pair).Mix(gfx.White, .3), Light: true})
}

// drawGate draws one that has sunk by a share from 0 to 1.
func (p *pieces) drawGate(c gfx.Canvas, at gfx.Vec, lock int, sunk float64) {
	if sunk > 0 {
		c.Draw(p.sill, at, gfx.Pose{})
	}
	c.Fade(1-sunk).Draw(p.gates[lock], at, gfx.Pose{Scale: 1 - .45*sunk, Tint: gfx.White.Mix(0x606060ff, sunk)})
}

// drawKey has the key call for attention while the fruit is waiting for it.
func (p *pieces) drawKey(c gfx.Canvas, at gfx.Vec, lock int, wanted bool, clock int) {
	bob := math.Sin(float64(clock)/15 + float64(lock))
	c.Draw(p.glow, at, gfx.Pose{Scale: 2.2, Tint: lockColor(lock).Alpha(.4), Light: true})
	if t := float64(clock%50) / 50; wanted {
		c.Outline(gfx.Circle(at, 22+34*t), 4, lockColor(lock).Alpha(1-t))
	}
	c.Draw(p.keys[lock], at.Plus(0, 2*bob), gfx.Pose{Scale: 1.2, Turn: .1 * bob})
}

// drawPlate draws a puzzle's. One that is down has a rim that shows round whatever lies on it.
func (p *pieces) drawPlate(c gfx.Canvas, at gfx.Vec, lock int, down bool) {
	frame := 0
	if down {
		frame = 1
		c.Draw(p.glow, at, gfx.Pose{Scale: 2, Tint: lockColor(lock).Alpha(.6), Light: true})
	}
	c.Draw(p.art.Frames("plate")[frame], at, gfx.Pose{Tint: lockColor(lock)})
}

// drawThorns shows them fully up for just as long as they kill, and glowing for three steps before.
func (p *pieces) drawThorns(c gfx.Canvas, at gfx.Vec, tile snake.Tile, beat int, progress float64) {
	frame, phase := 0, float64(snake.ThornPhase(tile, beat))+progress
	switch left := snake.ThornCycle - phase; {
	case phase < snake.ThornsUp-.6 || left < .6:
		frame = 3
	case phase < snake.ThornsUp-.3 || left < 1.2:
		frame = 2
	case left < 3.5:
		frame = 1
	}
	c.Draw(p.thorns[frame], at, gfx.Pose{})
	if frame == 1 || frame == 2 {
		c.Draw(p.glow, at, gfx.Pose{Scale: 1.1, Tint: 0xff402090, Light: true})
	}
}

func (p *pieces) drawHornet(c gfx.Canvas, at gfx.Vec, heading float64, clock int) {
	body, pose := p.hornet[clock/2%len(p.hornet)], gfx.Pose{Scale: 1.1, Turn: heading}
	c.Draw(p.glow, at, gfx.Pose{Scale: 1.7, Tint: 0xff301868, Light: true})
	c.Draw(body, at.Plus(8, 11), gfx.Pose{Scale: .95, Turn: heading, Tint: view.Shade.Alpha(.45)})
	c.Draw(body, at.Plus(0, 1.5*math.Sin(float64(clock)/3)), pose)
}

// drawHornets flies each along its round, at a moment counted in beats, with marks on the cells that it is coming to.
func (p *pieces) drawHornets(c gfx.Canvas, ground *snake.Ground, court gfx.Rect, moment float64, clock int) {
	for i, route := range ground.Hornets {
		whole, t := math.Modf(moment/snake.HornetBeats - .5 + float64(len(route)))
		cell := func(ahead int) snake.Cell { return route[(int(whole)+ahead)%len(route)] }
		way := func(ahead int) gfx.Vec {
			step := cellCentre(cell(ahead + 1)).Sub(cellCentre(cell(ahead)))
			if step.Len() > 1 { // over the edge
				return step.Unit().Mul(-1)
			}
			return step
		}
		for ahead := 2; ahead <= 4; ahead++ {
			far := float64(ahead) - t
			c.Draw(p.glow, onCourt(court, cell(ahead)), gfx.Pose{Scale: .42, Tint: gfx.Color(0xff5030ff).Alpha(gfx.Ramp(far, 4, 2)), Light: true})
		}
		heading := way(0).Angle()
		heading += math.Remainder(way(1).Angle()-heading, 2*math.Pi) * gfx.Ramp(t, .6, 1)
		at := onCourt(court, cell(0)).Add(way(0).Mul(t * scenery.Cell))
		if t > .5 {
			at = onCourt(court, cell(1)).Sub(way(0).Mul((1 - t) * scenery.Cell))
		}
		p.drawHornet(c, at, heading, clock+7*i)
	}
}

func drawFruit(c gfx.Canvas, fruit, glow *gfx.Sprite, at gfx.Vec, scale float64, light gfx.Color, clock int) {
	breath := math.Sin(float64(clock) / 14)
	c.Draw(glow, at, gfx.Pose{Scale: scale * (2.4 + .2*breath), Tint: light, Light: true})
	c.Draw(fruit, at, gfx.Pose{Scale: scale * (1 + .04*breath), Turn: .06 * math.Sin(float64(clock)/23)})
}

// drawRipe draws a fruit of a game that is so far through its step. One that will fade shows the time it has left.
func (p *pieces) drawRipe(c gfx.Canvas, game *snake.Game, court gfx.Rect, fruit snake.Fruit, progress float64, clock int) {
	at, age := onCourt(court, fruit.Cell), float64(game.Beat-fruit.Since)+progress
	// On a fine grid fruit is larger than life, or it would be hard to find.
	scale := 1.05 + .25*gfx.Ramp(scenery.Cell/c.Pixel(), 34, 20)
	if fruit.Since > 0 && !game.Status().Over() && game.Halt == snake.Moving {
		scale *= gfx.Ramp(age, -.5, 1.2)
	}
	if fruit.Kind == snake.Seedpod {
		p.drawSeedpod(c.Fade(gfx.Ramp(float64(fruit.Left), -3, 4)), at, age/float64(game.Rules.SproutSteps), clock)
		return
	}
	if fruit.Drift != (snake.Cell{}) {
		at = onCourt(court, fruit.From).Lerp(at, gfx.Ramp(float64(game.Beat%game.Rules.DriftBeats)+progress, -.3, 1))
		c.Draw(p.wings, at.Plus(0, -6), gfx.Pose{Scale: scale * 1.1, Stretch: gfx.V(1, .7+.4*math.Sin(float64(clock)/2))})
	}
	if left := float64(fruit.Left) - progress; fruit.Left > 0 {
		c.Line(gfx.Arc(at, 27, -math.Pi/2, (2*max(left, 0)/(left+age)-.5)*math.Pi+.01), 3.5, fruitColor(fruit.Kind))
		c = c.Fade(.45 + .55*gfx.Ramp(left, 0, 6))
	}
	clock += 11 * fruit.Since
	switch {
	case fruit.Kind == snake.Firefly:
		drawFruit(c, p.art.Frames("firefly")[clock/3%2], p.glow, at.Add(gfx.Polar(3, float64(clock)/13)), scale, fruitColor(fruit.Kind).Alpha(.6), clock)
	case fruit.Kind.Pickup():
		drawFruit(c, p.pickup(fruit.Kind), p.glow, at, 1.15*scale, fruitColor(fruit.Kind).Alpha(.6), clock)
	case game.Unripe(fruit):
		c.Draw(p.art.Sprite("unripe"), at, gfx.Pose{Scale: scale})
	default:
		drawFruit(c, p.fruit[fruit.Kind], p.glow, at, scale, fruitColor(fruit.Kind).Alpha(.42), clock)
	}
	if fruit.Number > 0 {
		drawNumber(c, at, fruit.Number, fruit.Number-game.Done()-1, clock)
	}
}

func (p *pieces) drawBoulder(c gfx.Canvas, at gfx.Vec, cell snake.Cell) {
	c.Draw(p.boulders[int(view.Noise(cell.X, cell.Y)*float64(len(p.boulders)))], at, gfx.Pose{Scale: 1.05})
}

// fixture is a tile that has a piece of its own, drawn every frame.
type fixture struct {
	cell snake.Cell
	tile snake.Tile
}

func fixturesOf(level *snake.Level) (fixtures []fixture) {
	for i, tile := range level.Tiles {
		if tile != snake.Floor && tile != snake.Wall && tile != snake.Water && tile != snake.Bed {
			fixtures = append(fixtures, fixture{level.CellAt(i), tile})
		}
	}
	return fixtures
}
