package snakeview

import (
	"cmp"
	"strings"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/view/lesson"
	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// lessonSpeed is the steps a second in a lesson, slow enough to follow.
const lessonSpeed = 5

// routeScript is a Script for Greedy Snake: a tiny level, and the way that each snake takes over it.
type routeScript struct {
	garden snake.Garden
	// board is in a level file's signs, with P for a persimmon, E a peach, H a chili and G a gourd.
	// It is 11×7 and gets a wall round it, or else 13×9.
	board        string
	length, goal int
	beat         int // that it starts on
	// routes have a letter of LRUD for each step. A small letter is a turn left to the last moment. Two make a match.
	routes []string
	ghost  string // the route of a best run, if there is one
	linger int    // ticks shown beyond those that the first route takes at crawlSpeed
	gauge  func(p *picture, c gfx.Canvas, r gfx.Rect)
}

type routeDemo struct {
	routeScript
	rules   *snake.Rules
	fruit   []snake.Fruit
	picture *picture
}

func (s routeScript) Open(art *gfx.Library) lesson.Demo {
	const walledWidth, peachSteps = 11, 16
	a, rows := &routeDemo{routeScript: s}, strings.Fields(s.board)
	level := snake.NewLevel(snake.Board{Width: len(rows[0]), Height: len(rows)})
	level.Garden, level.Walled, level.Speed, level.Fruit = s.garden, level.Width == walledWidth, lessonSpeed, 0
	level.Length, level.Goal = cmp.Or(s.length, 4), cmp.Or(s.goal, level.Cells())
	level.ThreeStars, level.TwoStars = 4, 6
	fruit := map[rune]snake.Fruit{
		'P': {Kind: snake.Persimmon}, 'E': {Kind: snake.Peach, Left: peachSteps}, 'H': {Kind: snake.Chili}, 'G': {Kind: snake.Gourd},
	}
	for i, sign := range strings.Join(rows, "") {
		if f, ok := fruit[sign]; ok {
			f.Cell = level.CellAt(i)
			a.fruit = append(a.fruit, f)
		} else {
			level.Tiles[i] = snake.Tile(sign)
		}
	}
	a.rules = snake.NewestRevision().RaceOn(level)
	if len(s.routes) > 1 {
		a.rules = snake.NewestRevision().MatchOn(level, []snake.Seat{snake.Person, snake.Easy}, snake.Party{NoPickups: true})
	}
	a.picture = newPicture(art, a.newGame(), hud{})
	a.picture.minLettering = .8
	return a
}

func (a *routeDemo) newGame() *snake.Game {
	g := snake.New(a.rules, 1)
	g.Fruit, g.Beat, g.Halt = append(g.Fruit, a.fruit...), a.beat, snake.Moving
	return g
}

func (a *routeDemo) Begin() int {
	a.picture.Jump(a.newGame())
	if a.ghost != "" {
		a.picture.Race(a.newGame(), nil)
	}
	return len(a.routes[0])*sim.TicksPerSecond/lessonSpeed + a.linger
}

func (a *routeDemo) Step(tick int, events *sim.Events) {
	const slowMotion = 7 // or the moment's grace would be too short to see
	game := a.picture.game
	if game.Teetering == 0 || tick%slowMotion == 0 {
		game.Step(a.follow(game, a.routes...), events)
	}
	if best := a.picture.ghost; best != nil {
		best.game.Step(a.follow(best.game, a.ghost), nil)
	}
	a.picture.Update(game, *events)
}

// follow returns the presses that keep each snake on its route.
func (a *routeDemo) follow(g *snake.Game, routes ...string) (frame input.Frame) {
	letters := "LRUD"
	if g.Teetering > 0 && g.Teetering == g.Rules.GraceTicks {
		letters = "lrud"
	}
	for seat, route := range routes {
		if step := g.Beat - a.beat; step < len(route) {
			if way := strings.IndexByte(letters, route[step]); way >= 0 {
				frame[seat].Pressed = snake.Direction(way).Button()
			}
		}
	}
	return frame
}

func (a *routeDemo) Draw(c gfx.Canvas, style view.Style) {
	a.picture.Draw(c, style, 0)
	if a.picture.game.Teetering > 0 {
		drawTag(c, c.Bounds().Centre(), lang.StillTimeToTurn, ui.Gold)
	}
	if a.gauge != nil {
		a.gauge(a.picture, c, lesson.DrawGaugePlate(c))
	}
}
