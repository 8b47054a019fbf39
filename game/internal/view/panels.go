package view

import (
	"cmp"
	"fmt"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/store"
)

// Card is one box on a side panel.
type Card struct {
	Label  lang.Text
	Height float64
	// Both draw in the space under the label. What fixed draws is kept from frame to frame.
	Fixed, Live func(gfx.Canvas, gfx.Rect)
}

// backingKey is what a backing depends on, besides its size.
type backingKey struct {
	field         gfx.Rect
	kicker, title lang.Text
	cards         int
	hints         string
}

const (
	panelHead = 176 // room for the game's mark or the mode's title
	panelFoot = 36
	cardGap   = 20

	overlayHeight = 84
)

// placedCard is a card and its box on the screen.
type placedCard struct {
	Card
	box gfx.Rect
}

func (p placedCard) contents() gfx.Rect {
	return gfx.R(p.box.X+ui.CardMargin, p.box.Y+46, p.box.W-2*ui.CardMargin, p.box.H-60)
}

// drawSurround covers all of the screen that the field does not: a side each way, or a band above and below.
func (v *View) drawSurround(c gfx.Canvas, arena ui.Arena, style Style) {
	screen, field := c.Bounds(), arena.Field
	sides := [2]gfx.Rect{gfx.R(0, 0, field.X, screen.H), gfx.R(field.Right(), 0, screen.W-field.Right(), screen.H)}
	if field.H < screen.H-c.Pixel() {
		sides = [2]gfx.Rect{gfx.R(0, 0, screen.W, field.Y), gfx.R(0, field.Bottom(), screen.W, screen.H-field.Bottom())}
	}
	if ui.Phone(screen) && field.X > c.Pixel() { // it is so short that the field cannot fill its width
		c.Fill(gfx.R(0, field.Y, field.X, field.H), ui.Night)
		c.Fill(gfx.R(field.Right(), field.Y, field.X, field.H), ui.Night)
	}
	for i, side := range sides {
		if min(side.W, side.H) < c.Pixel()/2 {
			continue
		}
		cards := v.placeCards(arena.Panels, i, style)
		key := backingKey{field: field, cards: len(cards), hints: fmt.Sprint(v.hints)}
		if kicker, title := v.Picture.Heading(); i == 1 {
			key.kicker, key.title = cmp.Or(v.Kicker, kicker), title
		}
		v.backing[i].Draw(c, side, key, func(c gfx.Canvas) { v.paintBacking(c, arena, i, key, cards) })
		for _, card := range cards {
			if card.Live != nil {
				card.Live(c, card.contents())
			}
		}
	}
}

func (v *View) paintBacking(c gfx.Canvas, arena ui.Arena, side int, key backingKey, cards []placedCard) {
	c.Shade(c.Bounds(), ui.Navy, ui.Night)
	c.Tile(v.lattice, 0x7fa6d60e)
	c.Fill(arena.Field.Inset(-8), 0x03060eff)
	c.Fill(arena.Field.Inset(-5), 0xffe9a8ff)
	c.Fill(arena.Field.Inset(-4), 0xc9973aff)
	c.Fill(arena.Field.Inset(-1.5), 0x03060eff)
	if side >= len(arena.Panels) {
		return
	}
	panel := arena.Panels[side]
	head := gfx.V(panel.Centre().X, panelHead/2+4)
	if side == 0 {
		LogoOf(v.Picture.Family()).Draw(c, v.art, head, min(1.05, (panel.W-30)/240))
	} else {
		drawHeading(c, head, panel.W-40, key.kicker, key.title)
	}
	for _, card := range cards {
		ui.Card(c, card.box, card.Label)
		if card.Fixed != nil {
			card.Fixed(c, card.contents())
		}
	}
}

// drawHeading gives a long title smaller type, and two lines if it needs them.
func drawHeading(c gfx.Canvas, at gfx.Vec, width float64, kicker, title lang.Text) {
	const pitch = 38
	font, lines := ui.Heading(48), []lang.Plain{lang.Plain(c.Say(title))}
	if c.Width(title, font) > 1.25*width {
		font = ui.Heading(35)
		if wrapped := c.Wrap(title, font, 1.1*width); len(wrapped) == 2 {
			lines, at = wrapped, at.Plus(0, -pitch/2)
		}
	}
	c.Text(kicker, at.Plus(0, -26), ui.Label().Aligned(gfx.Centre).Within(width))
	for i, line := range lines {
		c.Text(line, at.Plus(0, 20+pitch*float64(i)), font.Within(width-8))
	}
}

// placeCards stacks one panel's cards, which share out any spare height. Short
// of room, the last go first, and the list of controls is the last of all.
func (v *View) placeCards(panels []gfx.Rect, side int, style Style) (placed []placedCard) {
	if side >= len(panels) || side == 1 && v.Bare {
		return nil
	}
	cards := v.Picture.Cards()
	if v.Picture.Scored() {
		cards = slices.Insert(cards, 0, v.scoreCard())
	}
	switch {
	case side == 1:
		if cards = v.Picture.Aside(style); cards == nil {
			cards = []Card{v.topTenCard()}
		}
		cards = append(cards, v.hintsCard())
		cards[0].Height = panels[side].H - panelHead - panelFoot
		for _, card := range cards[1:] {
			cards[0].Height -= card.Height + cardGap
		}
	case len(panels) == 1:
		cards = append(cards, v.hintsCard())
	}
	panel := panels[side]
	margin := gfx.Clamp((panel.W-200)/4.5, 16, 44)
	spare := func() float64 {
		room := panel.H - panelHead - panelFoot + cardGap
		for _, card := range cards {
			room -= card.Height + cardGap
		}
		return room
	}
	for spare() < -1 && len(cards) > 2 {
		cards = cards[:len(cards)-1]
	}
	y, extra := float64(panelHead), spare()/float64(len(cards))
	for _, card := range cards {
		box := gfx.R(panel.X+margin, y, panel.W-2*margin, card.Height+extra)
		placed = append(placed, placedCard{card, box})
		y = box.Bottom() + cardGap
	}
	return placed
}

// drawOverlay puts the score on the top of the field, or just above it if there is room.
func (v *View) drawOverlay(c gfx.Canvas, field gfx.Rect, look store.Look) {
	const height = overlayHeight
	strip := gfx.R(field.X, field.Y, field.W, height)
	switch {
	case ui.Phone(c.Bounds()):
		const zoom = .76
		c, strip = c.Zoom(zoom), gfx.R(0, field.Y/zoom-height-10, ui.PhoneWidth/zoom, height)
	case field.Y >= ui.PhoneHead:
		strip.Y = max(0, strip.Y-height-4)
	case look != store.Retro:
		c.Shade(gfx.R(strip.X, strip.Y, strip.W, height+20), ui.Night.Alpha(.7), ui.Night.Alpha(0))
	}
	if v.Picture.Scored() {
		c.Text(ui.Number(v.status.Score), strip.At(0, 0).Plus(22, 32), ui.Edged(ui.Strong(42)))
		c.Text(lang.BestScore.With(ui.Number(v.best())), strip.At(0, 0).Plus(23, 68), ui.Edged(ui.Strong(18).In(ui.Gold)))
	}
	v.Picture.Badge(c, strip.At(1, 0).Plus(-20, 40))
}
