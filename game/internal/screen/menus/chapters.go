package menus

import (
	"cmp"
	"strings"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/koreaview"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/korea/revisions"
	"eaglesnake/internal/korea/shooter"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
)

const perChapter = 10

// chapters is the choice of a puzzle or a mission.
type chapters struct {
	mode   modes.Mode
	cab    *cabinet.Cabinet
	menus  *Menus
	menu   widget.Menu
	plan   *snakeview.Plan
	number int          // of the one shown
	level  *snake.Level // nil for a mission
}

// Chapters opens on a game's puzzle or mission, or on the first still to be won.
func (m *Menus) Chapters(last modes.Spec) {
	number := cmp.Or(present.LevelNumber(last), m.frontier(last.Mode))
	p := &chapters{cab: m.cab, menus: m, mode: last.Mode, menu: widget.Menu{Focus: number - 1}, plan: snakeview.NewPlan(m.cab.Art)}
	p.look(number)
	m.cab.Switch(p)
}

func (p *chapters) look(number int) {
	p.number = number
	if p.mode.Takes(modes.LevelChoice) {
		p.level = p.mode.Numbered(number).Options.Level.Read()
	}
}

func (p *chapters) Music() (track sound.Track, dipped bool) {
	if p.level != nil {
		return sound.Puzzle, false
	}
	return sound.Title, false
}

func (p *chapters) leave() { p.menus.showLobbyAt(p.mode) }

func (p *chapters) Update(in device.State) {
	if p.cab.BacksOut(in) {
		p.leave()
		return
	}
	p.menu.Update(p.cab, in, p.choices())
	if number := p.menu.Focus + 1; number <= len(present.Of(p.mode).Course.Path()) && number != p.number {
		p.look(number)
	}
}

// layout returns the card of each chapter, and that of the puzzle shown.
func (p *chapters) layout() (chapter func(int) gfx.Rect, card gfx.Rect) {
	if p.cab.Page().Wide {
		return func(i int) gfx.Rect { return gfx.R(50, 130+203*float64(i), 900, 191) }, gfx.R(980, 130, 510, 800)
	}
	return func(i int) gfx.Rect { return gfx.R(30, 14+164*float64(i), 740, 154) }, gfx.R(30, 674, 740, 268)
}

func (*chapters) Length() float64 { return courseLength }

func (p *chapters) onPhone() phoneCourse { return phoneCourse{p.menus, p.mode, p.number - 1} }

func (p *chapters) choices() (choices []widget.Choice) {
	chapter, card := p.layout()
	open := p.menus.levelsOpen(p.mode)
	for i, number := range present.Of(p.mode).Course.Path() {
		row := chapter(i / perChapter)
		box := ui.Row(gfx.R(row.X+16, row.Y+48, row.W-32, row.H-66), perChapter, 0)[i%perChapter]
		if p.cab.Page().Phone {
			box = p.onPhone().stone(i)
		}
		stone := steppingStone{number: number, stars: p.cab.Data.Stars(p.mode, number), open: number <= open}
		choices = append(choices, widget.Choice{
			Box: box, Unseen: number != p.number,
			Draw: func(c gfx.Canvas, focused bool) { stone.draw(c.Shift(box.Centre()).Zoom(box.W/87), p.cab.Art, focused) },
			Do: func() {
				if stone.open {
					p.menus.games.Start(p.mode.Numbered(number))
				} else {
					p.cab.Tell(lang.PuzzleLocked.With(lang.Int(number - open)))
				}
			},
		})
	}
	if p.cab.Page().Phone {
		return append(choices, p.onPhone().choices(func(place int) { p.look(place + 1) }, choices[p.number-1].Do)...)
	}
	return append(choices, widget.Action{Label: lang.Back, Do: p.leave}.At(gfx.R(card.Right()-164, card.Bottom()-72, 140, 50)))
}

