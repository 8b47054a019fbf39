package menus

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/game/internal/view"
	"eaglesnake/game/internal/widget"
)

// On a phone a lobby is one column: its items as tabs, the one that is open with Start and its options, and then the top ten.
const lobbyTabs, lobbyWords = 72, 172

func (l *lobby) cardTop() float64 { return lobbyTabs + 66*float64((len(l.items())+2)/3) }

func (l *lobby) cardHeight() float64 { return lobbyWords + 66*float64(1+len(l.options())) + 8 }

func (l *lobby) Length() float64 { return l.cardTop() + l.cardHeight() + widget.TopTenLength + 24 }

func (l *lobby) leaves() (item, ranking gfx.Rect) {
	page := l.cab.Page()
	if !page.Phone {
		return page.Leaves(lobbyTop)
	}
	item = page.Band(l.cardTop(), l.cardHeight())
	return item, page.Band(item.Bottom()+12, widget.TopTenLength)
}

func (l *lobby) phoneChoices(items []widget.Action) (choices []widget.Choice) {
	for i, item := range items {
		box := ui.Grid(l.cab.Page().Band(lobbyTabs, 58), 3, 8, i)
		choices = append(choices, widget.Choice{Box: box, Do: item.Do, Draw: func(c gfx.Canvas, focused bool) {
			ui.Tab(c, gfx.R(box.X, box.Y-4, box.W, box.H+4), item.Label, i == l.item, focused && !l.cab.Hardware.Touched)
		}})
	}
	card, _ := l.leaves()
	start := widget.Action{Label: lang.Start, Do: items[l.item].Do}
	column := widget.Column(gfx.R(card.X+16, card.Y+lobbyWords, card.W-32, 56), append([]widget.Action{start}, l.options()...)...)
	column[0].Draw = func(c gfx.Canvas, focused bool) {
		ui.Button(c, column[0].Box, start.Label, nil, focused || l.cab.Hardware.Touched)
	}
	return append(choices, column...)
}

func (l *lobby) drawOnPhone(c gfx.Canvas, card gfx.Rect) {
	item := l.items()[l.item]
	view.LogoOf(l.family).DrawOnOneLine(c, l.cab.Art, gfx.V(16, 38))
	ui.Card(c, card, nil)
	c.Text(item.name, card.At(0, 0).Plus(18, 32), ui.Heading(28).Aligned(gfx.Left).Within(card.W-36))
	ui.Paragraph(c, item.about, gfx.R(card.X+18, card.Y+54, card.W-36, 0), ui.Body(19))
}
