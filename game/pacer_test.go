package game

import (
	"math"
	"testing"
	"time"

	"eaglesnake/game/internal/cabinet"
)

// pace runs a pacer for ten seconds as the engine would: before each frame, the ticks that have come due.
func pace(rate func(cabinet.Timing) float64, each func(at time.Duration, ticks int, t cabinet.Timing)) (last cabinet.Timing) {
	var p pacer
	start, ticks := time.Unix(0, 0), 0
	for at := time.Duration(0); at < 10*time.Second; at += time.Duration(float64(time.Second) / rate(last)) {
		for ; time.Duration(ticks)*tickLength <= at; ticks++ {
			p.tick(start.Add(at))
		}
		last = p.frame(start.Add(at))
		each(at, ticks, last)
	}
	return last
}

func TestMotionIsEvenOnEveryDisplayAndUntouchedOnThoseInStep(t *testing.T) {
	for _, hertz := range []float64{30, 50, 59.94, 60, 72, 74.97, 75, 90, 100, 120, 144, 165, 240} {
		before, inStep := 0.0, hertz == 30 || math.Round(hertz) == 60
		pace(func(cabinet.Timing) float64 { return hertz }, func(at time.Duration, ticks int, timing cabinet.Timing) {
			shown := float64(ticks) + timing.Lead
			if inStep && timing.Lead != 0 || !inStep && at > 2*time.Second && math.Abs(shown-before-60/hertz) > .03 {
				t.Fatalf("%v Hz, at %v: a frame moved %.3f ticks, with a lead of %.3f", hertz, at, shown-before, timing.Lead)
			}
			before = shown
		})
	}
}

func TestEffectsAreLoweredOnlyWhenFramesRunLate(t *testing.T) {
	for name, c := range map[string]struct {
		high, low float64
		want      bool
	}{"a fast machine": {60, 60, false}, "a slow one": {33, 45, true}, "a very slow one": {15, 15, true}, "a 30 Hz display": {30, 30, false}} {
		rate := func(t cabinet.Timing) float64 {
			if t.Strained {
				return c.low
			}
			return c.high
		}
		if got := pace(rate, func(time.Duration, int, cabinet.Timing) {}); got.Strained != c.want || math.Abs(got.Rate-rate(got)) > 1 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
