package bot

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
)

// foragerPatience is how many steps the snake will circle. Circling may never
// open a safe way to the fruit, so after that it takes the risk.
const foragerPatience = 200

// forager plays snake: it takes the shortest way to the fruit if its tail will
// still be in reach afterwards, and otherwise follows its tail until it is.
type forager struct {
	game     *snake.Game
	seat     int
	controls input.Player
	router   router
	route    []snake.Cell // the cells still to enter, the next one last
	stalled  int          // steps spent waiting for a safe way to the fruit
}

func newForager(game *snake.Game) *forager {
	return &forager{game: game, router: newRouter(game.Rules.Board)}
}

func (b *forager) Next() input.Frame {
	var press input.Buttons
	if b.game.Due() {
		press = b.turn()
	}
	b.controls = b.controls.Hold(press)
	return input.Frame{b.controls}
}

func (b *forager) turn() input.Buttons {
	if len(b.route) == 0 {
		if b.route = b.plan(); len(b.route) == 0 {
			return 0
		}
	}
	next := b.route[len(b.route)-1]
	b.route = b.route[:len(b.route)-1]
	for _, d := range snake.Directions() {
		if b.game.Snakes[b.seat].Head().Next(d) == next && d != b.game.Snakes[b.seat].Heading() {
			return d.Button()
		}
	}
	return 0
}

func (b *forager) body() (cells []snake.Cell) {
	for _, s := range b.game.Snakes[b.seat].Body {
		cells = append(cells, s.Cell)
	}
	return cells
}

func (b *forager) plan() []snake.Cell {
	body := b.body()
	if len(b.game.Fruit) == 0 {
		return nil
	}
	desperate := b.stalled > foragerPatience
	if route := b.router.find(body, b.game.Fruit[0].Cell); route != nil && (desperate || b.wayToTail(route) > 0) {
		b.stalled = 0
		return route
	}
	b.stalled++
	var best []snake.Cell
	longest := -1
	for _, d := range snake.Directions() {
		step := []snake.Cell{body[0].Next(d)}
		if !b.game.Rules.Board.Contains(step[0]) || slices.Contains(body[:len(body)-1], step[0]) {
			continue
		}
		if way := b.wayToTail(step); way > longest {
			best, longest = step, way
		}
	}
	return best
}

// wayToTail returns how far the head will be from the tail after following route, or 0 if it will be cut off.
func (b *forager) wayToTail(route []snake.Cell) int {
	length := len(b.body())
	if route[0] == b.game.Fruit[0].Cell {
		length++
	}
	body := slices.Concat(route, b.body())[:length]
	return len(b.router.find(body, body[length-1]))
}