func (p *chapters) Draw(c gfx.Canvas) {
	page, cab := p.cab.Page(), p.cab
	chapter, card := p.layout()
	cab.DrawBackdrop(c)
	c = page.Canvas(c)
	label, show := lang.MissionNumber.With(lang.Int(p.number)), p.showMission
	if p.level != nil {
		label, show = lang.PuzzleNumber.With(lang.Int(p.number)), p.showPuzzle
	}
	if page.Phone {
		p.onPhone().draw(c, label, show)
		p.menu.Draw(c, p.choices())
		return
	}
	for i, name := range parts(p.mode) {
		ui.Card(c, chapter(i), name)
	}
	title, picture, terms := gfx.R(card.X+272, card.Y+48, card.W-296, 40), gfx.R(card.X+16, card.Y+50, 240, 204), gfx.R(card.X+272, card.Y+96, card.W-470, 160)
	if page.Wide {
		title, picture, terms = gfx.R(card.X+24, card.Y+56, card.W-48, 50), gfx.R(card.X+24, card.Y+122, card.W-48, 300), gfx.R(card.X+24, card.Y+530, card.W-48, 184)
		c.Text(present.Of(p.mode).Name, page.At(.5, .07), ui.Heading(64))
	}
	ui.Card(c, card, label)
	p.menus.drawStarTotal(c, card.At(1, 0).Plus(-24, 30), p.mode)
	name, brief, figures := show(c, picture)
	c.Text(name, title.At(0, .5), ui.Heading(title.H*.86).Aligned(gfx.Left).Within(title.W))
	if page.Wide {
		ui.Paragraph(c, brief, gfx.R(terms.X, picture.Bottom()+16, terms.W, 0), ui.Body(21))
	}
	drawTerms(c, terms, figures...)
	p.menu.Draw(c, p.choices())
	ui.HintRow(c, page.Foot(), cab.MenuHints(lang.Back)...)
}

// showPuzzle draws its picture, and returns its words.
func (p *chapters) showPuzzle(c gfx.Canvas, picture gfx.Rect) (name, brief lang.Text, figures []present.Figure) {
	p.plan.Draw(c, picture, p.level, p.cab.Clock)
	best := lang.Plain("–")
	if records := p.cab.Data.TopTen(p.mode.With(modes.Options{Level: modes.LevelOf(p.level)}).Table()); len(records) > 0 {
		best = ui.Number(records[0].Score)
	}
	return lang.NameOf(p.level), lang.HintOf(p.level), []present.Figure{{Label: lang.Par, Value: ui.Number(p.level.Goal)}, {Label: lang.Best, Value: best}}
}

// showMission is showPuzzle for a mission, whose picture is its aircraft over its ground.
func (p *chapters) showMission(c gfx.Canvas, picture gfx.Rect) (name, brief lang.Text, figures []present.Figure) {
	rules := revisions.Newest()
	m, window := &rules.Missions()[p.number-1], c.Window(picture, shooter.Width)
	ground, scrolled := p.cab.Art.Sprite(strings.TrimSuffix(m.Stage.Tiles[0], shooter.Flipped)), float64(p.cab.Clock%shooter.TileLength)
	if m.Stage.Tiles[0] != m.Stage.Tiles[1] { // it does not join on to itself
		scrolled = 0
	}
	for _, top := range [...]float64{scrolled - shooter.TileLength, scrolled} {
		window.Cover(ground, gfx.R(0, top, shooter.Width, shooter.TileLength), gfx.White)
	}
	window.Draw(p.cab.Art.Sprite(rules.Aircraft[m.Craft-1].Art+"_large"), window.Bounds().Centre(), gfx.Pose{Scale: .9})
	ui.Frame(c, picture, 2, ui.Bronze)
	figures = []present.Figure{{Label: lang.Goal, Value: koreaview.AimName(m.Aim)}}
	for i, label := range [...]lang.Phrase{lang.ToPass, lang.TwoStars, lang.ThreeStars} {
		figures = append(figures, present.Figure{Label: label, Value: ui.Number(m.Grades[i])})
	}
	return lang.Term(m.Stage.Name), lang.Term(m.Brief), figures
}
