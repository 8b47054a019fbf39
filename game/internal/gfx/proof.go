package gfx

import (
	"image"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// Mark is a line of text, or else a polygon that text may stand on or a veil over a whole canvas. Its measures are in pixels.
type Mark struct {
	Text    string
	Box     Rect
	Clip    Rect // of its canvas
	Opacity float64

	Em       float64 // the size of its type
	SquareEm float64 // and of its Korean or Chinese letters, if it has any
	Shrunk   float64 // the share that is left of the size asked for
	Wrapped  bool    // it goes on from the line before
	Target   bool    // it is not drawn, but is a place to click or tap
}

// proof is the marks of a picture that is not being painted.
type proof struct {
	marks   []Mark
	wrapped map[string]bool // the lines that Wrap has put after others
}

// Proof lists what draw would put on a screen, in order, and paints nothing. It needs no window.
func (p *Painter) Proof(screen *ebiten.Image, scale float64, draw func(Canvas)) []Mark {
	p.proof = &proof{wrapped: map[string]bool{}}
	defer func() { p.proof = nil }()
	draw(p.Canvas(screen, scale))
	return p.proof.marks
}

func rectOf(r image.Rectangle) Rect {
	return Rect{float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy())}
}

func (c Canvas) markPlate(corners []Vec, color Color) {
	low, high := corners[0], corners[0]
	for _, p := range corners {
		low, high = Vec{min(low.X, p.X), min(low.Y, p.Y)}, Vec{max(high.X, p.X), max(high.Y, p.Y)}
	}
	box := rectOf(c.pixels(Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}).Intersect(c.dst.Bounds()))
	c.proof.marks = append(c.proof.marks, Mark{Box: box, Opacity: float64(color.ink(c.opacity).a)})
}

// Target notes a place to click or tap, for a proof.
func (c Canvas) Target(r Rect) {
	if c.proof != nil && c.opacity > 0 {
		c.proof.marks = append(c.proof.marks, Mark{Box: rectOf(c.pixels(r)), Clip: rectOf(c.dst.Bounds()), Target: true})
	}
}

func (c Canvas) markLine(line string, centre Vec, width float64, font Font) {
	var squareSize float64
	for _, r := range line {
		if square(r) {
			squareSize = font.sizeOf(r)
		}
	}
	height := max(font.Size*capHeight, squareSize*squareHeight)
	if line != "" {
		c.proof.marks = append(c.proof.marks, Mark{
			Text: line, Box: Around(c.pixel(centre), width*c.scale, height*c.scale), Clip: rectOf(c.dst.Bounds()), Opacity: c.opacity,
			Em: font.Size * c.scale, SquareEm: squareSize * c.scale, Shrunk: 1 - font.shrinkage, Wrapped: c.proof.wrapped[line],
		})
	}
}

// HasGlyph reports whether there is a shape for a letter in every face.
func (p *Painter) HasGlyph(r rune) bool {
	for face := range Face(len(p.setter.faces)) {
		if p.setter.find(letter{face, r}).index == 0 {
			return unicode.IsSpace(r)
		}
	}
	return true
}
