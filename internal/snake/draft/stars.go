package draft

import (
	"context"

	"eaglesnake/internal/modes"
	"eaglesnake/internal/run"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// How much longer than the bot a player may take, in percent.
const (
	threeStarSlack = 12
	twoStarSlack   = 45
)

// Pace has the skilled bot play a playable level, and returns the ticks that it took to win.
// It returns 0 if the bot loses, is still at it after half an hour of play, or is called off.
func Pace(ctx context.Context, level *snake.Level) (ticks int) {
	const patience = 30 * 60 * sim.TicksPerSecond
	spec := modes.SnakeGarden.Spec(1)
	spec.Options.Level = modes.LevelOf(level)
	live := run.Start(spec, modes.Skilled)
	player, err := spec.Mode.NewBot(modes.Skilled, live.Game())
	if err != nil {
		panic(err) // every snake game has that bot
	}
	for tick := 0; tick < patience && !live.Over() && ctx.Err() == nil; tick++ {
		live.Step(player.Next(), nil)
	}
	if status := live.Game().Status(); status.Outcome == sim.Won {
		return status.Ticks
	}
	return 0
}

// StarTimes returns the whole seconds, rounded up, for three stars and for two that follow from the bot's pace.
func StarTimes(pace int) (three, two int) {
	seconds := func(slack int) int {
		const unit = 100 * sim.TicksPerSecond
		return (pace*(100+slack) + unit - 1) / unit
	}
	return seconds(threeStarSlack), seconds(twoStarSlack)
}

// SetStars gives the level its StarTimes.
func (d *Draft) SetStars(pace int) {
	d.Edit(func(level *snake.Level) { level.ThreeStars, level.TwoStars = StarTimes(pace) })
}
