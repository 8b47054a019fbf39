package settings

import (
	"math"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/sim"
)

// changeLine is the height of one change in a query.
const changeLine = 58

// controlsLayout is where the Controls screen's parts go on a page.
type controlsLayout struct {
	tabs, table, side       gfx.Rect
	options, stick, buttons gfx.Rect
	pitch                   float64 // of the table's lines
	across                  int     // tabs in a row, if they need two that end at tabs
}

func layOutControls(page ui.Page) controlsLayout {
	if page.Phone {
		return controlsLayout{
			tabs: page.Band(80, 56), table: gfx.R(-8, 4, 496, 880), side: gfx.R(4, 892, 472, 700), pitch: 67, across: 3,
			options: page.Band(904, 6*64), stick: page.Band(1290, 220), buttons: page.Band(1522, 58),
		}
	}
	if page.Wide {
		return controlsLayout{
			tabs: gfx.R(70, 146, 880, 54), table: gfx.R(50, 128, 920, 804), side: gfx.R(994, 128, 496, 804), pitch: 67,
			options: gfx.R(1018, 152, 448, 6*64), stick: gfx.R(1018, 550, 448, 280), buttons: gfx.R(1018, 850, 448, 58),
		}
	}
	return controlsLayout{
		tabs: gfx.R(44, 24, 712, 52), table: gfx.R(24, 12, 752, 576), side: gfx.R(24, 598, 752, 346), pitch: 45.5,
		options: gfx.R(44, 616, 430, 6*53), stick: gfx.R(490, 616, 266, 254), buttons: gfx.R(490, 881, 266, 45),
	}
}

func (l controlsLayout) tab(owner controls.Owner) gfx.Rect {
	if l.across == 0 {
		return ui.Grid(l.tabs, int(controls.Everyone)+1, 10, int(owner))
	}
	return ui.Grid(gfx.R(l.tabs.X, l.tabs.Y-l.tabs.H-8, l.tabs.W, l.tabs.H), l.across, 8, int(owner))
}

func (l controlsLayout) option(line int) gfx.Rect {
	pitch := l.options.H / 6
	return gfx.R(l.options.X, l.options.Y+pitch*float64(line), l.options.W, pitch-8)
}

func (l controlsLayout) line(n int) gfx.Rect {
	return gfx.R(l.table.X+20, l.tabs.Bottom()+50+l.pitch*float64(n), l.table.W-40, l.pitch)
}

// cell leaves a wider gap between devices than between the two places of one.
func (l controlsLayout) cell(line, column int) gfx.Rect {
	const gap, deviceGap = 6, 16
	r := l.line(line)
	width := (r.W*.79 - 2*deviceGap + gap) / cellColumns
	return gfx.R(r.X+r.W*.21+width*float64(column)+deviceGap*float64(column/2), r.Y+r.H*.08, width-gap, r.H*.84)
}

func (s *controlsScreen) Draw(c gfx.Canvas) {
	page, screen := s.cab.Page(), c
	layout, entries := layOutControls(page), s.entries()
	s.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	if page.Wide {
		c.Text(lang.Controls, page.At(.5, .066), ui.Heading(64))
	}
	focused, asking := entries[min(s.menu.Focus, len(entries)-1)], s.capture != nil || s.query != nil
	if !asking || !page.Phone {
		s.drawTable(c, layout, focused)
		ui.Card(c, layout.side, nil)
		stick := layout.stick
		if page.Wide { // it takes the room that the options leave
			stick.Y = layout.option(len(s.options())).Y + 14
			stick.H = layout.stick.Bottom() - stick.Y
		}
		s.drawStick(c, stick)
		s.menu.Draw(c, choicesOf(entries))
	}
	if !asking {
		ui.HintRow(c, page.Foot(), s.hints(focused)...)
		return
	}
	screen.Fill(screen.Bounds(), ui.Night.Alpha(.88))
	if s.capture != nil {
		s.drawCapture(c)
	} else {
		s.drawQuery(c)
	}
}

