package ui

import "eaglesnake/game/internal/gfx"

// Scale returns the pixels in a unit for a screen of this many pixels. A screen
// is then at least 800×1000 units, and exactly that one way or the other.
func Scale(pixels gfx.Vec) float64 { return min(pixels.X/800, pixels.Y/1000) }

// A phone's measures, in units.
const (
	PhoneWidth = 480
	Thumb      = 55 // the least for a target: 44 points, on a screen that is 390 across
	PhoneHead  = 74 // kept for the score, above a game's field
	PhoneFoot  = 96 // and for the thumbs, below it
)

// ScaleAt is Scale for a display with so many pixels a point. One that is small and upright is a phone, and has larger units.
func ScaleAt(pixels gfx.Vec, density float64) float64 {
	if pixels.X/density < 500 && pixels.Y >= 1.4*pixels.X {
		return pixels.X / PhoneWidth
	}
	return Scale(pixels)
}

// Phone reports whether a screen is one.
func Phone(screen gfx.Rect) bool { return screen.W < PhoneWidth+1 }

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
	if Phone(screen) {
		room := gfx.R(0, PhoneHead, screen.W, screen.H-PhoneHead-PhoneFoot)
		fitted := room.Fit(field)
		fitted.Y -= (fitted.Y - room.Y) / 2 // what is spare is mostly for the hand
		return Arena{Field: fitted}
	}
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

// Row divides r into n cells side by side, with gaps between.
func Row(r gfx.Rect, n int, gap float64) []gfx.Rect {
	cells := make([]gfx.Rect, n)
	width := (r.W+gap)/float64(n) - gap
	for i := range cells {
		cells[i] = gfx.R(r.X+float64(i)*(width+gap), r.Y, width, r.H)
	}
	return cells
}

// Grid returns the ith of some cells that fill a row like first, so many across, and then more rows below it.
func Grid(first gfx.Rect, across int, gap float64, i int) gfx.Rect {
	first.Y += float64(i/across) * (first.H + gap)
	return Row(first, across, gap)[i%across]
}
