package scene

import (
	"context"
	"fmt"

	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/draft"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
)

// timing is the bot's run of a level, for its star times.
type timing struct {
	errand[int]
	level  *snake.Level
	cancel context.CancelFunc
}

func (t *timing) stop() {
	if t.busy() {
		t.cancel()
		*t = timing{}
	}
}

func (e *editor) starsTerm() term {
	level := e.draft.Level()
	t := term{label: "Set star times", about: "A bot plays the level, and its time sets those for three stars and for two."}
	if e.timing.busy() {
		t.label, t.value = "Star times", "Playing…"
	} else if level.ThreeStars > 0 {
		t.label, t.value = "Star times", fmt.Sprintf("%s / %s", ui.Clock(level.ThreeStars*sim.TicksPerSecond), ui.Clock(level.TwoStars*sim.TicksPerSecond))
	}
	t.open = func() {
		if e.timing.stop(); e.playable() {
			ctx, cancel := context.WithCancel(context.Background())
			e.timing.level, e.timing.cancel = level, cancel
			e.timing.start(func() int { return draft.Pace(ctx, level) })
		}
	}
	return t
}

func (e *editor) collectTiming() {
	if e.timing.busy() && e.timing.level != e.draft.Level() {
		e.timing.stop()
	}
	pace, ready := e.timing.collect()
	if !ready {
		return
	}
	if e.timing.cancel(); pace == 0 {
		e.say("The bot could not finish this level, so the star times are as they were.", false)
		return
	}
	e.draft.SetStars(pace)
	e.cab.cue(sound.Confirm)
	e.say(fmt.Sprintf("The bot won in %s, and the star times are set from that.", ui.Clock(pace)), true)
}
