package view

import "eaglesnake/game/internal/gfx"

// PosterWidth is the width of the canvas that a poster expects. It may be up to 330 high.
const PosterWidth = 570

// Poster is a game's moving picture on the title screen.
type Poster interface {
	Update()
	Draw(gfx.Canvas)
}
