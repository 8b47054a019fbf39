package menus

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/present"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/widget"
	"eaglesnake/internal/modes"
)

const courseLength = 1000

// phoneCourse is a mode's levels on a phone: one garden or chapter at a time, over the level that is shown.
type phoneCourse struct {
	menus *Menus
	mode  modes.Mode
	place int // on its path, of the level shown
}

func (p phoneCourse) perPart() int { return len(present.Of(p.mode).Course.Path()) / len(parts(p.mode)) }

// stone returns a level's box, which is empty if it is in another part.
func (p phoneCourse) stone(place int) gfx.Rect {
	if each := p.perPart(); place/each == p.place/each {
		return ui.Grid(gfx.R(20, 86, 440, 88), each/2, 0, place%each)
	}
	return gfx.Rect{}
}

// choices follow the stones.
func (p phoneCourse) choices(show func(place int), start func()) []widget.Choice {
	page, names, part := p.menus.cab.Page(), parts(p.mode), p.place/p.perPart()
	turn := func(by int) { show(widget.Wrap(0, len(names)-1, part, by) * p.perPart()) }
	return []widget.Choice{
		widget.Stepper{Label: names[part], Value: ui.Figures("%d / %d", part+1, len(names)), Adjust: turn}.At(page.Band(12, 58)),
		widget.Action{Label: lang.Start, Do: start}.At(page.Band(282, 58)),
	}
}

// draw calls show with the place for the level's picture.
func (p phoneCourse) draw(c gfx.Canvas, label lang.Text, show func(gfx.Canvas, gfx.Rect) (name, brief lang.Text, figures []present.Figure)) {
	page := p.menus.cab.Page()
	card := page.Band(350, courseLength-362)
	inside := card.Inset(18)
	ui.Card(c, page.Band(78, 196), nil)
	ui.Card(c, card, label)
	p.menus.drawStarTotal(c, card.At(1, 0).Plus(-24, 30), p.mode)
	name, brief, figures := show(c, gfx.R(inside.X, card.Y+96, inside.W, 260))
	c.Text(name, inside.At(0, 0).Plus(0, 50), ui.Heading(32).Aligned(gfx.Left).Within(inside.W))
	ui.Paragraph(c, brief, gfx.R(inside.X, card.Y+366, inside.W, 0), ui.Body(19))
	drawTerms(c, gfx.R(inside.X, inside.Bottom()-40*float64(len(figures)), inside.W, 40*float64(len(figures))), figures...)
}
