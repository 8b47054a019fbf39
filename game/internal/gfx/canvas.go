package gfx

import (
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/assets"
	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/text/language"
)

// Painter holds what all canvases share: the language, the glyph cache and scratch space.
type Painter struct {
	white    *ebiten.Image
	words    *lang.Words
	setter   *typesetter
	vertices []ebiten.Vertex
	indices  []uint32
	runs     []run
	proof    *proof // nil unless one is being taken
}

// NewPainter returns a painter, which writes in English at first.
func NewPainter() (*Painter, error) {
	setter, err := newTypesetter(assets.Files())
	white := ebiten.NewImage(3, 3)
	white.Fill(color.White)
	return &Painter{white: white, words: lang.Load(language.English), setter: setter}, err
}

// Speak has all text from now on written in these words.
func (p *Painter) Speak(words *lang.Words) { p.words = words }

// Say returns a text as it would be written.
func (p *Painter) Say(text lang.Text) string { return p.words.Say(text) }

// Canvas is a place to draw, with its own units. Its methods that return a
// Canvas leave the receiver as it was.
type Canvas struct {
	*Painter
	dst     *ebiten.Image
	origin  Vec     // where (0, 0) falls, in pixels
	scale   float64 // pixels a unit
	size    Vec
	opacity float64
}

// Canvas returns the whole of dst, at this many pixels a unit.
func (p *Painter) Canvas(dst *ebiten.Image, scale float64) Canvas {
	size := dst.Bounds().Size()
	return Canvas{Painter: p, dst: dst, scale: scale, size: V(size.X, size.Y).Mul(1 / scale), opacity: 1}
}

// Bounds returns the canvas's own area.
func (c Canvas) Bounds() Rect { return Rect{W: c.size.X, H: c.size.Y} }

// Pixel returns the size of one pixel, in units.
func (c Canvas) Pixel() float64 { return 1 / c.scale }

// Window returns r as a canvas that is width units across and clips what is drawn on it.
func (c Canvas) Window(r Rect, width float64) Canvas {
	area := c.pixels(r)
	c.dst = c.dst.SubImage(area).(*ebiten.Image)
	c.origin = V(area.Min.X, area.Min.Y)
	c.scale = float64(area.Dx()) / width
	c.size = Vec{width, width * r.H / r.W}
	return c
}

// Clip returns a canvas on which nothing is drawn outside r.
func (c Canvas) Clip(r Rect) Canvas {
	c.dst = c.dst.SubImage(c.pixels(r)).(*ebiten.Image)
	return c
}

// ClipAs returns a canvas that is clipped as another is, whatever that one's units.
func (c Canvas) ClipAs(other Canvas) Canvas {
	c.dst = other.dst
	return c
}

// Shift returns a canvas on which everything is drawn displaced.
func (c Canvas) Shift(by Vec) Canvas {
	c.origin = c.pixel(by)
	return c
}

// Zoom returns a canvas on which everything is drawn larger, about the origin.
func (c Canvas) Zoom(by float64) Canvas {
	c.scale, c.size = c.scale*by, c.size.Mul(1/by)
	return c
}

// Fade returns a canvas on which everything is drawn at this share of its opacity.
func (c Canvas) Fade(opacity float64) Canvas {
	c.opacity *= opacity
	return c
}

func (c Canvas) pixel(p Vec) Vec { return c.origin.Add(p.Mul(c.scale)) }

func (c Canvas) pixels(r Rect) image.Rectangle {
	round := func(p Vec) image.Point { return image.Pt(int(math.Round(p.X)), int(math.Round(p.Y))) }
	return image.Rectangle{round(c.pixel(r.At(0, 0))), round(c.pixel(r.At(1, 1)))}
}

// vertex adds a corner, in pixels, to the mesh being built.
func (p *Painter) vertex(at, src Vec, k ink) {
	p.vertices = append(p.vertices, ebiten.Vertex{
		DstX: float32(at.X), DstY: float32(at.Y), SrcX: float32(src.X), SrcY: float32(src.Y),
		ColorR: k.r, ColorG: k.g, ColorB: k.b, ColorA: k.a,
	})
}

// quad joins four corners of the mesh, given in order round it.
func (p *Painter) quad(a, b, c, d int) {
	p.indices = append(p.indices, uint32(a), uint32(b), uint32(c), uint32(a), uint32(c), uint32(d))
}

// flush draws the mesh and starts another.
func (c Canvas) flush(src *ebiten.Image, filter ebiten.Filter) {
	if c.proof == nil {
		c.dst.DrawTriangles32(c.vertices, c.indices, src, &ebiten.DrawTrianglesOptions{
			ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha,
			Filter:         filter,
		})
	}
	c.vertices, c.indices = c.vertices[:0], c.indices[:0]
}
