package scene

import (
	"cmp"
	"fmt"
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/draft"
	"eaglesnake/internal/snake"
)

func (e *editor) draw(screen gfx.Canvas) {
	page, layout := e.cab.page(), e.layout()
	e.cab.backdrop.draw(screen, gfx.Rect{})
	c := page.Canvas(screen)
	e.drawTitle(c, layout.title)
	e.drawTray(c, layout, page.Wide)
	if layout.terms != layout.board {
		e.drawBoard(c, layout.board)
	}
	if layout.terms.W > 0 {
		e.drawTerms(c, layout.terms)
	}
	e.drawStatus(c, layout.status)
	for i, choice := range e.choices() {
		choice.draw(c, e.zone == onTools && i == e.tools.focus)
	}
	if e.dialog == nil {
		ui.HintRow(c, page.Foot(), e.hints(page.Wide)...)
		return
	}
	screen.Fill(screen.Bounds(), ui.Night.Alpha(.8))
	e.dialog.draw(c)
}

func (e *editor) hints(wide bool) []ui.Hint {
	switch e.zone {
	case onTools:
		return menuHints("Board", ui.Hints("Settings", "Tab"))
	case onTerms:
		return []ui.Hint{ui.Hints("Choose", ui.KeyUp, ui.KeyDown), ui.Hints("Change", ui.KeyLeft, ui.KeyRight), ui.Hints("Select", "Enter"), ui.Hints("Board", "Tab")}
	}
	hints := []ui.Hint{ui.Hints("Paint", "Space"), ui.Hints("Erase", "Del"), ui.Hints("Brush", "Q", "E"), ui.Hints("Tools", "Tab"), ui.Hints("Test", "T")}
	if wide {
		hints = append(hints, ui.Hints("Undo", "Z"), ui.Hints("Redo", "Y"), ui.Hints("Mirror", "M"), ui.Hints("Save", "Ctrl", "S"), ui.Hints("Back", "Esc"))
	}
	return hints
}

func (e *editor) drawTitle(c gfx.Canvas, r gfx.Rect) {
	state, font := e.file, ui.Edged(ui.Body(19)).Aligned(gfx.Right)
	if e.unsaved {
		state, font = "Unsaved changes", font.In(ui.Gold)
	}
	room := r.W - 30 - c.Text(keepStart(c, state, font, r.W*.35), r.At(1, .5), font)
	heading := ui.Heading(36).Aligned(gfx.Left).Within(room)
	c.Text(keepStart(c, cmp.Or(e.draft.Level().Name, "Untitled"), heading, room*1.5), r.At(0, .5), heading)
}

// drawTray draws the palette's card, and says what the tool in view does.
func (e *editor) drawTray(c gfx.Canvas, layout editorLayout, wide bool) {
	tools, about := palette(), layout.about
	t := tools[e.tool]
	if e.zone == onTools && e.tools.focus < len(tools) {
		t = tools[e.tools.focus]
	}
	if !wide {
		ui.Card(c, layout.tray, "")
		taken := 14 + c.Text(t.name, about.At(0, .5), ui.Strong(20).In(ui.Gold))
		c.Text(t.about, about.At(0, .5).Plus(taken, 0), ui.Body(19).Within(about.W-taken))
		return
	}
	ui.Card(c, layout.tray, "BRUSHES")
	c.Text(t.name, about.At(0, 0).Plus(0, 14), ui.Strong(25).In(ui.Gold).Within(about.W))
	ui.Paragraph(c, t.about, gfx.R(about.X, about.Y+38, about.W, 0), ui.Body(19))
	ui.Paragraph(c, "Drag to paint. The right button erases, and the wheel changes brush.", gfx.R(about.X, about.Y+166, about.W, 0), ui.Body(17).In(ui.Mist.Alpha(.8)))
}

func (e *editor) drawBoard(c gfx.Canvas, area gfx.Rect) {
	level, court := e.draft.Level(), e.court()
	side := court.W / float64(level.Width)
	box := func(cell snake.Cell) gfx.Rect {
		return gfx.R(court.X+side*float64(cell.X), court.Y+side*float64(cell.Y), side, side)
	}
	e.plan.Draw(c, area, level, e.cab.clock)
	e.drawGuides(c, court, side)
	for _, cell := range e.review.Barren {
		if t := level.At(cell); t == snake.Floor || t == snake.Bed { // a stroke may have covered it since
			drawBarren(c, box(cell))
		}
	}
	pulse := .5 + .5*math.Sin(float64(e.cab.clock)/8)
	for _, cell := range e.review.Marked {
		c.Outline(gfx.Circle(box(cell).Centre(), side*.7+4+3*pulse), 6, ui.Night.Alpha(.7))
		c.Outline(gfx.Circle(box(cell).Centre(), side*.7+4+3*pulse), 3, ui.Coral)
	}
	if e.zone != onBoard || e.dialog != nil {
		return
	}
	brush := palette()[e.tool].brush
	if e.stroke != nil {
		brush = e.stroke.brush
	}
	for i, image := range e.mirror.Images(level.Board, brush, e.cursor) {
		c, r := c.Fade(1-.45*float64(min(i, 1))), box(image.Cell)
		if e.stroke == nil && level.At(image.Cell) == snake.Floor {
			e.drawBrush(c.Fade(.45+.25*pulse), r, brush)
		}
		corners := ui.Chamfer(c.Snap(r.Inset(-2)), min(4, side/4))
		c.Outline(corners, 5, ui.Night.Alpha(.7))
		c.Outline(corners, 2.4, ui.Cream)
	}
}

