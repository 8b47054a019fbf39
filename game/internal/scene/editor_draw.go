package scene

import (
	"cmp"
	"fmt"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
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
	for i, choice := range e.choices() {
		choice.draw(c, e.zone == onTools && i == e.tools.focus)
	}
	if e.dialog == nil {
		e.drawStatus(c, layout.status)
		ui.HintRow(c, page.Foot(), e.hints(page.Wide)...)
		return
	}
	screen.Fill(screen.Bounds(), ui.Night.Alpha(.8))
	e.dialog.draw(c)
}

func (e *editor) hints(wide bool) []ui.Hint {
	switch e.zone {
	case onTools:
		return e.cab.menuHints("Board", e.cab.hint("Settings", device.Switch))
	case onTerms:
		return []ui.Hint{e.cab.hint("Choose", device.Up, device.Down), e.cab.hint("Change", device.Left, device.Right), e.cab.hint("Select", device.Confirm), e.cab.hint("Board", device.Switch)}
	}
	hints := []ui.Hint{e.cab.hint("Paint", device.Confirm), e.cab.hint("Erase", device.Erase), e.cab.hint("Brush", device.LastTool, device.NextTool), e.cab.hint("Tools", device.Switch), e.cab.hint("Test", device.Test)}
	if e.cab.hardware.Used == controls.Mouse {
		hints[1].Keys, hints[2].Keys = []ui.Key{ui.MouseRight}, []ui.Key{ui.WheelUp, ui.WheelDown}
	}
	if wide {
		hints = append(hints, e.cab.hint("Undo", device.Undo), e.cab.hint("Redo", device.Redo), e.cab.hint("Mirror", device.Mirror), e.cab.hint("Save", device.Save), e.cab.hint("Back", device.Back))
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
