package ui

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
)

// Chamfer returns the cabinet's shape: a rectangle with its top-left and bottom-right corners cut.
func Chamfer(r gfx.Rect, cut float64) []gfx.Vec {
	return []gfx.Vec{
		r.At(0, 0).Plus(0, cut), r.At(0, 0).Plus(cut, 0), r.At(1, 0),
		r.At(1, 1).Plus(0, -cut), r.At(1, 1).Plus(-cut, 0), r.At(0, 1),
	}
}

// CardMargin is the space between a card's edge and what is on it.
const CardMargin = 20

// Card draws a dark plate with gilded corners, and its label if it has one.
func Card(c gfx.Canvas, r gfx.Rect, label lang.Text) {
	shape := Chamfer(c.Snap(r), 14)
	c.Polygon(shape, 0x050912ff, 0x0f1a2bff)
	c.Outline(shape, 1.4, 0x2c3f5aff)
	c.Line([]gfx.Vec{shape[0].Plus(0, 20), shape[0], shape[1], shape[1].Plus(40, 0)}, 2, 0xd9a845ff)
	c.Line([]gfx.Vec{shape[3].Plus(0, -14), shape[3], shape[4], shape[4].Plus(-14, 0)}, 2, 0xd9a845ff)
	c.Text(label, r.At(0, 0).Plus(CardMargin, 30), Label().Within(r.W-2*CardMargin))
}

// Frame draws a border round a picture that fills r but for 4 units each side.
func Frame(c gfx.Canvas, r gfx.Rect, width float64, color gfx.Color) {
	shape := Chamfer(r, 16)
	c.Outline(shape, 12, Night)
	c.Outline(shape, width, color)
}

// Button draws something to choose. A value, if it has one, stands at its right.
func Button(c gfx.Canvas, r gfx.Rect, label, value lang.Text, focused bool) {
	c.Target(r)
	drawButton(c, r, label, value, focused)
}

func drawButton(c gfx.Canvas, r gfx.Rect, label, value lang.Text, focused bool) {
	shape := Chamfer(c.Snap(r), 10)
	font := Strong(min(25, r.H*.46)).Within(r.W - min(28, r.W/8))
	valueFont := font.In(Gold).Aligned(gfx.Right)
	if focused {
		c.Halo(shape, 9, Gold.Alpha(.4))
		c.Polygon(shape, 0xffe292ff, 0xe0a032ff)
		c.Outline(shape, 1.4, Cream)
		font, valueFont = font.In(0x1c1204ff), valueFont.In(0x1c1204ff)
	} else {
		c.Polygon(shape, 0x1d2d46ff, 0x121e32ff)
		c.Outline(shape, 1.4, 0x3a4f6cff)
	}
	if value == nil {
		c.Text(label, r.Centre(), font.Aligned(gfx.Centre))
		return
	}
	taken := c.Text(value, r.At(1, .5).Plus(-20, 0), valueFont.Within(r.W*.55))
	c.Text(label, r.At(0, .5).Plus(20, 0), font.Within(r.W-taken-52))
}

// Stepper draws a Button whose value has an arrow on each side.
func Stepper(c gfx.Canvas, r gfx.Rect, label, value lang.Text, focused bool) {
	Button(c, r, nil, nil, focused)
	font, accent := Strong(min(25, r.H*.46)), Gold
	if focused {
		font, accent = font.In(0x1c1204ff), 0x1c1204ff
	}
	down, up := StepperDown(r).Centre(), r.At(1, .5).Plus(-26, 0)
	c.Text(label, r.At(0, .5).Plus(20, 0), font.Within(down.X-r.X-34))
	c.Text(value, down.Lerp(up, .5), font.In(accent).Aligned(gfx.Centre).Within(up.X-down.X-32))
	Arrow(c, down, 14, math.Pi, accent)
	Arrow(c, up, 14, 0, accent)
}

// StepperDown returns the part of a Stepper that lowers its value when clicked.
func StepperDown(r gfx.Rect) gfx.Rect {
	return gfx.Around(r.At(1, .5).Plus(-26-min(210, r.W*.42), 0), 72, r.H)
}

// Highlight marks the row of a list that has the focus.
func Highlight(c gfx.Canvas, r gfx.Rect) {
	shape := Chamfer(c.Snap(r), 8)
	c.Polygon(shape, Gold.Alpha(.16), Gold.Alpha(.07))
	c.Outline(shape, 1.6, Gold)
}

// Bar draws a gauge, filled to a share from 0 to 1.
func Bar(c gfx.Canvas, r gfx.Rect, share float64, top, bottom gfx.Color) {
	c.Fill(r, Slate)
	r.W *= gfx.Clamp(share, 0, 1)
	c.Shade(r, top, bottom)
}

// Arrow draws a small triangle that points along an angle.
func Arrow(c gfx.Canvas, at gfx.Vec, size, angle float64, color gfx.Color) {
	corner := func(x, y float64) gfx.Vec { return at.Add(gfx.V(x, y).Mul(size).Turn(angle)) }
	c.Polygon([]gfx.Vec{corner(.5, 0), corner(-.4, .55), corner(-.4, -.55)}, color, color)
}

// Star draws a star, filled or hollow.
func Star(c gfx.Canvas, at gfx.Vec, radius float64, filled bool) {
	corners := make([]gfx.Vec, 10)
	for i := range corners {
		corners[i] = at.Add(gfx.Polar(radius*(1-.55*float64(i%2)), math.Pi*(float64(i)/5-.5)))
	}
	if filled {
		c.Polygon(corners, Cream, Bronze)
	} else {
		c.Outline(corners, 1.3, Steel)
	}
}

// Paragraph draws wrapped text from the top of r, and returns the y below it.
func Paragraph(c gfx.Canvas, text lang.Text, r gfx.Rect, font gfx.Font) (bottom float64) {
	lineHeight := font.Size * 1.4
	at := r.At(float64(font.Align)/2, 0).Plus(0, lineHeight/2)
	for _, line := range c.Wrap(text, font, r.W) {
		c.Text(line, at, font)
		at.Y += lineHeight
	}
	return at.Y - lineHeight/2
}

// Tick draws a small round box, ticked or empty.
func Tick(c gfx.Canvas, at gfx.Vec, on bool) {
	if !on {
		c.Outline(gfx.Circle(at, 9), 1.6, Steel)
		return
	}
	c.Polygon(gfx.Circle(at, 11), Cream, Gold)
	c.Line([]gfx.Vec{at.Plus(-5, 0), at.Plus(-1.5, 4), at.Plus(5.5, -4)}, 2.8, Night)
}

// Tab draws the name of one of a screen's leaves. The open one is taller, as well as brighter.
func Tab(c gfx.Canvas, r gfx.Rect, label lang.Text, open, focused bool) {
	if !open {
		r.Y, r.H = r.Y+10, r.H-10
	}
	if focused {
		drawButton(c, r, label, nil, true)
		return
	}
	top, rim, font := gfx.Color(0x101a2cff), Slate, Strong(23).In(Mist)
	if open {
		top, rim, font = 0x2a3d5aff, Bronze, Strong(25).In(Cream)
	}
	shape := Chamfer(c.Snap(r), 10)
	c.Polygon(shape, top, Navy)
	c.Outline(shape, 1.6, rim)
	c.Text(label, r.Centre(), font.Aligned(gfx.Centre).Within(r.W-min(28, r.W/8)))
}