// drawGuides draws the cursor's row and column, and the mirrors.
func (e *editor) drawGuides(c gfx.Canvas, court gfx.Rect, side float64) {
	if e.zone == onBoard {
		c.Fill(gfx.R(court.X+side*float64(e.cursor.X), court.Y, side, court.H), ui.Cream.Alpha(.06))
		c.Fill(gfx.R(court.X, court.Y+side*float64(e.cursor.Y), court.W, side), ui.Cream.Alpha(.06))
	}
	const dash = 16
	for along := 0.0; e.mirror >= draft.LeftRight && along < court.H; along += dash {
		c.Fill(gfx.R(court.Centre().X-1, court.Y+along, 2, min(dash/2, court.H-along)), ui.Gold.Alpha(.7))
	}
	for along := 0.0; e.mirror == draft.BothWays && along < court.W; along += dash {
		c.Fill(gfx.R(court.X+along, court.Centre().Y-1, min(dash/2, court.W-along), 2), ui.Gold.Alpha(.7))
	}
}

func drawBarren(c gfx.Canvas, cell gfx.Rect) {
	if c.Fill(cell, ui.Night.Alpha(.45)); cell.W < 12 {
		return
	}
	for _, stripe := range [][]gfx.Vec{{cell.At(0, .5), cell.At(.5, 0)}, {cell.At(0, 1), cell.At(1, 0)}, {cell.At(.5, 1), cell.At(1, .5)}} {
		c.Line(stripe, 1.2, ui.Coral.Alpha(.55))
	}
}

func (e *editor) drawStatus(c gfx.Canvas, r gfx.Rect) {
	text, color := e.status()
	shape := ui.Chamfer(c.Snap(r), 8)
	c.Polygon(shape, ui.Night.Mix(color, .14), ui.Night.Mix(color, .06))
	c.Outline(shape, 1.4, color.Alpha(.6))
	c.Polygon(gfx.Circle(r.At(0, .5).Plus(24, 0), 7), color.Mix(gfx.White, .4), color)
	room := r.W - 60
	if e.zone == onBoard {
		room -= 14 + c.Text(fmt.Sprintf("%d, %d", e.cursor.X+1, e.cursor.Y+1), r.At(1, .5).Plus(-16, 0), ui.Body(18).In(ui.Mist).Aligned(gfx.Right))
	}
	c.Text(text, r.At(0, .5).Plus(44, 0), ui.Body(20).In(ui.Paper).Within(room))
}

// status returns the one thing most worth saying now, and the colour of its mood.
func (e *editor) status() (string, gfx.Color) {
	switch fresh := e.cab.clock < e.remark.until; {
	case fresh && e.remark.good:
		return e.remark.text, ui.Jade
	case fresh:
		return e.remark.text, ui.Coral
	case e.zone == onTerms:
		return e.terms()[e.term].about, ui.Mist
	case !e.review.Playable():
		return flawText(e.review), ui.Coral
	case e.review.Flaw != draft.None:
		return flawText(e.review), ui.Gold
	case len(e.review.Barren) > 0:
		return "Ready to play. No fruit grows on the shaded floor: it is cut off, or a dead end.", ui.Jade
	}
	return "Ready to play.", ui.Jade
}

func flawText(review draft.Review) string {
	switch review.Flaw {
	case draft.NoSoil:
		return "The snake can reach no floor, so no fruit can grow."
	case draft.KeyOutOfReach:
		return "The snake cannot reach the ringed key."
	case draft.FacingWall:
		return "The ringed snake starts with its nose against something. Paint it again to turn it."
	case draft.NoStart:
		return "The snake needs somewhere to start. Place Your start."
	case draft.LonePortal:
		return "The ringed portal leads nowhere. Place its twin, or erase it."
	case draft.ThirdPortal:
		return "Portals come in pairs, and the ringed one is a third. Erase it."
	case draft.KeylessGate:
		return "The ringed gate has no key. Place the key of its colour."
	case draft.TooManyHornets:
		return fmt.Sprintf("A level has room for %d hornets at most. Erase the ringed one.", snake.MaxHornets)
	}
	return fmt.Sprintf("The level cannot be played: %s.", review.Reason)
}
