package editor

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/scenery"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/platform"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/store"
)

const shelfRowHeight = 62

// shelfLayout is where things go on the shelf's page.
type shelfLayout struct {
	heading             gfx.Vec
	list, card, buttons gfx.Rect
	rows                int
}

func layOutShelf(page ui.Page) shelfLayout {
	if page.Phone {
		return shelfLayout{gfx.V(240, 30), page.Band(62, 334), page.Band(544, 448), page.Band(406, 58), 4}
	}
	if page.Wide {
		return shelfLayout{gfx.V(770, 62), gfx.R(50, 118, 580, 740), gfx.R(654, 118, 836, 740), gfx.R(50, 876, 1440, 58), 10}
	}
	return shelfLayout{gfx.V(400, 40), gfx.R(20, 80, 760, 334), gfx.R(20, 426, 760, 448), gfx.R(20, 886, 760, 54), 4}
}

func (*shelf) Length() float64 { return 1004 }

func (l shelfLayout) row(n int) gfx.Rect {
	return gfx.R(l.list.X+14, l.list.Y+14+float64(n)*shelfRowHeight, l.list.W-40, shelfRowHeight)
}

func (s *shelf) Draw(c gfx.Canvas) {
	page := s.cab.Page()
	layout, heading := layOutShelf(page), lang.YourLevels
	if s.own != nil {
		heading = lang.CopyALevel
	}
	s.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	c.Text(heading, layout.heading, ui.Heading(min(layout.heading.Y*.4+36, page.W/13)))
	s.drawList(c, layout)
	ui.Card(c, layout.card, nil)
	if len(s.files) > 0 {
		s.drawPreview(c, layout.card.Inset(ui.CardMargin), page.Wide)
	} else if s.scanned {
		s.drawWelcome(c, layout.card)
	}
	s.menu.Draw(c, s.choices())
	ui.HintRow(c, page.Foot(), s.cab.Hint(lang.Level, device.Up, device.Down), s.cab.Hint(lang.Choose, device.Left, device.Right),
		s.cab.Hint(lang.Select, device.Confirm), s.cab.Hint(lang.Back, device.Back))
}

func (s *shelf) drawList(c gfx.Canvas, layout shelfLayout) {
	list, rows := layout.list, layout.rows
	ui.Card(c, list, nil)
	for i := s.top; i < min(s.top+rows, len(s.files)); i++ {
		drawShelfRow(c, layout.row(i-s.top), s.files[i], i == s.selected)
	}
	below := layout.row(rows)
	if count := float64(len(s.files)); len(s.files) > rows {
		track := gfx.R(list.Right()-18, layout.row(0).Y, 5, below.Y-layout.row(0).Y)
		c.Fill(track, ui.Slate)
		c.Fill(gfx.R(track.X, track.Y+track.H*float64(s.top)/count, track.W, track.H*float64(rows)/count), ui.Gold)
	} else if count == 0 && s.scanned {
		c.Text(lang.NoLevelsYet, gfx.V(list.Centre().X, (list.Y+below.Y)/2), ui.Body(26).In(ui.Mist).Aligned(gfx.Centre))
	}
	foot := gfx.R(list.X+30, below.Y+4, list.W-60, list.Bottom()-below.Y-8)
	if platform.Browser {
		c.Text(lang.KeptInBrowser, foot.At(0, .5), ui.Body(18).In(ui.Mist).Within(foot.W))
		return
	}
	note := lang.LevelsFolder
	if s.own != nil {
		note = lang.CopyFolder
	}
	c.Text(note, foot.At(0, .5).Plus(0, -13), ui.Body(18).In(ui.Mist).Within(foot.W))
	font := ui.Body(18).In(ui.Cream)
	c.Text(ui.KeepEnd(c, lang.Plain(s.folder), font, foot.W*1.3), foot.At(0, .5).Plus(0, 13), font.Within(foot.W))
}

func drawShelfRow(c gfx.Canvas, row gfx.Rect, file *store.LevelFile, selected bool) {
	c.Fill(gfx.R(row.X+8, row.Bottom(), row.W-16, 1), ui.Slate)
	if selected {
		ui.Highlight(c, row)
	}
	var title, detail, note lang.Text = lang.Plain(file.Title()), lang.Plain(file.Name), nil
	font, color := ui.Body(17).In(ui.Mist), ui.Mist
	if file.Problem != nil {
		detail, font = lang.Trouble(file.Problem), font.In(0xff9478ff)
	} else {
		title, note = lang.NameOf(file.Level), ui.Figures("%d×%d", file.Level.Width, file.Level.Height)
	}
	if file.Spare() != nil {
		note, color = lang.UnsavedWork, ui.Gold
	}
	room := row.W - 44 - c.Text(note, row.At(1, .34).Plus(-16, 0), ui.Strong(18).In(color).Aligned(gfx.Right))
	c.Text(ui.KeepStart(c, title, ui.Strong(23), room), row.At(0, .34).Plus(16, 0), ui.Strong(23))
	c.Text(ui.KeepStart(c, detail, font, row.W-32), row.At(0, .75).Plus(16, 0), font)
}

