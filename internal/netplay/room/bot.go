package room

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
)

// Bot returns what plays this end's seat with a bot, for Play. The end should have no Delay, since a bot acts at the last moment.
func (m *Match) Bot(name modes.BotName) (func() input.Frame, error) {
	// A bot watches one game for good, and the one that is shown is new at every tick.
	watched := m.Shown().Clone()
	bot, err := m.terms.Game.Mode.NewBot(name, watched)
	return func() input.Frame {
		switch now := m.Foreseen(m.Seats[0]).(type) {
		case *shooter.Game:
			*watched.(*shooter.Game) = *now
		case *snake.Game:
			game := watched.(*snake.Game)
			now.Snakes = append(game.Snakes[:0], now.Snakes...)
			*game = *now
		}
		return input.Frame{bot.Next()[m.Seats[0]]}
	}, err
}

// GoOnAlone lets a game that somebody has left go on, if no person is there to choose.
func (m *Match) GoOnAlone() {
	if m.Paused != nil && m.Paused.Gone && !slices.ContainsFunc(m.room.Members, func(member *Member) bool { return member.Bot == "" && m.has(member.Number) }) {
		m.Paused.Gone = false
		m.Pause(false)
	}
}
