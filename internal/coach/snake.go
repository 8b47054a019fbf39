package coach

import (
	"eaglesnake/internal/input"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/bot"
	"eaglesnake/internal/snake/bot/forager"
)

// slither returns the input of a good player who takes over a snake, or nil if they die too. Rivals think afresh, and other people do as they did.
func slither(start *snake.Game, seat int, m Mishap) (frames []input.Frame) {
	if !start.Snakes[seat].Alive() {
		return nil
	}
	game := start.Clone().(*snake.Game)
	player, rivals := forager.New(game, seat, forager.Skilled()), bot.NewRivals(game)
	rested := 0 // ticks since the last turn, or since the player's own input ended
	for game.Status().Ticks < m.Tick+beyond && !settled(game) {
		var frame input.Frame
		if tick := game.Status().Ticks + 1; tick <= m.Tape.Len() {
			frame = m.Tape.At(tick)
		}
		rested++
		frame[seat] = input.Player{}
		if turn := player.Next(); turn.Pressed != 0 && rested >= Hold {
			frame[seat], rested = turn, 0
		}
		frames = append(frames, rivals.Join(frame))
		game.Step(frames[len(frames)-1], nil)
		if !game.Snakes[seat].Alive() {
			return nil
		}
	}
	return frames
}
