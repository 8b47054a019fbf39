package snakeview

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/fx"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
	"eaglesnake/internal/snake/puzzle"
)

// slideTicks is how long a move takes to show.
const slideTicks = 6

// puzzlePicture is the view.Picture of a puzzle.
type puzzlePicture struct {
	stage
	game   *puzzle.Game
	number int // of a built-in one, or 0
	snake  *animation

	shown, left *puzzle.Moment // the position, and the one that it is sliding from
	sinceMove   int
	sinceBalk   int
	balked      snake.Direction
	sunk        map[snake.Cell]float64 // how far each gate is down
	hint        hint
}

// hint is what the search makes of a position.
type hint struct {
	at      *puzzle.Moment
	moves   []snake.Direction
	verdict puzzle.Verdict
}

// NewPuzzle returns the picture of a puzzle.
func NewPuzzle(art *gfx.Library, game sim.Game) view.Picture {
	level := game.(*puzzle.Game).Board.Level
	return &puzzlePicture{stage: newStage(art, level), number: gardens.Number(level), snake: newAnimation(art, BreedOf(0).art), sunk: map[snake.Cell]float64{}}
}

func (*puzzlePicture) Family() modes.Family { return modes.Snake }
func (*puzzlePicture) PanelsNeeded() int    { return 1 }
func (*puzzlePicture) Scored() bool         { return false }

// Size is square whatever the board's shape, so that the panels stay as they are from one puzzle to the next.
func (p *puzzlePicture) Size() gfx.Vec {
	side := max(p.stage.Size().X, p.stage.Size().Y)
	return gfx.V(side, side)
}

func (p *puzzlePicture) Jump(game sim.Game) {
	p.game = game.(*puzzle.Game)
	p.shown, p.left, p.sinceMove, p.sinceBalk = p.game.Now, p.game.Now, view.LongAgo, view.LongAgo
	p.easeGates(1)
	p.fx.Clear()
}

func (p *puzzlePicture) Update(game sim.Game, events sim.Events) {
	p.game = game.(*puzzle.Game)
	p.clock++
	p.sinceMove++
	p.sinceBalk++
	if p.game.Now != p.shown {
		p.shown, p.left, p.sinceMove = p.game.Now, p.shown, 0
	}
	p.easeGates(.3)
	p.fx.Update()
	for _, e := range events {
		switch at := p.at(snake.Cell{X: e.X, Y: e.Y}); e.Kind {
		case sim.FruitEaten:
			p.burst(at, fruitColor(snake.Persimmon), 8)
		case sim.MoveRefused:
			p.sinceBalk, p.balked = 0, snake.Direction(e.What)
		case sim.SnakeWon:
			p.burst(at, ui.Gold, 36)
		}
	}
}

func (p *puzzlePicture) easeGates(share float64) {
	for _, f := range p.fixtures {
		if _, gate := f.tile.Gate(); gate {
			target := 1.0
			if p.game.Board.Barred(&p.shown.Position, f.cell) {
				target = 0
			}
			p.sunk[f.cell] += share * (target - p.sunk[f.cell])
		}
	}
}

// slide returns the move being shown, by the moment that it leads to, and how much of it is made: it runs backwards for an undo.
func (p *puzzlePicture) slide() (to *puzzle.Moment, made float64) {
	t := gfx.Ramp(float64(p.sinceMove)+1, 0, slideTicks)
	switch {
	case p.shown.Before == p.left && p.shown.Moves > 0:
		return p.shown, t
	case p.left.Before == p.shown && p.left.Moves > 0 && t < 1:
		return p.left, 1 - t
	}
	return p.shown, 1
}

func (p *puzzlePicture) Draw(c gfx.Canvas, style view.Style, headroom float64) {
	c = p.open(c, headroom)
	if style.Snake > 0 && style.Snake != p.fx.Style.Snake {
		p.snake.skin = newSkin(p.art, BreedOf(style.Snake-1).art)
	}
	p.fx.Style = style
	p.drawGround(c, style)
	board, now := p.game.Board, &p.shown.Position
	for _, segment := range board.Body(now) { // the skin tapers, so this shows just which cells it has
		c.Polygon(ui.Chamfer(gfx.Around(p.at(segment.Cell), scenery.Cell-3, scenery.Cell-3), 5), ui.Jade.Alpha(.2), ui.Jade.Alpha(.2))
	}
	for _, f := range p.fixtures {
		p.drawFixture(c, f)
	}
	for _, cell := range board.Fruit {
		if board.HasFruit(now, cell) {
			drawFruit(c, p.pieces.fruit[snake.Persimmon], p.glow[0], p.at(cell), .85, fruitColor(snake.Persimmon).Alpha(.3), p.clock+31*cell.X)
		}
	}
	p.fx.Draw(c, fx.UnderCraft)
	p.drawSnake(c)
	p.drawStones(c)
	p.fx.Draw(c, fx.OverCraft)
	p.drawHint(c)
}

