package menus

import (
	"cmp"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/screen/play"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// gardenMap is the choice of a built-in level.
type gardenMap struct {
	gardenTune
	mode   modes.Mode
	cab    *cabinet.Cabinet
	menus  *Menus
	menu   widget.Menu
	atlas  *snakeview.Map
	plan   *snakeview.Plan
	number int // of the level shown
	level  *snake.Level
	table  modes.Table
}

// GardenMap opens the map on a game's level, or on the first still to be won.
func (m *Menus) GardenMap(last modes.Spec) {
	cab, number := m.cab, cmp.Or(present.LevelNumber(last), m.frontier())
	g := &gardenMap{cab: cab, menus: m, mode: last.Mode, menu: widget.Menu{Focus: number - 1}, atlas: snakeview.NewMap(cab.Art), plan: snakeview.NewPlan(cab.Art)}
	g.look(number)
	cab.Switch(g)
}

func (g *gardenMap) look(number int) {
	g.number, g.level = number, gardens.Level(number)
	spec := g.menus.chosen(g.mode)
	spec.Options.Level = modes.LevelOf(g.level)
	g.table = spec.Table()
}

func (g *gardenMap) leave() { g.menus.showLobbyAt(g.mode) }

func (g *gardenMap) Update(in device.State) {
	if g.cab.BacksOut(in) {
		g.leave()
		return
	}
	g.menu.Update(g.cab, in, g.choices())
	if g.menu.Focus < gardens.Levels && g.menu.Focus+1 != g.number {
		g.look(g.menu.Focus + 1)
	}
}

func (g *gardenMap) layout() (atlas, card gfx.Rect) {
	if g.cab.Page().Wide {
		return gfx.R(50, 40, 900, 890), gfx.R(980, 36, 510, 898)
	}
	return gfx.R(34, 18, 732, 640), gfx.R(30, 674, 740, 268)
}

func (g *gardenMap) choices() (choices []widget.Choice) {
	atlas, card := g.layout()
	for number := 1; number <= gardens.Levels; number++ {
		at := snakeview.MapStop(atlas, number)
		choices = append(choices, widget.Choice{
			Box:  gfx.Around(at, 84, 84),
			Draw: func(c gfx.Canvas, focused bool) { g.drawStop(c.Shift(at).Zoom(atlas.W/900), number, focused) },
			Do:   func() { g.enter(number) },
		})
	}
	return append(choices, widget.Action{Label: lang.Back, Do: g.leave}.At(gfx.R(card.Right()-164, card.Bottom()-72, 140, 50)))
}

func (g *gardenMap) enter(number int) {
	if g.menus.unlocked(number) {
		g.menus.games.Start(play.NumberedLevel(g.mode, number))
		return
	}
	g.cab.Tell(lang.LevelLocked.With(lang.Int(number-2), lang.Int(number-1)))
}

// drawStop draws a level's stepping stone about the origin.
func (g *gardenMap) drawStop(c gfx.Canvas, number int, focused bool) {
	art, open, stars := g.cab.Art, g.menus.unlocked(number), g.cab.Data.Stars(number)
	top, bottom, rim, font := gfx.Color(0x2a3d5aff), ui.Navy, ui.Bronze, ui.Strong(32).Aligned(gfx.Centre)
	if !open {
		top, bottom, rim = ui.Navy, ui.Night, ui.Steel
	}
	if focused {
		c = c.Zoom(1.16)
		c.Halo(gfx.Circle(gfx.Vec{}, 33), 20, ui.Gold.Alpha(.8))
		top, bottom, rim, font = 0xffe292ff, 0xe0a032ff, ui.Cream, font.In(0x1c1204ff)
	}
	c.Halo(gfx.Circle(gfx.V(2, 4), 28), 14, ui.Night.Alpha(.8))
	c.Polygon(gfx.Circle(gfx.Vec{}, 32), top, bottom)
	c.Outline(gfx.Circle(gfx.Vec{}, 32), 3, rim)
	if !open {
		c.Draw(art.Sprite("padlock"), gfx.Vec{}, gfx.Pose{Scale: .72, Tint: 0xb0b8c8ff})
		return
	}
	c.Text(lang.Int(number), gfx.V(0, -2), font)
	for i := range 3 {
		star := "star_empty"
		if i < stars {
			star = "star_gold"
		}
		c.Draw(art.Sprite(star), gfx.Polar(39, 1.5708+.66*float64(1-i)), gfx.Pose{Scale: .3})
	}
}

func (g *gardenMap) Draw(c gfx.Canvas) {
	page, cab := g.cab.Page(), g.cab
	atlas, card := g.layout()
	cab.DrawBackdrop(c)
	c = page.Canvas(c)
	g.atlas.Draw(c, atlas, g.menus.frontier(), cab.Clock)
	ui.Frame(c, atlas.Inset(-4), 2, ui.Bronze)
	ui.Card(c, card, lang.LevelNumber.With(lang.Int(g.number)))
	total := ui.Figures("%d / %d", g.menus.starsIn(1, gardens.Levels), 3*gardens.Levels)
	width := c.Text(total, card.At(1, 0).Plus(-24, 30), ui.Strong(22).In(ui.Gold).Aligned(gfx.Right))
	ui.Star(c, card.At(1, 0).Plus(-42-width, 29), 12, true)
	picture, words := gfx.R(card.X+24, card.Y+122, card.W-48, 420), gfx.R(card.X+24, card.Y+560, card.W-48, 250)
	title := gfx.R(words.X, card.Y+56, words.W, 50)
	if !page.Wide {
		picture, words = gfx.R(card.X+16, card.Y+50, 240, 204), gfx.R(card.X+272, card.Y+96, card.W-296, 160)
		title = gfx.R(words.X, card.Y+48, words.W, 40)
	}
	c.Text(lang.NameOf(g.level), title.At(0, .5), ui.Heading(title.H*.86).Aligned(gfx.Left).Within(title.W))
	g.plan.Draw(c, picture, g.level, cab.Clock)
	if page.Wide {
		ui.Paragraph(c, lang.HintOf(g.level), words, ui.Body(21))
		words.Y, words.H = words.Y+72, words.H-72
	} else {
		words.W -= 170
	}
	g.drawTerms(c, words)
	g.menu.Draw(c, g.choices())
	ui.HintRow(c, page.Foot(), g.cab.MenuHints(lang.Back)...)
}

func (g *gardenMap) drawTerms(c gfx.Canvas, area gfx.Rect) {
	best := lang.Plain("–")
	if records := g.cab.Data.TopTen(g.table); len(records) > 0 {
		best = ui.Stopwatch(records[0].Ticks)
	}
	terms := []present.Figure{
		{Label: lang.Fruit, Value: ui.Number(g.level.Goal)}, {Label: lang.TwoStars, Value: ui.Clock(g.level.TwoStars * sim.TicksPerSecond)},
		{Label: lang.ThreeStars, Value: ui.Clock(g.level.ThreeStars * sim.TicksPerSecond)}, {Label: lang.Best, Value: best},
	}
	for i, term := range terms {
		line := gfx.R(area.X, area.Y+area.H*float64(i)/4, area.W, area.H/4)
		c.Fill(gfx.R(line.X, line.Y, line.W, 1), ui.Slate)
		taken := c.Text(term.Value, line.At(1, .5), ui.Strong(26).Aligned(gfx.Right))
		c.Text(term.Label, line.At(0, .5), ui.Label().Within(line.W-taken-12))
	}
}
