package menus

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view/snakeview"
	"eaglesnake/internal/modes"
	"eaglesnake/internal/snake"
	"eaglesnake/internal/snake/gardens"
)

// frontier returns the first of a mode's levels that is still to be won, or the last.
func (m *Menus) frontier(mode modes.Mode) int {
	path := present.Of(mode).Course.Path()
	i := slices.IndexFunc(path, func(number int) bool { return m.cab.Data.Stars(mode, number) == 0 })
	if i < 0 {
		return path[len(path)-1]
	}
	return path[i]
}

// furthest returns the last level on the map that is open. A player may pass over one level, so that nobody is
// stuck for good, and a win on one of the first thirty opens the next two of those, whatever lies between.
func (m *Menus) furthest() int {
	path, place := gardens.Path(), 1
	if m.cab.Settings().UnlockAll {
		return path[len(path)-1]
	}
	for i, number := range path {
		if m.cab.Data.Stars(modes.SnakeGarden, number) == 0 {
			continue
		}
		place = max(place, i+2)
		if number <= gardens.Numbered {
			place = max(place, gardens.Place(min(number+2, gardens.Numbered)))
		}
	}
	return path[min(place, len(path)-1)]
}

func (m *Menus) unlocked(number int) bool {
	return gardens.Place(number) <= gardens.Place(m.furthest())
}

// levelsOpen returns how many puzzles or missions are: five more than have been won.
func (m *Menus) levelsOpen(mode modes.Mode) int {
	path, open := present.Of(mode).Course.Path(), 5
	if m.cab.Settings().UnlockAll {
		return len(path)
	}
	for _, number := range path {
		open += min(m.cab.Data.Stars(mode, number), 1)
	}
	return open
}

// drawStarTotal writes, ending at a point, the stars earned in a mode and all that it has.
func (m *Menus) drawStarTotal(c gfx.Canvas, right gfx.Vec, mode modes.Mode) {
	path, stars := present.Of(mode).Course.Path(), 0
	for _, number := range path {
		stars += m.cab.Data.Stars(mode, number)
	}
	width := c.Text(ui.Figures("%d / %d", stars, 3*len(path)), right, ui.Strong(22).In(ui.Gold).Aligned(gfx.Right))
	ui.Star(c, right.Plus(-18-width, -1), 12, true)
}

// parts returns the names of a mode's gardens or chapters, which share its levels equally.
func parts(mode modes.Mode) (names []lang.Text) {
	if mode == modes.KoreaMission {
		return []lang.Text{lang.SchoolChapter, lang.WeaponChapter, lang.PatrolChapter, lang.OrdealChapter}
	}
	if mode == modes.SnakePuzzle {
		return []lang.Text{lang.FruitChapter, lang.StoneChapter, lang.PlateChapter, lang.PortalChapter}
	}
	for _, garden := range snake.Gardens() {
		names = append(names, snakeview.GardenName(garden))
	}
	return names
}

// drawProgress is the lobby's card for a mode with a course.
func (m *Menus) drawProgress(c gfx.Canvas, card gfx.Rect, mode modes.Mode) {
	ui.Card(c, card, lang.Progress)
	m.drawStarTotal(c, card.At(1, 0).Plus(-24, 30), mode)
	names, path := parts(mode), present.Of(mode).Course.Path()
	height, each := (card.H-80)/float64(len(names)), len(path)/len(names)
	for i, name := range names {
		line := gfx.R(card.X+28, card.Y+60+height*float64(i), card.W-56, height)
		c.Fill(gfx.R(line.X, line.Y, line.W, 1), ui.Slate)
		label, stars := line.At(0, .5), gfx.R(line.X+236, line.Y, line.W-236, line.H)
		if m.cab.Page().Phone {
			label, stars = line.At(0, 0).Plus(0, 22), gfx.R(line.X, line.Y+34, line.W, line.H-34)
		}
		c.Text(name, label, ui.Strong(25).Within(220))
		for level, box := range ui.Row(stars, each, 0) {
			for star := range 3 {
				ui.Star(c, box.Centre().Plus(0, float64(1-star)*min(19, height/3.4)), 9, star < m.cab.Data.Stars(mode, path[i*each+level]))
			}
		}
	}
}