func (p *puzzlePicture) drawFixture(c gfx.Canvas, f fixture) {
	board, now, at := p.game.Board, &p.shown.Position, p.at(f.cell)
	if pair, ok := f.tile.Portal(); ok {
		p.pieces.drawPortal(c, at, pair, p.clock)
	} else if lock, ok := f.tile.Key(); ok {
		p.pieces.drawPlate(c, at, lock, board.Laden(now, f.cell))
	} else if lock, ok := f.tile.Gate(); ok {
		c.Outline(ui.Chamfer(gfx.Around(at, scenery.Cell-4, scenery.Cell-4), 4), 1.5, lockColor(lock))
		p.pieces.drawGate(c, at, lock, p.sunk[f.cell])
	} else if f.tile == snake.Burrow {
		p.pieces.drawBurrow(c, at, board.Fed(now), p.clock)
	} else if f.tile == snake.Lantern {
		p.pieces.drawLantern(c, at, true, p.clock)
	}
}

func (p *puzzlePicture) drawSnake(c gfx.Canvas) {
	const tailShort = .75 // of a cell, so that the tail ends inside its own
	board, k := p.game.Board, p.snake
	moment, made := p.slide()
	s := snake.Snake{Body: board.Body(&moment.Position)}
	length, last := float64(len(s.Body)), &s.Body[len(s.Body)-1]
	s.Trail[0] = snake.Segment{Cell: last.Next(last.In.Opposite()), In: last.In}
	if moment.Moves > 0 {
		before := board.Body(&moment.Before.Position)
		if len(before) < len(s.Body) {
			length -= 1 - made
		} else if len(before) > 1 {
			last.In, s.Trail[0] = before[len(before)-2].In, before[len(before)-1]
		}
	}
	s.Trail[1] = snake.Segment{Cell: s.Trail[0].Next(s.Trail[0].In.Opposite()), In: s.Trail[0].In}
	k.exit = headingVector(s.Body[0].In)
	k.shape.girth, k.shape.clock, k.shape.expression = .84*scenery.Cell, p.clock, calm
	k.lay(board.Ground, &s, s.Body[0].In, p.court, atRest-.1-(1-made), length-tailShort)
	nudge := headingVector(p.balked).Mul(4 * math.Sin(math.Pi*gfx.Ramp(float64(p.sinceBalk), 0, 8)))
	k.draw(c.Shift(nudge), board.Level)
	for _, f := range p.fixtures {
		if pair, ok := f.tile.Portal(); ok && board.Laden(&p.shown.Position, f.cell) && board.Twin(s.Head()) != f.cell && s.Head() != f.cell {
			p.pieces.drawPortalMouth(c, p.at(f.cell), pair, p.clock)
		}
	}
}

// drawStones slides the one that is being pushed. One in a portal shows at both ends.
func (p *puzzlePicture) drawStones(c gfx.Canvas) {
	board := p.game.Board
	moment, made := p.slide()
	for _, cell := range board.Stones(&moment.Position) {
		var back gfx.Vec
		if made < 1 && !slices.Contains(board.Stones(&moment.Before.Position), cell) {
			back = headingVector(board.Head(&moment.Position).In).Mul((made - 1) * scenery.Cell)
		}
		if twin := board.Twin(cell); twin != cell {
			c.Fade(.8).Draw(p.art.Sprite("stone"), p.at(twin), gfx.Pose{Scale: .62})
			c.Fade(.8).Draw(p.art.Sprite("stone"), p.at(cell), gfx.Pose{Scale: .62})
		} else {
			c.Draw(p.art.Sprite("stone"), p.at(cell).Add(back), gfx.Pose{Scale: .82})
		}
	}
}

