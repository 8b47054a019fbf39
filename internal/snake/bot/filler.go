package bot

import (
	"errors"
	"fmt"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/bot/solver"
)

// harmlessSwitches are those under which the solver is still sure to win.
const harmlessSwitches = snake.Wrapping | snake.Darkness | snake.Immortal

// filler has the solver play a game from its first step.
type filler struct {
	game    *snake.Game
	solver  *solver.Solver
	fruit   []snake.Cell
	decided int // the last step that the solver was asked about
	choice  snake.Direction
}

// Solver returns the bot that fills an empty board, or the reason that it cannot play this game.
func Solver(game *snake.Game) (sim.Bot, error) {
	switch rules := game.Rules; {
	case rules.Switch&^harmlessSwitches != 0:
		return nil, fmt.Errorf("the solver cannot play with %s; the switches it allows are %s", rules.Switch&^harmlessSwitches, harmlessSwitches)
	case game.Status().Steps > 0:
		return nil, errors.New("the solver cannot take over a game that has begun")
	}
	var body []snake.Cell
	for _, segment := range game.Snakes[0].Body {
		body = append(body, segment.Cell)
	}
	s, err := solver.New(game.Rules.Board, body)
	if err != nil {
		return nil, err
	}
	return &filler{game: game, solver: s}, nil
}

func (b *filler) Next() input.Frame {
	if !b.game.Due() || b.game.Status().Over() {
		return input.Frame{}
	}
	if step := b.game.Status().Steps + 1; step != b.decided {
		b.fruit = b.fruit[:0]
		for _, fruit := range b.game.Fruit {
			b.fruit = append(b.fruit, fruit.Cell)
		}
		b.decided, b.choice = step, b.solver.Next(b.fruit)
	}
	if b.choice == b.game.Snakes[0].NextHeading() {
		return input.Frame{}
	}
	return input.Frame{input.Player{}.Hold(b.choice.Button())}
}
