package rollback

import (
	"slices"

	"eaglesnake/internal/input"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/bot"
)

// guesses are the turns that snakes are expected to make, by tick.
type guesses map[int]*guess

type guess struct {
	turns [input.MaxPlayers]input.Buttons
	tries [input.MaxPlayers]int // at a turn that saves the snake
}

// predict plays from the confirmed game to the clock, but stops short of any tick that must not be shown unconfirmed.
func (m *Match) predict() {
	for until := m.clock; ; {
		game, fatal := m.playTo(until)
		if fatal == 0 {
			m.shown = game
			return
		}
		if !m.swerve(fatal) {
			until = fatal - 1
		}
	}
}

// playTo returns the game at a tick, or else the tick on the way that is fatal, whose events are then in scratch.
func (m *Match) playTo(until int) (game sim.Game, fatal int) {
	game = m.live.Game().Clone()
	m.herald.forgetPredictions()
	for tick := m.confirmed() + 1; tick <= until && !m.Over(); tick++ {
		m.scratch = m.scratch[:0]
		game.Step(m.frame(game, tick), &m.scratch)
		if game.Status().Over() || slices.ContainsFunc(m.scratch, grave) {
			return nil, tick
		}
		m.herald.predict(tick, m.scratch)
	}
	return game, 0
}

func grave(e sim.Event) bool {
	return e.Kind == sim.HeroKilled || e.Kind == sim.SnakeDied || e.Kind == sim.RivalDied || e.Kind == sim.RoundEnded || e.Kind == sim.SnakeWon
}

// frame returns a tick's input, as far as it is known. A person is taken to hold on to what they held, and press nothing new.
func (m *Match) frame(game sim.Game, tick int) (frame input.Frame) {
	expected := m.guesses.at(game, tick)
	for number, s := range m.seats {
		if i := tick - m.confirmed() - 1; i < len(s.queue) {
			frame[number] = s.queue[i]
			continue
		}
		frame[number] = s.last
		frame[number].Pressed = expected.turns[number]
	}
	return frame
}

// at asks rivals of its own what they would do, the first time that a tick comes. The confirmed game's may think otherwise.
func (g guesses) at(game sim.Game, tick int) *guess {
	if g[tick] == nil {
		g[tick] = new(guess)
		if match, ok := game.(*snake.Game); ok && match.Due() {
			for seat, rival := range bot.NewRivals(match).Join(input.Frame{}) {
				g[tick].turns[seat] = rival.Pressed
			}
		}
	}
	return g[tick]
}

// swerve supposes another turn for a snake that has just been guessed to its death, as its player will most likely have made one.
// It reports false if there is none left to try.
func (m *Match) swerve(tick int) bool {
	expected, ways := m.guesses[tick], snake.Directions()
	for _, e := range m.scratch {
		seat := int(e.Who)
		if e.Kind != sim.SnakeDied && e.Kind != sim.RivalDied || m.Known(seat) >= tick || e.Kind == sim.SnakeDied && !m.seats[seat].awaited {
			continue
		}
		if expected.tries[seat] < len(ways) {
			expected.turns[seat] = ways[expected.tries[seat]].Button()
			expected.tries[seat]++
			return true
		}
	}
	return false
}

// Foreseen returns the game as it will be once a seat's input so far has been used, for steering by.
func (m *Match) Foreseen(seat int) sim.Game {
	game := m.shown.Clone()
	for tick := game.Status().Ticks + 1; tick <= m.Known(seat); tick++ {
		game.Step(m.frame(game, tick), nil)
	}
	return game
}
