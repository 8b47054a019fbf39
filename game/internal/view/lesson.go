package view

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

// LessonWidth and LessonHeight are the proportions of a lesson, and the units that its gauge is drawn in.
const (
	LessonWidth  = 572
	LessonHeight = 412
)

// Script is a short game that shows one rule. The real rules play it, so it cannot show what they would not do.
type Script interface{ stage(art *gfx.Library) act }

// act is a script and the picture of it.
type act interface {
	// begin starts it afresh, and returns how many ticks it lasts.
	begin() (ticks int)
	step(tick int, events *sim.Events)
	draw(c gfx.Canvas, style Style)
}

// Lesson plays a script over and over.
type Lesson struct {
	act        act
	tick, last int
	events     sim.Events
}

// NewLesson returns a lesson at its start.
func NewLesson(art *gfx.Library, script Script) *Lesson {
	l := &Lesson{act: script.stage(art)}
	l.last = l.act.begin()
	return l
}

// Update moves the lesson on a tick.
func (l *Lesson) Update() {
	if l.tick == l.last {
		l.tick, l.last = 0, l.act.begin()
	}
	l.events = l.events[:0]
	l.act.step(l.tick, &l.events)
	l.tick++
}

// Draw fills a box of a lesson's proportions. One showing gives way to the next through the dark.
func (l *Lesson) Draw(c gfx.Canvas, box gfx.Rect, style Style) {
	const fadeTicks = 10
	c, style.Look = c.Window(box, LessonWidth), store.Modern
	l.act.draw(c, style)
	if fromEnd := min(l.tick, l.last-l.tick); fromEnd < fadeTicks {
		c.Fill(c.Bounds(), ui.Night.Alpha(gfx.Ramp(float64(fromEnd), fadeTicks, 0)))
	}
}

// drawGaugePlate draws a plate in a lesson's bottom-left corner, and returns the room on it.
func drawGaugePlate(c gfx.Canvas) gfx.Rect {
	plate := gfx.R(12, LessonHeight-68, 190, 56)
	shape := ui.Chamfer(plate, 10)
	c.Polygon(shape, ui.Night, ui.Navy)
	c.Outline(shape, 1.5, ui.Steel)
	return gfx.Around(plate.Centre(), plate.W-28, plate.H-14)
}

// drawChainGauge shows a chain, its multiplier, and the share of its time that is left.
func drawChainGauge(c gfx.Canvas, r gfx.Rect, chain, multiplier int, left float64) {
	c.Text(ui.Number(chain), r.At(0, .36), ui.Strong(32).In(ui.Gold))
	c.Text("×"+ui.Number(multiplier), r.At(1, .36), ui.Strong(32).Aligned(gfx.Right))
	ui.Bar(c, gfx.R(r.X, r.Bottom()-7, r.W, 6), left, ui.Cream, ui.Gold)
}
