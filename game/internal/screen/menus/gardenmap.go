package menus

import (
	"cmp"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/sound"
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
	mode    modes.Mode
	cab     *cabinet.Cabinet
	menus   *Menus
	menu    widget.Menu
	atlas   *snakeview.Map
	plan    *snakeview.Plan
	number  int // of the level shown
	level   *snake.Level
	wish    lang.Text
	table   modes.Table
	emblems map[int]*gfx.Sprite // of the levels that stand among the numbered ones
}

// GardenMap opens the map on a game's level, or on the first still to be won.
func (m *Menus) GardenMap(last modes.Spec) {
	cab, number := m.cab, cmp.Or(present.LevelNumber(last), m.frontier(last.Mode))
	g := &gardenMap{cab: cab, menus: m, mode: last.Mode, menu: widget.Menu{Focus: gardens.Place(number)}, atlas: snakeview.NewMap(cab.Art), plan: snakeview.NewPlan(cab.Art)}
	g.emblems = map[int]*gfx.Sprite{}
	for later := gardens.Numbered + 1; later <= gardens.Levels; later++ {
		g.emblems[later] = snakeview.Emblem(cab.Art, gardens.Level(later))
	}
	g.look(number)
	cab.Switch(g)
}

func (g *gardenMap) look(number int) {
	g.number, g.level = number, gardens.Level(number)
	g.wish = snakeview.Wish(snake.Survey(g.level))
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
	if to, ok := g.along(widget.Direction(in.Commands)); ok && !g.cab.Page().Phone {
		g.cab.Cue(sound.Move)
		g.menu.Focus = to
	} else {
		g.menu.Update(g.cab, in, g.choices())
	}
	if path := gardens.Path(); g.menu.Focus < len(path) && path[g.menu.Focus] != g.number {
		g.look(path[g.menu.Focus])
	}
}

// along returns the place that a direction leads to: the stones zigzag, so across is by the path, and up or down is a whole garden.
func (g *gardenMap) along(way gfx.Vec) (place int, ok bool) {
	const each = gardens.PerGarden
	garden, step := g.menu.Focus/each, g.menu.Focus%each
	place = g.menu.Focus + int(way.X)*(1-garden%2*2)
	if way.Y != 0 {
		place = (garden+int(way.Y))*each + each - 1 - step
	}
	return place, way != gfx.Vec{} && g.menu.Focus < gardens.Levels && 0 <= place && place < gardens.Levels
}

func (g *gardenMap) layout() (atlas, card gfx.Rect) {
	if g.cab.Page().Wide {
		return gfx.R(50, 40, 900, 890), gfx.R(980, 36, 510, 898)
	}
	return gfx.R(34, 18, 732, 640), gfx.R(30, 674, 740, 268)
}

func (*gardenMap) Length() float64 { return courseLength }

func (g *gardenMap) onPhone() phoneCourse {
	return phoneCourse{g.menus, g.mode, gardens.Place(g.number)}
}

func (g *gardenMap) choices() (choices []widget.Choice) {
	atlas, card := g.layout()
	furthest := gardens.Place(g.menus.furthest())
	for place, number := range gardens.Path() {
		at, size := snakeview.MapStop(atlas, number), .88*atlas.H/890
		if place%gardens.PerGarden == gardens.PerGarden-1 { // a boss
			size *= 1.3
		}
		box := gfx.Around(at, 72*size, 72*size)
		if g.cab.Page().Phone {
			box = g.onPhone().stone(place)
			at, size = box.Centre(), .88
		}
		stone := steppingStone{number, g.cab.Data.Stars(g.mode, number), place <= furthest, g.emblems[number]}
		choices = append(choices, widget.Choice{
			Box: box, Unseen: number != g.number,
			Draw: func(c gfx.Canvas, focused bool) { stone.draw(c.Shift(at).Zoom(size), g.cab.Art, focused) },
			Do:   func() { g.enter(number) },
		})
	}
	if g.cab.Page().Phone {
		return append(choices, g.onPhone().choices(func(place int) { g.look(gardens.Path()[place]) }, func() { g.enter(g.number) })...)
	}
	return append(choices, widget.Action{Label: lang.Back, Do: g.leave}.At(gfx.R(card.Right()-164, card.Bottom()-72, 140, 50)))
}

func (g *gardenMap) enter(number int) {
	if g.menus.unlocked(number) {
		g.menus.games.Start(g.mode.Numbered(number))
		return
	}
	g.cab.Tell(lang.LevelLocked)
}

func (g *gardenMap) Draw(c gfx.Canvas) {
	page, cab := g.cab.Page(), g.cab
	atlas, card := g.layout()
	cab.DrawBackdrop(c)
	c = page.Canvas(c)
	if page.Phone {
		g.onPhone().draw(c, lang.LevelNumber.With(lang.Int(g.number)), func(c gfx.Canvas, picture gfx.Rect) (name, brief lang.Text, figures []present.Figure) {
			g.plan.Draw(c, picture, g.level, cab.Clock)
			return lang.NameOf(g.level), lang.HintOf(g.level), g.terms()
		})
		g.menu.Draw(c, g.choices())
		return
	}
	g.atlas.Draw(c, atlas, g.menus.frontier(g.mode), cab.Clock)
	ui.Frame(c, atlas.Inset(-4), 2, ui.Bronze)
	ui.Card(c, card, lang.LevelNumber.With(lang.Int(g.number)))
	g.menus.drawStarTotal(c, card.At(1, 0).Plus(-24, 30), g.mode)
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
	drawTerms(c, words, g.terms()...)
	g.menu.Draw(c, g.choices())
	ui.HintRow(c, page.Foot(), g.cab.MenuHints(lang.Back)...)
}

func (g *gardenMap) terms() []present.Figure {
	best := lang.Plain("–")
	if records := g.cab.Data.TopTen(g.table); len(records) > 0 {
		best = ui.Stopwatch(records[0].Ticks)
	}
	return []present.Figure{
		{Label: lang.Goal, Value: g.wish},
		{Label: lang.TwoStars, Value: ui.Clock(g.level.TwoStars * sim.TicksPerSecond)},
		{Label: lang.ThreeStars, Value: ui.Clock(g.level.ThreeStars * sim.TicksPerSecond)},
		{Label: lang.Best, Value: best},
	}
}
