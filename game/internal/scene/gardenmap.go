package scene

import (
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// gardenMap is the choice of a built-in level.
type gardenMap struct {
	cab    *Cabinet
	menu   menu
	atlas  *snakeview.Map
	plan   *snakeview.Plan
	number int // of the level shown
	level  *snake.Level
	table  modes.Table
}

// showMap opens the map on a level, or on the first still to be won if that is 0.
func (cab *Cabinet) showMap(number int) {
	cab.Suspend()
	if number == 0 {
		number = cab.frontier()
	}
	m := &gardenMap{cab: cab, menu: menu{focus: number - 1}, atlas: snakeview.NewMap(cab.art), plan: snakeview.NewPlan(cab.art)}
	m.look(number)
	cab.cut(m)
}

// frontier returns the level after the last that has been won.
func (cab *Cabinet) frontier() int {
	number := gardens.Levels
	for number > 1 && cab.data.Stars(number-1) == 0 && cab.data.Stars(number) == 0 {
		number--
	}
	return number
}

// unlocked lets a player pass over one level, so that nobody is stuck for good.
func (cab *Cabinet) unlocked(number int) bool { return number <= cab.frontier()+1 }

func (cab *Cabinet) playLevel(number int) {
	cab.start(modes.SnakeGarden, modes.Options{Level: modes.LevelOf(gardens.Level(number))}, "")
}

// starsIn returns the stars earned on so many levels from the first given.
func (cab *Cabinet) starsIn(first, count int) (stars int) {
	for number := first; number < first+count; number++ {
		stars += cab.data.Stars(number)
	}
	return stars
}

func (*gardenMap) name() lang.Text { return nil }

func (m *gardenMap) look(number int) {
	m.number, m.level = number, gardens.Level(number)
	spec := m.cab.chosen(modes.SnakeGarden)
	spec.Options.Level = modes.LevelOf(m.level)
	m.table = spec.Table()
}

func (m *gardenMap) leave() { m.cab.showLobby(modes.Snake, gardensItem) }

func (m *gardenMap) update(in device.State) {
	if m.cab.backsOut(in) {
		m.leave()
		return
	}
	m.menu.update(m.cab, in, m.choices())
	if m.menu.focus < gardens.Levels && m.menu.focus+1 != m.number {
		m.look(m.menu.focus + 1)
	}
}

func (m *gardenMap) layout() (atlas, card gfx.Rect) {
	if m.cab.page().Wide {
		return gfx.R(50, 40, 900, 890), gfx.R(980, 36, 510, 898)
	}
	return gfx.R(34, 18, 732, 640), gfx.R(30, 674, 740, 268)
}

func (m *gardenMap) choices() (choices []choice) {
	atlas, card := m.layout()
	for number := 1; number <= gardens.Levels; number++ {
		at := snakeview.MapStop(atlas, number)
		choices = append(choices, choice{
			box:  gfx.Around(at, 84, 84),
			draw: func(c gfx.Canvas, focused bool) { m.drawStop(c.Shift(at).Zoom(atlas.W/900), number, focused) },
			do:   func() { m.enter(number) },
		})
	}
	return append(choices, action{label: lang.Back, do: m.leave}.at(gfx.R(card.Right()-164, card.Bottom()-72, 140, 50)))
}

func (m *gardenMap) enter(number int) {
	if m.cab.unlocked(number) {
		m.cab.playLevel(number)
		return
	}
	m.cab.tell(lang.LevelLocked.With(lang.Int(number-2), lang.Int(number-1)))
}

// drawStop draws a level's stepping stone about the origin.
func (m *gardenMap) drawStop(c gfx.Canvas, number int, focused bool) {
	art, open, stars := m.cab.art, m.cab.unlocked(number), m.cab.data.Stars(number)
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
		star := map[bool]string{true: "star_gold", false: "star_empty"}[i < stars]
		c.Draw(art.Sprite(star), gfx.Polar(39, 1.5708+.66*float64(1-i)), gfx.Pose{Scale: .3})
	}
}

