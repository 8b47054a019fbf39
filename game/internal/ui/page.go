package ui

import (
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
)

// Page is a layout of fixed size, fitted to the screen. It is Wide, upright, or a Phone's, which is as long as its screen needs and scrolls.
type Page struct {
	gfx.Rect    // in the page's own units
	Wide, Phone bool
	onScreen    gfx.Rect
	shown       gfx.Rect // the part of the screen that a phone's page shows through
}

// NewPage returns the page for a screen: 1540×1000 if it is wide enough, or else 800×1000. A phone's is its screen.
func NewPage(screen gfx.Rect) Page {
	if Phone(screen) {
		return Page{Rect: screen, Phone: true, onScreen: screen, shown: screen}
	}
	p := Page{Rect: gfx.R(0, 0, 800, 1000), Wide: screen.W >= 1.2*screen.H}
	if p.Wide {
		p.W = 1540
	}
	p.onScreen = screen.Fit(p.Size())
	return p
}

// Canvas returns the part of the screen that the page covers, in the page's units.
func (p Page) Canvas(screen gfx.Canvas) gfx.Canvas {
	if p.Phone {
		return screen.Clip(p.shown).Shift(screen.Snap(p.onScreen).At(0, 0))
	}
	return screen.Window(p.onScreen, p.W)
}

// Scrolled returns a phone's page at a length, or its own if that is more, and moved up by some of it.
func (p Page) Scrolled(length, by float64) Page {
	p.H = max(p.H, length)
	p.onScreen = gfx.R(0, -min(by, p.H-p.shown.H), p.W, p.H)
	return p
}

// Band returns a strip across a phone's page, within its margins.
func (p Page) Band(y, height float64) gfx.Rect { return gfx.R(12, y, p.W-24, height) }

// Dialog returns a card in the middle of the page, as wide as asked if there is room.
func (p Page) Dialog(width, height float64) gfx.Rect {
	card := gfx.Around(p.At(.5, .48), min(width, p.W-16), height)
	card.Y = max(card.Y, 8)
	return card
}

// Heading is ui.Heading, a size smaller on a phone.
func (p Page) Heading(size float64) gfx.Font {
	if p.Phone {
		size *= .74
	}
	return Heading(size)
}

// Under returns the strip below a dialog, for hints. A phone has none.
func (p Page) Under(card gfx.Rect) gfx.Rect {
	if p.Phone {
		return gfx.Rect{}
	}
	return gfx.Around(card.At(.5, 1).Plus(0, 40), 780, 46)
}

// Locate turns a point on the screen into one on the page.
func (p Page) Locate(at gfx.Vec) gfx.Vec { return at.Sub(p.onScreen.At(0, 0)).Mul(p.W / p.onScreen.W) }

// Leaves returns two equal cards: side by side on a wide page, with their tops at y, or else stacked.
func (p Page) Leaves(y float64) (first, second gfx.Rect) {
	if p.Wide {
		return gfx.R(50, y, 705, 500), gfx.R(785, y, 705, 500)
	}
	return gfx.R(30, 16, 740, 456), gfx.R(30, 486, 740, 456)
}

// Foot returns the strip along the bottom of the page, for hints. A phone has none.
func (p Page) Foot() gfx.Rect {
	if p.Phone {
		return gfx.Rect{}
	}
	return gfx.R(10, 948, p.W-20, 46)
}

// PageTitle draws a screen's name, a share of the way down its page. A phone has it smaller, in its first 76 units.
func PageTitle(c gfx.Canvas, page Page, name lang.Text, down, size float64) {
	if page.Phone {
		c.Text(name, gfx.V(page.W/2, 40), Heading(38).Within(page.W-24))
		return
	}
	c.Text(name, page.At(.5, down), Heading(size))
}
