package game

import (
	"time"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/internal/sim"
)

const tickLength = time.Second / sim.TicksPerSecond

// pacer works out from the times of ticks and frames how a frame should be drawn.
type pacer struct {
	due time.Time // when the last tick would have run, on a steady clock

	since         time.Time // the start of the sample being taken
	ticks, frames int       // in it
	sinceFrame    int       // ticks
	rate          float64   // frames a second, in the last sample
	uneven        bool      // some frames have more ticks than others

	strained   bool
	slowRate   float64 // the rate that led to the strain, until lowering the effects has been judged
	settled    bool    // lowering them did not help: the display is simply slow
	lateStreak int
}

func (p *pacer) tick(now time.Time) {
	p.ticks++
	p.sinceFrame++
	// Ticks run when a frame lets them, up to a frame late. The steady clock moves only when it is shown to be wrong.
	p.due = p.due.Add(tickLength)
	if p.due.After(now) || now.Sub(p.due) > 2*tickLength {
		p.due = now
	}
}

// rest notes a frame that was not drawn, which says nothing of the frame rate.
func (p *pacer) rest() { p.since = time.Time{} }

func (p *pacer) frame(now time.Time) cabinet.Timing {
	const mostCatchUp = 5 // ticks in a frame; any more was a stall, which says nothing of the frame rate
	if p.sinceFrame > mostCatchUp || p.since.IsZero() {
		p.since, p.ticks, p.frames = now, 0, -1
	}
	p.sinceFrame = 0
	p.frames++
	if now.Sub(p.since) >= time.Second {
		p.judge(float64(p.frames)/now.Sub(p.since).Seconds(), uneven(p.ticks, p.frames))
		p.since, p.ticks, p.frames = now, 0, 0
	}
	timing := cabinet.Timing{Rate: p.rate, Strained: p.strained}
	if p.uneven {
		if now.Sub(p.due) > tickLength { // or the next tick would have run
			p.due = now.Add(-tickLength)
		}
		timing.Lead = float64(now.Sub(p.due)) / float64(tickLength)
	}
	return timing
}

// uneven reports whether a display is out of step with the ticks. It draws the line at 65 and 55 Hz, where no monitor is, and gives up below 45.
func uneven(ticks, frames int) bool {
	return 12*frames > 13*ticks || 12*frames < 11*ticks && 4*frames > 3*ticks
}

// judge takes in a second's frame rate. Three slow ones running are a strain, unless fewer effects make no difference.
func (p *pacer) judge(rate float64, uneven bool) {
	const slow, patience = 40, 3
	p.rate, p.uneven = rate, uneven
	p.lateStreak++
	if rate >= slow {
		p.lateStreak = 0
	}
	switch {
	case p.slowRate > 0:
		p.settled = rate < p.slowRate*1.03 && rate > 28 && rate < 32
		p.strained, p.slowRate = !p.settled, 0
	case p.lateStreak >= patience && !p.strained && !p.settled:
		p.strained, p.slowRate = true, rate
	}
}
