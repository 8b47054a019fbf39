package menus

import (
	"cmp"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// puzzles is the choice of a built-in puzzle.
type puzzles struct {
	mode   modes.Mode
	cab    *cabinet.Cabinet
	menus  *Menus
	menu   widget.Menu
	plan   *snakeview.Plan
	number int // of the one shown
	level  *snake.Level
}

// Puzzles opens the chapters on a game's puzzle, or on the first still to be solved.
func (m *Menus) Puzzles(last modes.Spec) {
	number := cmp.Or(present.LevelNumber(last), m.frontier(last.Mode))
	m.cab.Switch(&puzzles{
		cab: m.cab, menus: m, mode: last.Mode, menu: widget.Menu{Focus: number - 1},
		plan: snakeview.NewPlan(m.cab.Art), number: number, level: gardens.Puzzle(number),
	})
}

func (*puzzles) Music() (track sound.Track, dipped bool) { return sound.Puzzle, false }

func (p *puzzles) leave() { p.menus.showLobbyAt(p.mode) }

func (p *puzzles) Update(in device.State) {
	if p.cab.BacksOut(in) {
		p.leave()
		return
	}
	p.menu.Update(p.cab, in, p.choices())
	if number := p.menu.Focus + 1; number <= gardens.Puzzles && number != p.number {
		p.number, p.level = number, gardens.Puzzle(number)
	}
}

// layout returns the card of each chapter, and that of the puzzle shown.
func (p *puzzles) layout() (chapter func(int) gfx.Rect, card gfx.Rect) {
	if p.cab.Page().Wide {
		return func(i int) gfx.Rect { return gfx.R(50, 130+203*float64(i), 900, 191) }, gfx.R(980, 130, 510, 800)
	}
	return func(i int) gfx.Rect { return gfx.R(30, 14+164*float64(i), 740, 154) }, gfx.R(30, 674, 740, 268)
}

func (p *puzzles) choices() (choices []widget.Choice) {
	chapter, card := p.layout()
	open := p.menus.puzzlesOpen()
	for i, number := range gardens.PuzzlePath() {
		row := chapter(i / gardens.PerChapter)
		box := ui.Row(gfx.R(row.X+16, row.Y+48, row.W-32, row.H-66), gardens.PerChapter, 0)[i%gardens.PerChapter]
		stone := steppingStone{number: number, stars: p.cab.Data.Stars(p.mode, number), open: number <= open}
		choices = append(choices, widget.Choice{
			Box:  box,
			Draw: func(c gfx.Canvas, focused bool) { stone.draw(c.Shift(box.Centre()).Zoom(box.W/87), p.cab.Art, focused) },
			Do: func() {
				if stone.open {
					p.menus.games.Start(play.NumberedLevel(p.mode, number))
				} else {
					p.cab.Tell(lang.PuzzleLocked.With(lang.Int(number - open)))
				}
			},
		})
	}
	return append(choices, widget.Action{Label: lang.Back, Do: p.leave}.At(gfx.R(card.Right()-164, card.Bottom()-72, 140, 50)))
}

func (p *puzzles) Draw(c gfx.Canvas) {
	page, cab := p.cab.Page(), p.cab
	chapter, card := p.layout()
	cab.DrawBackdrop(c)
	c = page.Canvas(c)
	for i, name := range parts(p.mode) {
		ui.Card(c, chapter(i), name)
	}
	ui.Card(c, card, lang.PuzzleNumber.With(lang.Int(p.number)))
	p.menus.drawStarTotal(c, card.At(1, 0).Plus(-24, 30), p.mode)
	title, picture, terms := gfx.R(card.X+272, card.Y+48, card.W-296, 40), gfx.R(card.X+16, card.Y+50, 240, 204), gfx.R(card.X+272, card.Y+110, card.W-470, 110)
	if page.Wide {
		title, picture, terms = gfx.R(card.X+24, card.Y+56, card.W-48, 50), gfx.R(card.X+24, card.Y+122, card.W-48, 380), gfx.R(card.X+24, card.Y+610, card.W-48, 100)
		c.Text(lang.Puzzles, page.At(.5, .07), ui.Heading(64))
		ui.Paragraph(c, lang.HintOf(p.level), gfx.R(terms.X, picture.Bottom()+20, terms.W, 0), ui.Body(21))
	}
	c.Text(lang.NameOf(p.level), title.At(0, .5), ui.Heading(title.H*.86).Aligned(gfx.Left).Within(title.W))
	p.plan.Draw(c, picture, p.level, cab.Clock)
	best := lang.Plain("–")
	if records := cab.Data.TopTen(p.mode.With(modes.Options{Level: modes.LevelOf(p.level)}).Table()); len(records) > 0 {
		best = ui.Number(records[0].Score)
	}
	drawTerms(c, terms, present.Figure{Label: lang.Par, Value: ui.Number(p.level.Goal)}, present.Figure{Label: lang.Best, Value: best})
	p.menu.Draw(c, p.choices())
	ui.HintRow(c, page.Foot(), cab.MenuHints(lang.Back)...)
}
