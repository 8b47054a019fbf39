package play

import (
	"slices"

	"eaglesnake/game/internal/cabinet"
	"eaglesnake/game/internal/device"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/sound"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/sim"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// epilogue is the card of a garden whose boss has been beaten. The last garden's goes on to the ending and the credits.
type epilogue struct {
	cab     *cabinet.Cabinet
	garden  int // from 0
	tableau *snakeview.Tableau
	page    int
	age     int // of the page
}

func newEpilogue(cab *cabinet.Cabinet, boss *snake.Level) *epilogue {
	return &epilogue{cab: cab, garden: slices.Index(snake.Gardens(), boss.Garden), tableau: snakeview.NewTableau(cab.Art, boss.Garden)}
}

func (e *epilogue) last() bool { return e.garden == len(snake.Gardens())-1 }

func (e *epilogue) Music() (track sound.Track, dipped bool) {
	if e.last() {
		return sound.Title, false
	}
	return sound.MoonGarden, false
}

func (e *epilogue) Update(in device.State) {
	const unskippable, pages = sim.TicksPerSecond * 3 / 4, 3
	e.age++
	if e.age < unskippable || !in.Clicked && !in.Commands.Has(device.Confirm|device.Back) {
		return
	}
	e.cab.Cue(sound.Confirm)
	e.page, e.age = e.page+1, 0
	if !e.last() || e.page == pages || in.Commands.Has(device.Back) {
		e.cab.Back()
	}
}

// stars returns those earned in some gardens, of all that they have.
func (e *epilogue) stars(first, count int) lang.Text {
	earned := 0
	for _, number := range gardens.Path()[first*gardens.PerGarden : (first+count)*gardens.PerGarden] {
		earned += e.cab.Data.Stars(modes.SnakeGarden, number)
	}
	return lang.StarsEarned.With(lang.Int(earned), lang.Int(3*count*gardens.PerGarden))
}

func (e *epilogue) words() (headline lang.Text, lines []lang.Text) {
	switch e.page {
	case 0:
		story := [...]lang.Phrase{lang.MoonStory, lang.LotusStory, lang.MapleStory, lang.BambooStory, lang.SnowStory}[e.garden]
		return lang.GardenWon.With(snakeview.GardenName(snake.Gardens()[e.garden])), []lang.Text{story, e.stars(e.garden, 1)}
	case 1:
		return lang.GardensAtPeace, []lang.Text{lang.GardensEnding, e.stars(0, len(snake.Gardens()))}
	}
	return lang.CabinetName, []lang.Text{lang.CreditMade, lang.CreditEngine, lang.CreditLetters, lang.CreditOrigin, lang.GardenThanks}
}

func (e *epilogue) Draw(c gfx.Canvas) {
	page := e.cab.Page()
	e.cab.DrawBackdrop(c)
	c = page.Canvas(c)
	card := gfx.Around(page.At(.5, .47), min(page.W-60, 1100), 860)
	picture, size := gfx.R(card.X+20, card.Y+20, card.W-40, 440), 26.0
	if page.Phone {
		card = page.Dialog(page.W, 650)
		picture, size = gfx.R(card.X+12, card.Y+12, card.W-24, 220), 21
	}
	ui.Card(c, card, nil)
	guests := snake.Bosses()[e.garden : e.garden+1]
	if e.page > 0 {
		guests = snake.Bosses()
	}
	ui.Frame(c, e.tableau.Draw(c, picture, guests, e.cab.Clock), 2, ui.Bronze)
	headline, lines := e.words()
	c.Text(headline, picture.At(.5, 1).Plus(0, 60), page.Heading(2*size+2).Within(picture.W-20))
	y := picture.Bottom() + 120
	for i, line := range lines {
		font := ui.Body(min(size, 4.25*size/float64(len(lines)))).In(ui.Paper)
		if i == len(lines)-1 {
			font = ui.Strong(size + 2).In(ui.Gold)
		}
		fading := c.Fade(gfx.Ramp(float64(e.age), float64(16*i), float64(24+16*i)))
		y = ui.Paragraph(fading, line, gfx.R(card.X+card.W/22, y, card.W*10/11, 0), font.Aligned(gfx.Centre)) + 12
	}
	if page.Phone { // a tap anywhere will do, but a finger is shown no hints
		ui.Button(c, gfx.R(picture.X, card.Bottom()-72, picture.W, 60), lang.Continue, nil, true)
	}
	ui.HintRow(c, page.Foot(), e.cab.Hint(lang.Continue, device.Confirm))
}
