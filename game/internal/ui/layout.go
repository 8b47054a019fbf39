package ui

import "eaglesnake/game/internal/gfx"

// Scale returns the pixels in a unit for a screen of this many pixels. A screen
// is then at least 800×1000 units, and exactly that one way or the other.
func Scale(pixels gfx.Vec) float64 { return min(pixels.X/800, pixels.Y/1000) }

const (
	minPanelWidth  = 228
	minPairedWidth = 256 // the second panel has more to say
	maxPanelWidth  = 400
)

// Arena is where a game's field and its side panels go.
type Arena struct {
	Field  gfx.Rect
	Panels []gfx.Rect // left then right; one, or none, when there is no room for more
}

// NewArena makes the field as large as its proportions allow, and gives what is left to panels.
func NewArena(screen gfx.Rect, field gfx.Vec) Arena {
	a := Arena{Field: screen.Fit(field)}
	switch spare := screen.W - a.Field.W; {
	case spare >= 2*minPairedWidth:
		width := min(spare/2, maxPanelWidth)
		a.Panels = []gfx.Rect{
			gfx.R(a.Field.X-width, screen.Y, width, screen.H),
			gfx.R(a.Field.Right(), screen.Y, width, screen.H),
		}
	case spare >= minPanelWidth:
		width := min(spare, maxPanelWidth)
		a.Field.X += width / 2
		a.Panels = []gfx.Rect{gfx.R(a.Field.X-width, screen.Y, width, screen.H)}
	}
	return a
}

// Page is a layout of fixed size, fitted to the screen. It is Wide or else upright.
type Page struct {
	gfx.Rect // in the page's own units
	Wide     bool
	onScreen gfx.Rect
}

// NewPage returns the page for a screen: 1540×1000 if it is wide enough, or else 800×1000.
func NewPage(screen gfx.Rect) Page {
	p := Page{Rect: gfx.R(0, 0, 800, 1000), Wide: screen.W >= 1.2*screen.H}
	if p.Wide {
		p.W = 1540
	}
	p.onScreen = screen.Fit(p.Size())
	return p
}

// Canvas returns the part of the screen that the page covers, in the page's units.
func (p Page) Canvas(screen gfx.Canvas) gfx.Canvas { return screen.Window(p.onScreen, p.W) }

// Locate turns a point on the screen into one on the page.
func (p Page) Locate(at gfx.Vec) gfx.Vec { return at.Sub(p.onScreen.At(0, 0)).Mul(p.W / p.onScreen.W) }

// Leaves returns two equal cards: side by side on a wide page, with their tops at y, or else stacked.
func (p Page) Leaves(y float64) (first, second gfx.Rect) {
	if p.Wide {
		return gfx.R(50, y, 705, 500), gfx.R(785, y, 705, 500)
	}
	return gfx.R(30, 16, 740, 456), gfx.R(30, 486, 740, 456)
}

// Foot returns the strip along the bottom of the page, for hints.
func (p Page) Foot() gfx.Rect { return gfx.R(10, 948, p.W-20, 46) }

// Row divides r into n cells side by side, with gaps between.
func Row(r gfx.Rect, n int, gap float64) []gfx.Rect {
	cells := make([]gfx.Rect, n)
	width := (r.W+gap)/float64(n) - gap
	for i := range cells {
		cells[i] = gfx.R(r.X+float64(i)*(width+gap), r.Y, width, r.H)
	}
	return cells
}
