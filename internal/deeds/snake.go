package deeds

import (
	"math/bits"
	"slices"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

func crawls() []Deed {
	return []Deed{
		{"three-gardens", "Out of the Egg", "Win three garden levels.", won(modes.SnakeGarden, 3)},
		{"chain", "Second Helpings", "Chain twelve bites.",
			crawling(func(g *snake.Game, _ Moment) bool {
				return g.Snakes[0].Chain >= 12
			})},
		{"toad", "Moon Returned", "Beat the Moon Toad.", beaten(36)},
		{"ten-puzzles", "Thinker", "Solve ten puzzles.", won(modes.SnakePuzzle, 10)},
		{"saved", "By a Scale", "Be saved by a last-moment turn three times in one game.",
			crawling(func(_ *snake.Game, m Moment) bool {
				return m.Seen[sim.SnakeSaved] >= 3
			})},
		{"two-flies", "Two in One", "Catch two fireflies with one ring.",
			crawling(func(g *snake.Game, m Moment) bool {
				return g.Rules.Staple() == snake.Firefly && m.Now[sim.Ringed] >= 2
			})},
		{"hundred", "Long Story", "Grow to a hundred cells in free play.",
			crawling(func(g *snake.Game, m Moment) bool {
				return m.Mode == modes.SnakeFree && g.Status().Length >= 100
			})},
		{"hard-bot", "Giant Killer", "Win a match against a hard bot.",
			crawling(func(g *snake.Game, m Moment) bool {
				return m.Mode == modes.SnakeVersus && g.Status().Outcome == sim.Won && !g.Rules.Teams && slices.Contains(g.Rules.Seats, snake.Hard)
			})},
		{"party", "Full Table", "Play a match to its end with three or more people.",
			crawling(func(g *snake.Game, m Moment) bool {
				return g.Status().Over() && m.Options.Players() >= 3
			})},
		{"haunt", "Last Laugh", "See a rival die on a seedpod.",
			crawling(func(g *snake.Game, _ Moment) bool {
				return slices.ContainsFunc(g.Snakes[1:], func(s snake.Snake) bool { return s.Death.Cause == snake.Pricked })
			})},
		{"daily", "Fruit of the Day", "Eat twenty fruit in the daily game.",
			crawling(func(g *snake.Game, m Moment) bool {
				return m.Options.Daily && g.Snakes[0].Eaten >= 20
			})},
		{"switches", "Everything On", "Eat fifteen fruit in free play with five switches on.",
			crawling(func(g *snake.Game, m Moment) bool {
				on := m.Options.Free.Switches
				return !on.Has(snake.Immortal) && bits.OnesCount8(uint8(on)) >= 5 && g.Snakes[0].Eaten >= 15
			})},
		{"wild", "Blur", "Eat thirty fruit at free play's top speed.",
			crawling(func(g *snake.Game, m Moment) bool {
				return m.Options.Free.Speed == 5 && !m.Options.Free.Switches.Has(snake.Immortal) && g.Snakes[0].Eaten >= 30
			})},
		{"full", "No Room Left", "Fill a board. The smallest will do.", finished(modes.SnakeFree)},
		{"uncut", "In One Piece", "Beat a boss without being cut.",
			crawling(func(g *snake.Game, m Moment) bool {
				return m.Whole && g.Rules.Task.Boss() && g.Status().Outcome == sim.Won && m.Seen[sim.SnakeCut] == 0
			})},
		{"own-level", "Gardener", "Win a level that is not one of the game's own.",
			crawling(func(g *snake.Game, m Moment) bool {
				return m.Mode == modes.SnakeGarden && g.Status().Outcome == sim.Won && gardens.Number(g.Rules.Level) == 0
			})},
		{"twenty-pars", "Not One Move More", "Solve twenty puzzles at par, with no hint.", starred(modes.SnakePuzzle, 20)},
		{"twenty-stars", "Quick Eater", "Earn three stars on twenty garden levels.", starred(modes.SnakeGarden, 20)},
		{"eagle", "Wrong Game", "Bring down the Black Eagle.", beaten(60)},
		{"all-puzzles", "Nothing Left to Prove", "Solve all forty puzzles.", won(modes.SnakePuzzle, gardens.Puzzles)},
	}
}

func crawling(so func(*snake.Game, Moment) bool) proof {
	return proof{inPlay: func(m Moment) bool { g, ok := m.Game.(*snake.Game); return ok && so(g, m) }}
}

func beaten(level int) proof {
	return proof{inBook: func(b Book) (have, want int) { return min(b.Stars(modes.SnakeGarden, level), 1), 1 }}
}
