package menus

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// frontier returns the level after the last that has been won.
func (m *Menus) frontier() int {
	number := gardens.Levels
	for number > 1 && m.cab.Data.Stars(number-1) == 0 && m.cab.Data.Stars(number) == 0 {
		number--
	}
	return number
}

// unlocked lets a player pass over one level, so that nobody is stuck for good.
func (m *Menus) unlocked(number int) bool { return number <= m.frontier()+1 }

// starsIn returns the stars earned on so many levels from the first given.
func (m *Menus) starsIn(first, count int) (stars int) {
	for number := first; number < first+count; number++ {
		stars += m.cab.Data.Stars(number)
	}
	return stars
}

// drawProgress is the lobby's card for the gardens.
func (m *Menus) drawProgress(c gfx.Canvas, card gfx.Rect) {
	ui.Card(c, card, lang.Progress)
	height := (card.H - 80) / float64(len(snake.Gardens()))
	for i, garden := range snake.Gardens() {
		line, first := gfx.R(card.X+28, card.Y+60+height*float64(i), card.W-56, height), 1+i*gardens.PerGarden
		c := c
		if !m.unlocked(first) {
			c = c.Fade(.5)
		}

		c.Fill(gfx.R(line.X, line.Y, line.W, 1), ui.Slate)
		c.Text(snakeview.GardenName(garden), line.At(0, .5), ui.Strong(25).Within(220))
		for level, box := range ui.Row(gfx.R(line.X+236, line.Y, line.W-236, line.H), gardens.PerGarden, 0) {
			for star := range 3 {
				at := box.Centre().Plus(float64(star-1)*18, 6-float64(star%2)*15)
				ui.Star(c, at, 11, star < m.cab.Data.Stars(first+level))
			}
		}
	}
}
