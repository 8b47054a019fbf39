package modes

import (
	"fmt"

	"eaglesnake/internal/input"
	koreabot "eaglesnake/internal/korea/bot"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	snakebot "eaglesnake/internal/snake/bot"
	"eaglesnake/internal/snake/bot/forager"
	"eaglesnake/internal/snake/puzzle"
)

// BotName says which bot.
type BotName string

// The bots.
const (
	Idle     BotName = "idle" // presses nothing, in any mode
	Beginner BotName = "beginner"
	Novice   BotName = "novice"
	Careful  BotName = "careful"
	Clumsy   BotName = "clumsy"
	Skilled  BotName = "skilled"
	Ace      BotName = "ace"
	Easy             = BotName(snake.Easy) // the snake's rivals
	Normal           = BotName(snake.Normal)
	Hard             = BotName(snake.Hard)
	Solver   BotName = "solver"
)

// entrant is a bot that plays a mode.
type entrant struct {
	name BotName
	seat func(sim.Game) (sim.Bot, error)
}

// NewBot returns the named bot, seated at a game of the mode.
func (m Mode) NewBot(name BotName, game sim.Game) (sim.Bot, error) {
	if name == Idle {
		return idle{}, nil
	}
	known := string(Idle)
	for _, bot := range m.row().bots {
		if bot.name == name {
			return bot.seat(game)
		}
		known += ", " + string(bot.name)
	}
	return nil, fmt.Errorf("unknown bot %q; this mode's bots are %s", name, known)
}

type idle struct{}

func (idle) Next() input.Frame { return input.Frame{} }

// enter is for a bot that can play any game of its kind.
func enter[G sim.Game](name BotName, seat func(G) sim.Bot) entrant {
	return entrant{name, func(game sim.Game) (sim.Bot, error) { return seat(game.(G)), nil }}
}

func pilots() []entrant {
	return []entrant{
		enter(Beginner, koreabot.Beginner), enter(Novice, koreabot.Novice), enter(Careful, koreabot.Careful),
		enter(Skilled, koreabot.Skilled), enter(Ace, koreabot.Ace),
	}
}

func gunners() []entrant { return []entrant{enter(Skilled, koreabot.Gunner)} }

func foragers() (all []entrant) {
	add := func(name BotName, temper forager.Temper) {
		all = append(all, enter(name, func(game *snake.Game) sim.Bot { return snakebot.StandIn(game, temper) }))
	}
	for _, seat := range snake.BotSeats() {
		add(BotName(seat), forager.Rival(seat))
	}
	add(Clumsy, forager.Clumsy())
	add(Skilled, forager.Skilled())
	return all
}

func solver() entrant {
	return entrant{Solver, func(game sim.Game) (sim.Bot, error) { return snakebot.Solver(game.(*snake.Game)) }}
}

// puzzlers has the solver under a second name, since skilled is every mode's default.
func puzzlers() []entrant {
	seat := func(game *puzzle.Game) sim.Bot { return puzzle.NewSolver(game) }
	return []entrant{enter(Skilled, seat), enter(Solver, seat)}
}
