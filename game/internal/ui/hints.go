package ui

import (
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
)

// Key is what is printed on a keycap, or else one of the pictures of a pad or mouse.
type Key string

// The arrow keys are drawn rather than written.
const (
	KeyLeft  Key = "←"
	KeyRight Key = "→"
	KeyUp    Key = "↑"
	KeyDown  Key = "↓"
)

// Hint says which keys do something.
type Hint struct {
	Does lang.Text
	Keys []Key
	Void bool // the device in use cannot do it, so it is left out
}

// Offered returns the hints that are not void.
func Offered(hints []Hint) []Hint {
	return slices.DeleteFunc(slices.Clone(hints), func(h Hint) bool { return h.Void })
}

// Hints returns a hint.
func Hints(does lang.Text, keys ...Key) Hint { return Hint{Does: does, Keys: keys} }

const (
	capSize = 32
	capGap  = 5
	hintGap = 28
)

func capFont() gfx.Font { return Strong(17).Aligned(gfx.Centre) }

func capWidth(c gfx.Canvas, key Key) float64 {
	return max(capSize, c.Width(key.legend(), capFont())+16)
}

// Glyph draws a key, or a part of a pad or mouse, as large as fits in r.
func Glyph(c gfx.Canvas, r gfx.Rect, key Key) {
	width := capWidth(c, key)
	Keycaps(c.Shift(r.Centre()).Zoom(min(r.W/width, r.H/capSize)), gfx.V(-width/2, 0), []Key{key})
}

// Keycap draws one key over r, lit if it is down.
func Keycap(c gfx.Canvas, r gfx.Rect, key Key, lit bool) {
	way := slices.Index(arrows(), key)
	if way < 0 {
		Lamp(c, r, key.legend(), lit)
		return
	}
	Arrow(c, r.Centre(), 12, wayAngle(way), drawCap(c, r, lit))
}

// Lamp is a Keycap with any words on it.
func Lamp(c gfx.Canvas, r gfx.Rect, words lang.Text, lit bool) {
	c.Text(words, r.Centre(), capFont().In(drawCap(c, r, lit)).Within(r.W-6))
}

// drawCap draws a blank key, and returns the colour for its legend.
func drawCap(c gfx.Canvas, r gfx.Rect, lit bool) gfx.Color {
	top, bottom, rim, legend := gfx.Color(0x24374fff), gfx.Color(0x16233aff), Steel, Paper
	if lit {
		top, bottom, rim, legend = Cream, Gold, Cream, Night
	}
	shape := rounded(c.Snap(r), 5)
	c.Polygon(shape, top, bottom)
	c.Outline(shape, 1.2, rim)
	return legend
}

func keysWidth(c gfx.Canvas, keys []Key) (width float64) {
	for _, key := range keys {
		width += capWidth(c, key) + capGap
	}
	return width
}

// Keycaps draws keys in a row from left, and returns the point after them.
func Keycaps(c gfx.Canvas, left gfx.Vec, keys []Key) gfx.Vec {
	for _, key := range keys {
		width := capWidth(c, key)
		switch r := gfx.R(left.X, left.Y-capSize/2, width, capSize); {
		case key.from(buttonMark):
			drawPadButton(c, r, key.legend())
		case key.from("pad:"):
			drawPadPart(c, r.Centre(), key)
		case key.from("mouse:"):
			drawMouse(c, r.Centre(), key)
		default:
			Keycap(c, r, key, false)
		}
		left.X += width + capGap
	}
	return left
}

func hintFont() gfx.Font { return Edged(Body(20).In(0xd4dfeaff)) }

// HintsWidth returns the width that HintRow would like.
func HintsWidth(c gfx.Canvas, hints []Hint) float64 {
	width := -float64(hintGap)
	for _, h := range Offered(hints) {
		width += keysWidth(c, h.Keys) + 5 + c.Width(h.Does, hintFont()) + hintGap
	}
	return width
}

// HintRow draws hints side by side, centred in r and shrunk if they do not fit.
func HintRow(c gfx.Canvas, r gfx.Rect, hints ...Hint) {
	if r.W <= 0 {
		return
	}
	width := HintsWidth(c, hints)
	c = c.Window(r, max(r.W, width+8))
	at := c.Bounds().Centre().Plus(-width/2, 0)
	for _, h := range Offered(hints) {
		at = Keycaps(c, at, h.Keys).Plus(5, 0)
		at.X += c.Text(h.Does, at, hintFont()) + hintGap
	}
}

// HintLine is the height of one line of a HintList.
const HintLine = 40

// HintList draws hints one below another from the top of r. Short of room, the words give up their column, and then all shrinks.
func HintList(c gfx.Canvas, r gfx.Rect, hints ...Hint) {
	hints = Offered(hints)
	font, column, words, ragged := Body(19), 0.0, 0.0, 0.0
	for _, h := range hints {
		keys, does := keysWidth(c, h.Keys), c.Width(h.Does, font)+10
		column, words, ragged = max(column, keys), max(words, does), max(ragged, keys+does)
	}
	width := max(r.W, ragged)
	c = c.Window(r, width)
	for i, h := range hints {
		left := gfx.V(1, (float64(i)+.5)*HintLine)
		after := Keycaps(c, left, h.Keys)
		if column+words <= width {
			after = left.Plus(column, 0)
		}
		c.Text(h.Does, after.Plus(7, 0), font)
	}
}
