package view

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/modes"
)

// Logo is a game's name in metal letters, with its name in Korean or Chinese to go under it.
type Logo struct {
	stacked, oneLine string // pictures
	subtitle         lang.Phrase
	metal            gfx.Color
}

// LogoOf returns a game's logo.
func LogoOf(family modes.Family) Logo {
	return [...]Logo{
		modes.Korea: {"mark_korea", "name_korea", lang.KoreaSubtitle, ui.Gold},
		modes.Snake: {"mark_snake", "name_snake", lang.SnakeSubtitle, ui.Jade},
	}[family]
}

// Draw draws the stacked logo about a point. At a scale of 1 it is 240 units wide.
func (l Logo) Draw(c gfx.Canvas, art *gfx.Library, at gfx.Vec, scale float64) {
	c.Draw(art.Sprite(l.stacked), at.Plus(0, -12*scale), gfx.Pose{Scale: scale})
	c.Text(l.subtitle, at.Plus(0, 60*scale), ui.Subtitle(max(17*scale, 17), l.metal).Within(max(250*scale, 230)))
}

// DrawOnOneLine draws the logo to the right of a point, with no subtitle.
func (l Logo) DrawOnOneLine(c gfx.Canvas, art *gfx.Library, left gfx.Vec) {
	const scale = .9
	c.Draw(art.Sprite(l.oneLine), left.Plus(200*scale, 0), gfx.Pose{Scale: scale})
}

// DrawTab draws the subtitle on a tab that hangs from a top-left corner.
func (l Logo) DrawTab(c gfx.Canvas, corner gfx.Vec) {
	font := ui.Subtitle(22, l.metal).Aligned(gfx.Left)
	font.Edge = 0
	width := c.Width(l.subtitle, font) + 36
	c.Polygon([]gfx.Vec{corner, corner.Plus(width+14, 0), corner.Plus(width, 40), corner.Plus(0, 40)}, ui.Night, ui.Navy)
	c.Text(l.subtitle, corner.Plus(20, 20), font)
}