func (s *shelf) drawWelcome(c gfx.Canvas, card gfx.Rect) {
	c.Draw(s.cab.Art.Sprite("mark_snake"), card.At(.5, .32), gfx.Pose{Scale: card.H / 480})
	ui.Paragraph(c, lang.ShelfWelcome, gfx.R(card.X+card.W/16, card.Y+card.H*.6, card.W*7/8, 0), ui.Body(min(24, card.W/24)).Aligned(gfx.Centre))
}

// drawPreview has the words under the picture on a wide page, and beside it on an upright one.
func (s *shelf) drawPreview(c gfx.Canvas, r gfx.Rect, wide bool) {
	picture, words := gfx.R(r.X, r.Y, r.W, r.H-136), gfx.R(r.X+10, r.Bottom()-122, r.W-20, 122)
	if !wide {
		width := min(230, .42*r.W)
		picture, words = gfx.R(r.X, r.Y, r.W-width-20, r.H), gfx.R(r.Right()-width, r.Y, width, r.H)
	}
	level := s.preview.level
	if s.cab.Page().Phone && s.preview.playable == nil {
		picture, words = gfx.R(r.X, r.Y, r.W, r.H-200), gfx.R(r.X, r.Bottom()-186, r.W, 186)
	}
	if level != nil {
		drawFramedPlan(c, s.plan, picture, level, s.cab.Clock)
	} else {
		ui.Paragraph(c, lang.NoBoard, gfx.Around(picture.Centre().Plus(0, -17), picture.W, 0), ui.Body(24).In(ui.Mist).Aligned(gfx.Centre))
	}
	if s.preview.playable == nil {
		c.Text(lang.Unplayable, words.At(0, 0).Plus(0, 12), ui.Label().In(ui.Coral).Within(words.W))
		ui.Paragraph(c, s.preview.problem, gfx.R(words.X, words.Y+30, words.W, 0), ui.Body(20).In(ui.Paper))
		return
	}
	best := lang.Plain("—")
	if records := s.cab.Data.TopTen(s.preview.table); len(records) > 0 {
		best = ui.Clock(records[0].Ticks)
	}
	facts := [][2]lang.Text{
		{lang.Size, ui.Figures("%d×%d", level.Width, level.Height)},
		{lang.Goal, lang.Int(level.Goal)},
		{lang.Speed, lang.Int(level.Speed)},
		{lang.BestTime, best},
	}
	name, author := words.At(0, 0).Plus(0, 18), words.At(0, 0).Plus(0, 54)
	nameFont, authorFont := ui.Strong(32).Within(words.W), ui.Body(20).Within(words.W)
	if wide {
		nameFont, author, authorFont = nameFont.Within(words.W*.62), name.Plus(words.W, 0), authorFont.Aligned(gfx.Right).Within(words.W*.34)
	}
	c.Text(ui.KeepStart(c, lang.NameOf(level), nameFont, nameFont.MaxWidth*1.6), name, nameFont)
	if level.Author != "" {
		c.Text(ui.KeepStart(c, lang.ByAuthor.With(lang.Plain(level.Author)), authorFont, authorFont.MaxWidth*1.2), author, authorFont)
	}
	for i, fact := range facts {
		at := words.At(0, 0).Plus(0, 110+80*float64(i))
		if wide {
			at = words.At(float64(i)/float64(len(facts)), 0).Plus(0, 68)
		}
		c.Text(fact[0], at, ui.Label())
		c.Text(fact[1], at.Plus(0, 32), ui.Strong(30))
	}
}

func drawFramedPlan(c gfx.Canvas, plan *snakeview.Plan, area gfx.Rect, level *snake.Level, clock int) {
	plan.Draw(c, area, level, clock)
	r := c.Snap(area.Fit(scenery.Size(level)))
	corners := []gfx.Vec{r.At(0, 0), r.At(1, 0), r.At(1, 1), r.At(0, 1)}
	c.Outline(corners, 6, ui.Night)
	c.Outline(corners, 1.6, ui.Bronze)
}
