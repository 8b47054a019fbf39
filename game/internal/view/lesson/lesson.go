// Package lesson plays the short games that illustrate How to play.
package lesson

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/store"
)

// Width and Height are the proportions of a lesson, and the units that its gauge is drawn in.
const (
	Width  = 572
	Height = 412
)

// Script is a short game that shows one rule. The real rules play it, so it cannot show what they would not do.
type Script interface{ Open(art *gfx.Library) Demo }

// Demo is a script and the picture of it.
type Demo interface {
	// Begin starts it afresh, and returns how many ticks it lasts.
	Begin() (ticks int)
	Step(tick int, events *sim.Events)
	Draw(c gfx.Canvas, style view.Style)
}

// Lesson plays a script over and over.
type Lesson struct {
	demo       Demo
	tick, last int
	events     sim.Events
}

// New returns a lesson at its start.
func New(art *gfx.Library, script Script) *Lesson {
	l := &Lesson{demo: script.Open(art)}
	l.last = l.demo.Begin()
	return l
}

// Update moves the lesson on a tick.
func (l *Lesson) Update() {
	if l.tick == l.last {
		l.tick, l.last = 0, l.demo.Begin()
	}
	l.events = l.events[:0]
	l.demo.Step(l.tick, &l.events)
	l.tick++
}

// Draw fills a box of a lesson's proportions. One showing gives way to the next through the dark.
func (l *Lesson) Draw(c gfx.Canvas, box gfx.Rect, style view.Style) {
	const fadeTicks = 10
	c, style.Look = c.Window(box, Width), store.Modern
	l.demo.Draw(c, style)
	if fromEnd := min(l.tick, l.last-l.tick); fromEnd < fadeTicks {
		c.Fill(c.Bounds(), ui.Night.Alpha(gfx.Ramp(float64(fromEnd), fadeTicks, 0)))
	}
}

// DrawGaugePlate draws a plate in a lesson's bottom-left corner, and returns the room on it.
func DrawGaugePlate(c gfx.Canvas) gfx.Rect {
	plate := gfx.R(12, Height-68, 190, 56)
	shape := ui.Chamfer(plate, 10)
	c.Polygon(shape, ui.Night, ui.Navy)
	c.Outline(shape, 1.5, ui.Steel)
	return gfx.Around(plate.Centre(), plate.W-28, plate.H-14)
}

// DrawChainGauge shows a chain, its multiplier, and the share of its time that is left.
func DrawChainGauge(c gfx.Canvas, r gfx.Rect, chain, multiplier int, left float64) {
	c.Text(ui.Number(chain), r.At(0, .36), ui.Strong(32).In(ui.Gold))
	c.Text("×"+ui.Number(multiplier), r.At(1, .36), ui.Strong(32).Aligned(gfx.Right))
	ui.Bar(c, gfx.R(r.X, r.Bottom()-7, r.W, 6), left, ui.Cream, ui.Gold)
}
