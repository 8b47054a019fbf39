package menus

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
)

// steppingStone is a level as a thing to choose.
type steppingStone struct {
	number, stars int
	open          bool
	emblem        *gfx.Sprite // in place of the number, if set
}

// draw draws it about the origin.
func (s steppingStone) draw(c gfx.Canvas, art *gfx.Library, focused bool) {
	top, bottom, rim, font := gfx.Color(0x2a3d5aff), ui.Navy, ui.Bronze, ui.Strong(32).Aligned(gfx.Centre)
	if !s.open {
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
	switch {
	case !s.open:
		c.Draw(art.Sprite("padlock"), gfx.Vec{}, gfx.Pose{Scale: .72, Tint: 0xb0b8c8ff})
		return
	case s.emblem != nil:
		c.Draw(s.emblem, gfx.V(0, -2), gfx.Pose{Scale: min(1, 58/max(s.emblem.Size().X, s.emblem.Size().Y))})
	default:
		c.Text(lang.Int(s.number), gfx.V(0, -2), font)
	}
	for i := range 3 {
		star := "star_empty"
		if i < s.stars {
			star = "star_gold"
		}
		c.Draw(art.Sprite(star), gfx.Polar(39, math.Pi/2+.66*float64(1-i)), gfx.Pose{Scale: .3})
	}
}

// drawTerms lists a level's figures in an area.
func drawTerms(c gfx.Canvas, area gfx.Rect, terms ...present.Figure) {
	for i, term := range terms {
		height := area.H / float64(len(terms))
		line := gfx.R(area.X, area.Y+height*float64(i), area.W, height)
		c.Fill(gfx.R(line.X, line.Y, line.W, 1), ui.Slate)
		taken := c.Text(term.Value, line.At(1, .5), ui.Strong(26).Aligned(gfx.Right).Within(.76*line.W))
		c.Text(term.Label, line.At(0, .5), ui.Label().Within(line.W-taken-12))
	}
}
