package ui

import (
	"math"
	"slices"
	"strings"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
)

// The parts of a pad and a mouse are drawn as pictures. Those of a pad have four ways each.
const (
	Dpad        Key = "pad:cross"
	Stick       Key = "pad:stick"
	SecondStick Key = "pad:second"
	Face        Key = "pad:face" // four buttons, told by position

	MouseMove   Key = "mouse:move"
	MouseLeft   Key = "mouse:left"
	MouseRight  Key = "mouse:right"
	MouseMiddle Key = "mouse:middle"
	WheelUp     Key = "mouse:up"
	WheelDown   Key = "mouse:down"

	buttonMark = "button:"
)

// PadButton returns a round button with a legend.
func PadButton(legend string) Key { return Key(buttonMark + legend) }

func arrows() []Key { return []Key{KeyLeft, KeyRight, KeyUp, KeyDown} }

func wayAngle(way int) float64 { return [...]float64{math.Pi, 0, -math.Pi / 2, math.Pi / 2}[way] }

// Way returns a part of a pad with one more of its ways marked: left, right, up or down, from 0.
func (k Key) Way(way int) Key { return k + arrows()[way] }

func (k Key) part() Key           { return Key(strings.TrimRight(string(k), "←→↑↓")) }
func (k Key) marks(way int) bool  { return strings.Contains(string(k), string(arrows()[way])) }
func (k Key) from(of string) bool { return strings.HasPrefix(string(k), of) }

// legend returns what is written on a key, which is nothing if it is a picture.
func (k Key) legend() lang.Text {
	if k.from("pad:") || k.from("mouse:") {
		return nil
	}
	if k == "Space" {
		return lang.Space
	}
	printed := strings.TrimPrefix(string(k), buttonMark)
	kind, which, _ := strings.Cut(printed, " ")
	phrase, worded := map[string]lang.Phrase{"L": lang.LeftKey, "R": lang.RightKey, "Num": lang.NumpadKey, "Mouse": lang.MouseButton, "Axis": lang.PadAxis}[kind]
	if worded && which != "" {
		return phrase.With(lang.Plain(which))
	}
	return lang.Plain(printed)
}

// Gathered drops repeats, and makes one picture of the ways of one part of a pad.
func Gathered(keys []Key) (gathered []Key) {
	for _, key := range keys {
		i := slices.IndexFunc(gathered, func(k Key) bool { return k == key || key.from("pad:") && k.part() == key.part() })
		if i < 0 {
			gathered = append(gathered, key)
		} else if gathered[i] != key {
			gathered[i] += key[len(key.part()):]
		}
	}
	return gathered
}

const (
	glyphTop    gfx.Color = 0x2b4160ff
	glyphBottom gfx.Color = 0x16233aff
	glyphRim    gfx.Color = 0x7f95b2ff
)

// rounded returns a rectangle with round corners.
func rounded(r gfx.Rect, radius float64) (shape []gfx.Vec) {
	inner := r.Inset(radius)
	for i, corner := range []gfx.Vec{inner.At(1, 1), inner.At(0, 1), inner.At(0, 0), inner.At(1, 0)} {
		shape = append(shape, gfx.Arc(corner, radius, float64(i)*math.Pi/2, float64(i+1)*math.Pi/2)...)
	}
	return shape
}

func plate(c gfx.Canvas, shape []gfx.Vec) {
	c.Polygon(shape, glyphTop, glyphBottom)
	c.Outline(shape, 1.4, glyphRim)
}

func dot(c gfx.Canvas, at gfx.Vec, radius float64, color gfx.Color) {
	c.Polygon(gfx.Circle(at, radius), color, color)
}

func drawPadButton(c gfx.Canvas, r gfx.Rect, legend lang.Text) {
	plate(c, rounded(r, r.H/2-.5))
	color, tinted := map[string]gfx.Color{"A": 0x6fe3a8ff, "B": 0xff8f72ff, "X": 0x7cc4ffff, "Y": 0xffd76aff}[c.Say(legend)]
	if !tinted {
		c.Text(legend, r.Centre(), capFont())
		return
	}
	c.Text(legend, r.Centre(), Strong(19).In(color).Aligned(gfx.Centre))
}

func drawPadPart(c gfx.Canvas, at gfx.Vec, key Key) {
	switch key.part() {
	case Dpad:
		var cross []gfx.Vec
		for arm := range 4 {
			for _, corner := range []gfx.Vec{{X: 16, Y: -6}, {X: 16, Y: 6}, {X: 6, Y: 6}} {
				cross = append(cross, at.Add(corner.Turn(float64(arm)*math.Pi/2)))
			}
		}
		plate(c, cross)
	case Face:
		plate(c, gfx.Circle(at, 16))
	default:
		plate(c, gfx.Circle(at, 16))
		c.Text(map[Key]lang.Plain{Stick: "L", SecondStick: "R"}[key.part()], at, Strong(13).Aligned(gfx.Centre))
	}
	for way := range arrows() {
		switch angle, marked := wayAngle(way), key.marks(way); {
		case key.part() == Face && marked:
			dot(c, at.Add(gfx.Polar(8.5, angle)), 5, Cream)
		case key.part() == Face:
			c.Outline(gfx.Circle(at.Add(gfx.Polar(8.5, angle)), 3), 1.2, glyphRim)
		case marked:
			Arrow(c, at.Add(gfx.Polar(10.5, angle)), 8.5, angle, Cream)
		}
	}
}

func drawMouse(c gfx.Canvas, at gfx.Vec, key Key) {
	const radius = 10.5
	if key == WheelUp || key == WheelDown {
		at.X -= 5
		Arrow(c, at.Plus(17.5, 0), 10, map[Key]float64{WheelUp: -math.Pi / 2, WheelDown: math.Pi / 2}[key], Cream)
	}
	body := gfx.Around(at, 2*radius+1, 32)
	plate(c, rounded(body, radius))
	bend := at.Plus(0, radius-16)
	switch key {
	case MouseLeft:
		c.Polygon(append(gfx.Arc(bend, radius, math.Pi, 1.5*math.Pi), at, at.Plus(-radius, 0)), Cream, Gold)
	case MouseRight:
		c.Polygon(append(gfx.Arc(bend, radius, -math.Pi/2, 0), at.Plus(radius, 0), at), Cream, Gold)
	}
	c.Line([]gfx.Vec{at.Plus(-radius, 0), at.Plus(radius, 0)}, 1.2, glyphRim)
	c.Line([]gfx.Vec{body.At(.5, 0), at}, 1.2, glyphRim)
	if key == MouseMiddle || key == WheelUp || key == WheelDown {
		c.Polygon(rounded(gfx.Around(at.Plus(0, -7), 7, 13), 3), Cream, Gold)
	}
}
