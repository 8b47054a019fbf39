package gfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/lang"
)

// Layer is an opaque picture that is painted once and then copied, pixel for
// pixel. Without a graphics card, that is far cheaper than painting it every frame.
type Layer[Key comparable] struct {
	image *ebiten.Image
	key   Key
	words *lang.Words
}

// Draw covers r with the layer. If its size, the language or the key differs from last time,
// it first calls paint, with a canvas like c on which only r counts.
func (l *Layer[Key]) Draw(c Canvas, r Rect, key Key, paint func(Canvas)) {
	area := c.pixels(r)
	if area.Empty() {
		return
	}
	if c.proof != nil {
		paint(c.Clip(r))
		return
	}
	resized := l.image == nil || l.image.Bounds().Size() != area.Size()
	if resized {
		if l.image != nil {
			l.image.Deallocate()
		}
		l.image = ebiten.NewImageWithOptions(image.Rectangle{Max: area.Size()}, &ebiten.NewImageOptions{Unmanaged: true})
	}
	if resized || l.key != key || l.words != c.words {
		l.key, l.words = key, c.words
		paint(l.canvas(c, area))
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.GeoM.Translate(float64(area.Min.X), float64(area.Min.Y))
	c.dst.DrawImage(l.image, &options)
}

// Mend paints a part of the layer again. If the next Draw would paint it all, it does nothing.
func (l *Layer[Key]) Mend(c Canvas, r Rect, key Key, part Rect, paint func(Canvas)) {
	if area := c.pixels(r); c.proof == nil && l.image != nil && l.image.Bounds().Size() == area.Size() && l.key == key {
		paint(l.canvas(c, area).Clip(part))
	}
}

// canvas returns one like c that paints on the layer, which covers this area of c.
func (l *Layer[Key]) canvas(c Canvas, area image.Rectangle) Canvas {
	c.dst, c.origin, c.opacity = l.image, c.origin.Sub(V(area.Min.X, area.Min.Y)), 1
	return c
}
