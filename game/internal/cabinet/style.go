package cabinet

import (
	"math"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/deeds"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

// Timing is how frames are keeping up with ticks.
type Timing struct {
	Rate     float64 // frames a second
	Lead     float64 // the share of the next tick that has passed, on a display out of step with the ticks
	Strained bool    // frames have been running late
}

// hastyTicks is when the window has been shown.
const hastyTicks = 3

// Style returns how a game is to be drawn in this frame, when it is this share of the way to its next tick.
func (cab *Cabinet) Style(lead float64) view.Style {
	s := cab.Data.Settings()
	worn := func(kind deeds.Kind, number int) int {
		if number > 1 && cab.Data.Unlocked(deeds.Prizes(kind)[number-1]) {
			return number
		}
		return 1
	}
	return view.Style{
		Wardrobe: store.Wardrobe{Paint: worn(deeds.Paint, s.Paint), Snake: worn(deeds.Snake, s.Snake), Fruit: worn(deeds.Fruit, s.Fruit)},
		Look:     s.Look, Aids: s.Aids, Radio: s.Radio, Lead: lead, Hasty: cab.Clock <= hastyTicks,
		Plain: s.Quality == store.LowQuality || s.Quality == store.AutoQuality && cab.Timing.Strained,
	}
}

// Hear plays the sounds of a tick's events, on a field of some width.
func (cab *Cabinet) Hear(events sim.Events, width int) {
	if events.Has(sim.Radioed) && !cab.Data.Settings().Radio {
		events = slices.DeleteFunc(slices.Clone(events), func(e sim.Event) bool { return e.Kind == sim.Radioed })
	}
	cab.Speaker.Hear(events, width)
}

func (cab *Cabinet) drawFrameRate(c gfx.Canvas) {
	if cab.Data.Settings().FrameRate {
		plate := gfx.R(0, c.Bounds().H-28, 92, 28)
		if ui.Phone(c.Bounds()) {
			plate = gfx.R(c.Bounds().W-84, 0, 84, 22)
		}
		c.Fill(plate, ui.Night.Alpha(.8))
		c.Text(lang.FramesASecond.With(lang.Int(math.Round(cab.Timing.Rate))), plate.Centre(), ui.Strong(18).Aligned(gfx.Centre))
	}
}
