package scene

import (
	"context"

	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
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
	t := term{label: lang.SetStarTimes, about: lang.AboutStarTimes}
	if e.timing.busy() {
		t.label, t.value = lang.StarTimes, lang.BotIsPlaying
	} else if level.ThreeStars > 0 {
		t.label, t.value = lang.StarTimes, ui.Figures("%s / %s", ui.Clock(level.ThreeStars*sim.TicksPerSecond), ui.Clock(level.TwoStars*sim.TicksPerSecond))
	}
	t.open = func() {
		e.timing.stop()
		if e.playable() {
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
	e.timing.cancel()
	if pace == 0 {
		e.say(lang.BotFailed, false)
		return
	}
	e.draft.SetStars(pace)
	e.cab.cue(sound.Confirm)
	e.say(lang.BotWon.With(ui.Clock(pace)), true)
}