// drawHint points the way that a shortest solution goes on, or says that there is none.
func (p *puzzlePicture) drawHint(c gfx.Canvas) {
	if !p.game.Hinting {
		return
	}
	board := p.game.Board
	if p.hint.at != p.shown {
		p.hint.at = p.shown
		p.hint.moves, p.hint.verdict = board.Solve(p.shown.Position)
	}
	words, rim := lang.Text(lang.PositionLost), ui.Coral
	switch p.hint.verdict {
	case puzzle.TooDeep:
		words = lang.NoHint
	case puzzle.Solvable:
		way := headingVector(p.hint.moves[0])
		at := p.at(board.Head(&p.shown.Position).Cell).Add(way.Mul(scenery.Cell * (.85 + .08*math.Sin(float64(p.clock)/6))))
		ui.Arrow(c, at, 26, way.Angle(), ui.Night)
		ui.Arrow(c, at, 19, way.Angle(), ui.Gold)
		words, rim = lang.MovesToGo.With(lang.Int(len(p.hint.moves))), ui.Gold
	}
	c = c.Zoom(p.lettering())
	drawTag(c, c.Bounds().At(.5, 1).Plus(0, -80), words, rim)
}

func (p *puzzlePicture) Heading() (kicker, title lang.Text) {
	if p.number == 0 {
		return lang.YourLevel, lang.NameOf(p.level)
	}
	return lang.PuzzleNumber.With(lang.Int(p.number)), lang.NameOf(p.level)
}

func (p *puzzlePicture) Cards() []view.Card {
	game := p.game
	moves := view.Card{Label: lang.Moves, Height: 168, Live: func(c gfx.Canvas, r gfx.Rect) {
		c.Text(ui.Number(game.Now.Moves), gfx.V(r.Right(), r.Y+(r.H-44)/2), ui.Strong(56).Aligned(gfx.Right).Within(r.W))
		for i := range 3 {
			ui.Star(c, r.At(0, 1).Plus(13+29*float64(i), -20), 13, i < game.Stars())
		}
		c.Text(lang.ParOf.With(lang.Int(game.Board.Par())), r.At(1, 1).Plus(0, -19), ui.Strong(22).In(ui.Gold).Aligned(gfx.Right).Within(r.W-90))
	}}
	fruit := view.FigureCard(lang.FruitLeft, p.pieces.fruit[snake.Persimmon], gfx.Pose{Scale: 1.2}, func() lang.Plain { return ui.Number(p.fruitLeft()) })
	length := view.FigureCard(lang.Length, p.snake.heads[calm], gfx.Pose{Scale: 1}, func() lang.Plain { return ui.Number(game.Status().Length) })
	return []view.Card{moves, fruit, length}
}

func (p *puzzlePicture) fruitLeft() (n int) {
	for _, cell := range p.game.Board.Fruit {
		if p.game.Board.HasFruit(&p.game.Now.Position, cell) {
			n++
		}
	}
	return n
}

func (p *puzzlePicture) Aside(view.Style) []view.Card {
	var entries []legendEntry
	for _, e := range []struct {
		present bool
		legendEntry
	}{
		{p.has(snake.Tile.Portal), legendEntry{p.pieces.portal, lang.Portal, lang.LegendPortal}},
		{p.has(snake.Tile.Key), legendEntry{p.art.Frames("plate")[0], lang.Plate, lang.LegendPlate}},
		{slices.Contains(p.level.Tiles, snake.Stone), legendEntry{p.art.Sprite("stone"), lang.Stone, lang.LegendStone}},
		{slices.Contains(p.level.Tiles, snake.Bed), legendEntry{p.pieces.fruit[snake.Persimmon], FruitName(p.pieces.look), lang.LegendPersimmon}},
		{true, legendEntry{p.art.Frames("exit")[1], lang.Burrow, lang.LegendPuzzleBurrow}},
		{wraps(p.level), legendEntry{p.art.Sprite("switch_wrap"), lang.OpenEdge, lang.LegendOpenEdge}},
	} {
		if e.present {
			entries = append(entries, e.legendEntry)
		}
	}
	return []view.Card{p.legendCard(func() []legendEntry { return entries })}
}

func (p *puzzlePicture) Badge(c gfx.Canvas, right gfx.Vec) {
	c.Text(ui.Figures("%d/%d", p.game.Now.Moves, p.game.Board.Par()), right, ui.Edged(ui.Strong(38)).Aligned(gfx.Right))
}
