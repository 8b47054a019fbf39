package scene

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/store"
)

// Timing is how frames are keeping up with ticks.
type Timing struct {
	Rate     float64 // frames a second
	Lead     float64 // the share of the next tick that has passed, on a display faster than the ticks
	Strained bool    // frames have been running late
}

// look returns how a game is to be drawn in this frame.
func (cab *Cabinet) look() view.Style {
	s := cab.data.Settings()
	return view.Style{
		Look: s.Look, Aids: s.Aids, Lead: cab.lead(),
		Plain: s.Quality == store.LowQuality || s.Quality == store.AutoQuality && cab.timing.Strained,
	}
}

// lead returns how far the game on the screen is towards its next tick. It makes slow motion smooth too.
func (cab *Cabinet) lead() float64 {
	towards := func(owed, pace speed) float64 {
		if pace > normal {
			return 0
		}
		return (float64(owed) + cab.timing.Lead*float64(pace)) / float64(normal)
	}
	switch s := cab.scene.(type) {
	case *play:
		if s.countdown == 0 && s.ended == nil && !s.rewinding && !s.waiting() {
			return towards(s.owed, s.pace())
		}
	case *viewer:
		if !s.paused && !s.scrubbing && !s.atEnd() {
			return towards(s.owed, s.speed)
		}
	case *demo:
		return cab.timing.Lead
	}
	return 0
}

func (cab *Cabinet) drawFrameRate(c gfx.Canvas) {
	if cab.data.Settings().FrameRate {
		plate := gfx.R(0, c.Bounds().H-28, 92, 28)
		c.Fill(plate, ui.Night.Alpha(.8))
		c.Text(lang.FramesASecond.With(lang.Int(math.Round(cab.timing.Rate))), plate.Centre(), ui.Strong(18).Aligned(gfx.Centre))
	}
}