func (s *controlsScreen) hints(focused entry) []ui.Hint {
	erase, tabs := s.cab.Hint(lang.Clear, device.Erase), s.cab.Hint(lang.Player, device.LastTool, device.NextTool)
	if s.cab.Hardware.Used == controls.Mouse {
		erase.Keys, tabs.Void = []ui.Key{ui.MouseRight}, true
	}
	erase.Void = focused.cell == nil
	return s.cab.MenuHints(lang.Back, erase, tabs)
}

func (s *controlsScreen) drawTable(c gfx.Canvas, layout controlsLayout, focused entry) {
	ui.Card(c, layout.table, nil)
	c.Fill(gfx.R(layout.tabs.X, layout.tabs.Bottom(), layout.tabs.W, 2), ui.Bronze)
	for i, name := range [...]lang.Phrase{lang.Keyboard, lang.Pad, lang.Mouse} {
		first, last := layout.cell(0, 2*i), layout.cell(0, min(2*i+1, cellColumns-1))
		if controls.Device(i) != controls.Mouse || s.owner == 0 || s.owner == controls.Everyone {
			c.Text(name, gfx.V((first.X+last.Right())/2, layout.tabs.Bottom()+29), ui.Label().Aligned(gfx.Centre).Within(last.Right()-first.X))
		}
	}
	for i, action := range s.owner.Actions() {
		line, font := layout.line(i), ui.Strong(min(25, layout.pitch*.47, layout.table.W/27))
		if i%2 == 0 {
			c.Fill(line.Inset(-.5), ui.Slate.Alpha(.22))
		}
		if focused.cell != nil && focused.cell.Action == action {
			font = font.In(ui.Gold)
		}
		c.Text(present.ActionName(action), line.At(0, .5).Plus(12, 0), font.Within(line.W*.21-14))
	}
	foot := gfx.R(layout.line(9).X, layout.line(9).Y+6, layout.line(9).W, 0)
	foot.H = layout.table.Bottom() - foot.Y
	if s.cab.Page().Phone {
		ui.Paragraph(c, focused.about, foot, ui.Body(18).Aligned(gfx.Centre))
		return
	}
	c.Text(focused.about, foot.Centre().Plus(0, -2), ui.Body(21).Aligned(gfx.Centre).Within(foot.W))
}

func (s *controlsScreen) drawCell(c gfx.Canvas, box gfx.Rect, at cell, focused bool) {
	shape, scheme := ui.Chamfer(c.Snap(box), 8), s.cab.Data.Controls()
	if focused {
		c.Halo(shape, 9, ui.Gold.Alpha(.5))
	}
	c.Polygon(shape, 0x070d18ff, 0x0c1626ff)
	c.Outline(shape, 1.2, ui.Slate)
	if focused {
		ui.Highlight(c, box)
		c.Outline(shape, 2.6, ui.Gold)
	}
	s.drawControl(c, gfx.Around(box.Centre(), box.W-12, min(40, box.H-7)), at.Binding, scheme.Bound(at.Binding)[at.place])
}

func (s *controlsScreen) drawControl(c gfx.Canvas, box gfx.Rect, b controls.Binding, control controls.Control) {
	if control == "" {
		c.Fill(gfx.Around(box.Centre(), 14, 2), ui.Steel)
		return
	}
	ui.Glyph(c, box, s.cab.Prompts().Key(b.Device, control, b.Owner))
}

