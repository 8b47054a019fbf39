package editor

import (
	"cmp"

	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/controls"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/draft"
)

func (e *editor) Draw(screen gfx.Canvas) {
	page, layout := e.cab.Page(), e.layout()
	e.cab.DrawBackdrop(screen)
	c := page.Canvas(screen)
	if page.Phone && e.dialog != nil {
		e.dialog.Draw(c)
		return
	}
	if layout.tray.W > 0 {
		e.drawTitle(c, layout.title)
		e.drawTray(c, layout, page.Wide)
	}
	if layout.properties != layout.board {
		e.drawBoard(c, layout.board)
	}
	if layout.properties.W > 0 {
		e.drawProperties(c, layout.properties)
	}
	tools := e.tools
	if e.zone != onTools {
		tools.Focus = -1
	}
	tools.Draw(c, e.choices())
	if e.dialog == nil {
		e.drawStatus(c, layout.status)
		ui.HintRow(c, page.Foot(), e.hints(page.Wide)...)
		return
	}
	screen.Fill(screen.Bounds(), ui.Night.Alpha(.8))
	e.dialog.Draw(c)
}

func (e *editor) hints(wide bool) []ui.Hint {
	switch e.zone {
	case onTools:
		return e.cab.MenuHints(lang.Board, e.cab.Hint(lang.Settings, device.Switch))
	case onProperties:
		return []ui.Hint{e.cab.Hint(lang.Choose, device.Up, device.Down), e.cab.Hint(lang.Change, device.Left, device.Right), e.cab.Hint(lang.Select, device.Confirm), e.cab.Hint(lang.Board, device.Switch)}
	}
	hints := []ui.Hint{e.cab.Hint(lang.Paint, device.Confirm), e.cab.Hint(lang.Erase, device.Erase), e.cab.Hint(lang.Brush, device.LastTool, device.NextTool), e.cab.Hint(lang.Tools, device.Switch), e.cab.Hint(lang.Test, device.Test)}
	if e.cab.Hardware.Used == controls.Mouse {
		hints[1].Keys, hints[2].Keys = []ui.Key{ui.MouseRight}, []ui.Key{ui.WheelUp, ui.WheelDown}
	}
	if wide {
		hints = append(hints, e.cab.Hint(lang.Undo, device.Undo), e.cab.Hint(lang.Redo, device.Redo), e.cab.Hint(lang.Mirror, device.Mirror), e.cab.Hint(lang.Save, device.Save), e.cab.Hint(lang.Back, device.Back))
	}
	return hints
}

func (e *editor) drawTitle(c gfx.Canvas, r gfx.Rect) {
	state, font := lang.Text(lang.Plain(e.file)), ui.Edged(ui.Body(19)).Aligned(gfx.Right)
	if e.unsaved {
		state, font = lang.UnsavedChanges, font.In(ui.Gold)
	}
	room := r.W - 30 - c.Text(ui.KeepStart(c, state, font, r.W*.35), r.At(1, .5), font)
	heading := ui.Heading(min(36, .9*r.H, r.W/17)).Aligned(gfx.Left).Within(room)
	heading.Capitals = false
	c.Text(ui.KeepStart(c, lang.Plain(cmp.Or(e.draft.Level().Name, c.Say(lang.Untitled))), heading, room*1.5), r.At(0, .5), heading)
}

// drawTray draws the palette's card, and says what the tool in view does.
func (e *editor) drawTray(c gfx.Canvas, layout editorLayout, wide bool) {
	tools, about := e.palette(), layout.about
	t := tools[e.tool]
	if e.zone == onTools && e.tools.Focus < len(tools) {
		t = tools[e.tools.Focus]
	}
	if !wide {
		ui.Card(c, layout.tray, nil)
		taken := 14 + c.Text(t.name, about.At(0, .5), ui.Strong(20).In(ui.Gold))
		if !e.cab.Page().Phone { // its bar has it
			c.Text(t.about, about.At(0, .5).Plus(taken, 0), ui.Body(19).Within(about.W-taken))
		}
		return
	}
	ui.Card(c, layout.tray, lang.Brushes)
	c.Text(t.name, about.At(0, 0).Plus(0, 14), ui.Strong(25).In(ui.Gold).Within(about.W))
	ui.Paragraph(c, t.about, gfx.R(about.X, about.Y+38, about.W, 0), ui.Body(19))
	ui.Paragraph(c, lang.PaintingHelp, gfx.R(about.X, about.Y+146, about.W, 0), ui.Body(17).In(ui.Mist.Alpha(.8)))
}

func (e *editor) drawStatus(c gfx.Canvas, r gfx.Rect) {
	text, color := e.status()
	shape := ui.Chamfer(c.Snap(r), 8)
	c.Polygon(shape, ui.Night.Mix(color, .14), ui.Night.Mix(color, .06))
	c.Outline(shape, 1.4, color.Alpha(.6))
	c.Polygon(gfx.Circle(r.At(0, .5).Plus(24, 0), 7), color.Mix(gfx.White, .4), color)
	room := r.W - 60
	if e.cab.Page().Phone {
		font := ui.Body(14).In(ui.Paper)
		ui.Paragraph(c, text, gfx.R(r.X+42, r.Centre().Y-.7*font.Size*float64(len(c.Wrap(text, font, room+12))), room+12, 0), font)
		return
	}
	if e.zone == onBoard {
		room -= 14 + c.Text(ui.Figures("%d, %d", e.cursor.X+1, e.cursor.Y+1), r.At(1, .5).Plus(-16, 0), ui.Body(18).In(ui.Mist).Aligned(gfx.Right))
	}
	c.Text(text, r.At(0, .5).Plus(44, 0), ui.Body(20).In(ui.Paper).Within(room))
}

// status returns the one thing most worth saying now, and the colour of its mood.
func (e *editor) status() (lang.Text, gfx.Color) {
	switch fresh := e.cab.Clock < e.remark.until; {
	case fresh && e.remark.good:
		return e.remark.text, ui.Jade
	case fresh:
		return e.remark.text, ui.Coral
	case e.zone == onProperties && !e.cab.Page().Phone:
		return e.properties()[e.property].about, ui.Mist
	case !e.review.Playable():
		return flawText(e.review), ui.Coral
	case e.puzzling():
		words, good := e.verdict()
		if good {
			return words, ui.Jade
		}
		return words, ui.Coral
	case e.review.Flaw != draft.None:
		return flawText(e.review), ui.Gold
	case len(e.review.Barren) > 0:
		return lang.ReadyButBarren, ui.Jade
	}
	return lang.ReadyToPlay, ui.Jade
}

func flawText(review draft.Review) lang.Text {
	switch review.Flaw {
	case draft.NoSoil:
		return lang.FlawNoSoil
	case draft.KeyOutOfReach:
		return lang.FlawKeyOutOfReach
	case draft.FacingWall:
		return lang.FlawFacingWall
	case draft.NoStart:
		return lang.FlawNoStart
	case draft.LonePortal:
		return lang.FlawLonePortal
	case draft.ThirdPortal:
		return lang.FlawThirdPortal
	case draft.KeylessGate:
		return lang.FlawKeylessGate
	case draft.TooManyHornets:
		return lang.FlawTooManyHornets.With(lang.Int(snake.MaxHornets))
	}
	return lang.FlawOther.With(lang.Trouble(review.Reason))
}
