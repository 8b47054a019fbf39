package editor

import (
	"context"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
)

// timing is the bot's run of a level, for its star times.
type timing struct {
	cabinet.Task[int]
	level  *snake.Level
	cancel context.CancelFunc
}

func (t *timing) stop() {
	if t.Busy() {
		t.cancel()
		*t = timing{}
	}
}

func (e *editor) starsProperty() property {
	level := e.draft.Level()
	if level.Task == snake.Puzzle {
		return e.parProperty()
	}
	t := property{label: lang.SetStarTimes, about: lang.AboutStarTimes}
	if e.timing.Busy() {
		t.label, t.value = lang.StarTimes, lang.BotIsPlaying
	} else if level.ThreeStars > 0 {
		t.label, t.value = lang.StarTimes, ui.Figures("%s / %s", ui.Clock(level.ThreeStars*sim.TicksPerSecond), ui.Clock(level.TwoStars*sim.TicksPerSecond))
	}
	t.open = func() {
		e.timing.stop()
		if e.playable() {
			ctx, cancel := context.WithCancel(context.Background())
			e.timing.level, e.timing.cancel = level, cancel
			e.timing.Start(func() int { return draft.Pace(platform.Polite(ctx), level) })
		}
	}
	return t
}

func (e *editor) collectTiming() {
	if e.timing.Busy() && e.timing.level != e.draft.Level() {
		e.timing.stop()
	}
	pace, ready := e.timing.Collect()
	if !ready {
		return
	}
	e.timing.cancel()
	if pace == 0 {
		e.say(lang.BotFailed, false)
		return
	}
	e.draft.SetStars(pace)
	e.cab.Cue(sound.Confirm)
	e.say(lang.BotWon.With(ui.Clock(pace)), true)
}