// drawStick shows where the stick is now, over its dead zone.
func (s *controlsScreen) drawStick(c gfx.Canvas, box gfx.Rect) {
	owner := s.owner
	if owner == controls.Everyone {
		owner = s.cab.Hardware.Holder
	}
	pad, zone := s.cab.Hardware.Pads[owner], float64(s.cab.Data.Controls().DeadZone)/100
	radius := min(box.H-56, box.W*.8) / 2
	centre, name := box.Centre().Plus(0, -20), lang.Text(lang.Plain(pad.Name))
	if !pad.Plugged {
		name = lang.NoPad
	}
	c.Text(name, box.At(.5, 1).Plus(0, -18), ui.Body(19).Aligned(gfx.Centre).Within(box.W))
	if !pad.Plugged {
		c = c.Fade(.5)
	}
	c.Polygon(gfx.Circle(centre, radius), 0x24405fff, 0x162a45ff)
	c.Outline(gfx.Circle(centre, radius), 2, ui.Steel)
	for eighth := range 8 {
		angle := float64(eighth) * math.Pi / 4
		c.Line([]gfx.Vec{centre.Add(gfx.Polar(radius*(.84+.07*float64(eighth%2)), angle)), centre.Add(gfx.Polar(radius, angle))}, 1.6, ui.Steel)
	}
	c.Polygon(gfx.Circle(centre, radius*zone), ui.Night, ui.Night)
	c.Outline(gfx.Circle(centre, radius*zone), 1.8, ui.Bronze)
	tip := centre.Add(pad.Stick.Unit().Mul(radius * min(1, pad.Stick.Len())))
	if pad.Stick.Len() <= zone {
		c.Outline(gfx.Circle(tip, 8), 2.4, ui.Paper)
		return
	}
	c.Line([]gfx.Vec{centre, tip}, 3, ui.Gold.Alpha(.6))
	c.Halo(gfx.Circle(tip, 11), 12, ui.Gold.Alpha(.6))
	c.Polygon(gfx.Circle(tip, 11), ui.Cream, ui.Gold)
}

func (s *controlsScreen) drawCapture(c gfx.Canvas) {
	wait, card := s.capture, s.cab.Page().Dialog(660, 380)
	ui.Card(c, card, nil)
	c.Text(bindingName(wait.Binding), card.At(.5, 0).Plus(0, 52), ui.Strong(26).Aligned(gfx.Centre).Within(card.W-60))
	asked := [...]lang.Phrase{lang.PressAKey, lang.PressAButton, lang.ClickOrScroll}[wait.Device]
	c.Text(asked, card.At(.5, 0).Plus(0, 112), ui.Beckoning(min(42, card.W/17), s.cab.Clock).Within(card.W-60))
	dial := card.At(.5, 0).Plus(0, 204)
	c.Outline(gfx.Circle(dial, 38), 5, ui.Slate)
	c.Line(gfx.Arc(dial, 38, -math.Pi/2, (2*float64(wait.left)/captureTicks-.5)*math.Pi), 5, ui.Gold)
	c.Text(lang.Int((wait.left-1)/sim.TicksPerSecond+1), dial, ui.Strong(38).Aligned(gfx.Centre))
	note, font := lang.WaitToKeep, ui.Body(21).Aligned(gfx.Centre)
	if wait.refused {
		note, font = lang.NeedsSpareControl, font.In(ui.Gold)
	}
	ui.Paragraph(c, note, gfx.R(card.X+36, card.Y+272, card.W-72, 0), font)
}

func (s *controlsScreen) drawQuery(c gfx.Canvas) {
	q, card := s.query, s.queryCard()
	ui.Card(c, card, nil)
	c.Text(q.heading, card.At(.5, 0).Plus(0, 62), s.cab.Page().Heading(42).Within(card.W-60))
	ui.Paragraph(c, q.text, gfx.R(card.X+36, card.Y+110, card.W-72, 0), ui.Body(22).Aligned(gfx.Centre))
	for i, change := range q.changes {
		line := gfx.R(card.X+36, card.Bottom()-114-changeLine*float64(len(q.changes)-i), card.W-72, changeLine-6)
		c.Fill(line, ui.Slate.Alpha(.3))
		if s.cab.Page().Phone {
			line.X, line.W = card.X+8, card.W-8
		}
		c.Text(bindingName(change.Binding), line.At(0, .5).Plus(16, 0), ui.Strong(min(23, line.W/26)).Within(line.W-294))
		s.drawControl(c.Fade(.6), gfx.Around(line.At(1, .5).Plus(-220, 0), 110, 38), change.Binding, change.from)
		ui.Arrow(c, line.At(1, .5).Plus(-143, 0), 15, 0, ui.Gold)
		s.drawControl(c, gfx.Around(line.At(1, .5).Plus(-66, 0), 110, 38), change.Binding, change.to)
	}
	q.menu.Draw(c, s.answers())
	ui.HintRow(c, s.cab.Page().Under(card), s.cab.MenuHints(lang.Cancel)...)
}
