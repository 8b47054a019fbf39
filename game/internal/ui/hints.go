package ui

import (
	"math"

	"eaglesnake/game/internal/gfx"
)

// Key is what is printed on a keycap.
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
	Does string
	Keys []Key
}

// Hints returns a hint.
func Hints(does string, keys ...Key) Hint { return Hint{does, keys} }

const (
	capSize = 32
	capGap  = 5
	hintGap = 28
)

func capFont() gfx.Font { return Strong(16).Aligned(gfx.Centre) }

func capWidth(c gfx.Canvas, key Key) float64 { return max(capSize, c.Width(string(key), capFont())+16) }

// Keycap draws one key over r, lit if it is down.
func Keycap(c gfx.Canvas, r gfx.Rect, key Key, lit bool) {
	top, bottom, rim, legend := gfx.Color(0x24374fff), gfx.Color(0x16233aff), Steel, Paper
	if lit {
		top, bottom, rim, legend = Cream, Gold, Cream, Night
	}
	var shape []gfx.Vec
	inner := c.Snap(r).Inset(5)
	for i, corner := range []gfx.Vec{inner.At(1, 1), inner.At(0, 1), inner.At(0, 0), inner.At(1, 0)} {
		for _, angle := range []float64{0, .5, 1} {
			shape = append(shape, corner.Add(gfx.Polar(5, (float64(i)+angle)*math.Pi/2)))
		}
	}
	c.Polygon(shape, top, bottom)
	c.Outline(shape, 1.2, rim)
	for i, arrow := range []Key{KeyRight, KeyDown, KeyLeft, KeyUp} {
		if key == arrow {
			Arrow(c, r.Centre(), 12, float64(i)*math.Pi/2, legend)
			return
		}
	}
	c.Text(string(key), r.Centre(), capFont().In(legend))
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
		Keycap(c, gfx.R(left.X, left.Y-capSize/2, width, capSize), key, false)
		left.X += width + capGap
	}
	return left
}

func hintFont() gfx.Font { return Edged(Body(20).In(0xd4dfeaff)) }

// HintsWidth returns the width that HintRow would like.
func HintsWidth(c gfx.Canvas, hints []Hint) float64 {
	width := -float64(hintGap)
	for _, h := range hints {
		width += keysWidth(c, h.Keys) + 5 + c.Width(h.Does, hintFont()) + hintGap
	}
	return width
}

// HintRow draws hints side by side, centred in r and shrunk if they do not fit.
func HintRow(c gfx.Canvas, r gfx.Rect, hints ...Hint) {
	width := HintsWidth(c, hints)
	c = c.Window(r, max(r.W, width+8))
	at := c.Bounds().Centre().Plus(-width/2, 0)
	for _, h := range hints {
		at = Keycaps(c, at, h.Keys).Plus(5, 0)
		at.X += c.Text(h.Does, at, hintFont()) + hintGap
	}
}

// HintLine is the height of one line of a HintList.
const HintLine = 40

// HintList draws hints one below another from the top of r, shrunk if they do not fit.
func HintList(c gfx.Canvas, r gfx.Rect, hints ...Hint) {
	font, keys, words := Body(19), 0.0, 0.0
	for _, h := range hints {
		keys, words = max(keys, keysWidth(c, h.Keys)), max(words, c.Width(h.Does, font))
	}
	c = c.Window(r, max(r.W, keys+words+10))
	for i, h := range hints {
		left := gfx.V(1, (float64(i)+.5)*HintLine)
		Keycaps(c, left, h.Keys)
		c.Text(h.Does, left.Plus(keys+7, 0), font)
	}
}