func (m *gardenMap) draw(c gfx.Canvas) {
	page, cab := m.cab.page(), m.cab
	atlas, card := m.layout()
	cab.backdrop.draw(c, gfx.Rect{})
	c = page.Canvas(c)
	m.atlas.Draw(c, atlas, cab.frontier(), cab.clock)
	ui.Frame(c, atlas.Inset(-4), 2, ui.Bronze)
	ui.Card(c, card, lang.LevelNumber.With(lang.Int(m.number)))
	total := ui.Figures("%d / %d", cab.starsIn(1, gardens.Levels), 3*gardens.Levels)
	width := c.Text(total, card.At(1, 0).Plus(-24, 30), ui.Strong(22).In(ui.Gold).Aligned(gfx.Right))
	ui.Star(c, card.At(1, 0).Plus(-42-width, 29), 12, true)
	picture, words := gfx.R(card.X+24, card.Y+122, card.W-48, 420), gfx.R(card.X+24, card.Y+560, card.W-48, 250)
	title := gfx.R(words.X, card.Y+56, words.W, 50)
	if !page.Wide {
		picture, words = gfx.R(card.X+16, card.Y+50, 240, 204), gfx.R(card.X+272, card.Y+96, card.W-296, 160)
		title = gfx.R(words.X, card.Y+48, words.W, 40)
	}
	c.Text(lang.NameOf(m.level), title.At(0, .5), ui.Heading(title.H*.86).Aligned(gfx.Left).Within(title.W))
	m.plan.Draw(c, picture, m.level, cab.clock)
	if page.Wide {
		ui.Paragraph(c, lang.HintOf(m.level), words, ui.Body(21))
		words.Y, words.H = words.Y+72, words.H-72
	} else {
		words.W -= 170
	}
	m.drawTerms(c, words)
	m.menu.draw(c, m.choices())
	ui.HintRow(c, page.Foot(), m.cab.menuHints(lang.Back)...)
}

func (m *gardenMap) drawTerms(c gfx.Canvas, area gfx.Rect) {
	best := lang.Plain("–")
	if records := m.cab.data.TopTen(m.table); len(records) > 0 {
		best = ui.Stopwatch(records[0].Ticks)
	}
	terms := []figure{
		{lang.Fruit, ui.Number(m.level.Goal)}, {lang.TwoStars, ui.Clock(m.level.TwoStars * sim.TicksPerSecond)},
		{lang.ThreeStars, ui.Clock(m.level.ThreeStars * sim.TicksPerSecond)}, {lang.Best, best},
	}
	for i, term := range terms {
		line := gfx.R(area.X, area.Y+area.H*float64(i)/4, area.W, area.H/4)
		c.Fill(gfx.R(line.X, line.Y, line.W, 1), ui.Slate)
		taken := c.Text(term.value, line.At(1, .5), ui.Strong(26).Aligned(gfx.Right))
		c.Text(term.label, line.At(0, .5), ui.Label().Within(line.W-taken-12))
	}
}

// drawProgress is the lobby's card for the gardens.
func (cab *Cabinet) drawProgress(c gfx.Canvas, card gfx.Rect) {
	ui.Card(c, card, lang.Progress)
	height := (card.H - 80) / float64(len(snake.Gardens()))
	for i, garden := range snake.Gardens() {
		line, first := gfx.R(card.X+28, card.Y+60+height*float64(i), card.W-56, height), 1+i*gardens.PerGarden
		c := c.Fade(map[bool]float64{true: 1, false: .5}[cab.unlocked(first)])
		c.Fill(gfx.R(line.X, line.Y, line.W, 1), ui.Slate)
		c.Text(snakeview.GardenName(garden), line.At(0, .5), ui.Strong(25).Within(220))
		for level, box := range ui.Row(gfx.R(line.X+236, line.Y, line.W-236, line.H), gardens.PerGarden, 0) {
			for star := range 3 {
				at := box.Centre().Plus(float64(star-1)*18, 6-float64(star%2)*15)
				ui.Star(c, at, 11, star < cab.data.Stars(first+level))
			}
		}
	}
}
