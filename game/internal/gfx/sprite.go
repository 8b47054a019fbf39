package gfx

import (
	"cmp"

	"github.com/hajimehoshi/ebiten/v2"
)

// Pose is how a sprite is drawn. A zero field leaves that aspect as it is.
type Pose struct {
	Scale   float64
	Stretch Vec     // further scale along the sprite's own axes
	Turn    float64 // radians clockwise
	Tint    Color
	Light   bool // add to what is there, instead of covering it
	Soft    bool // it may be blurred by being drawn large
	Rough   bool // it is not filtered, which is far cheaper without a graphics card
}

func (c Canvas) inkFor(pose Pose) ink {
	k := cmp.Or(pose.Tint, White).ink(c.opacity)
	if pose.Light {
		k.a = 0
	}
	return k
}

// Draw draws a sprite with its centre at a point.
func (c Canvas) Draw(s *Sprite, at Vec, pose Pose) {
	if c.opacity == 0 || c.proof != nil {
		return
	}
	scale := V(cmp.Or(pose.Stretch.X, 1), cmp.Or(pose.Stretch.Y, 1)).Mul(cmp.Or(pose.Scale, 1) * c.scale)
	detail := max(scale.X, -scale.X, scale.Y, -scale.Y)
	if pose.Soft {
		detail = 0
	}
	texture := s.texture(detail)
	pixels, options := pixelsOf(texture), ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	if pose.Rough {
		options.Filter = ebiten.FilterNearest
	}
	options.GeoM.Translate(-pixels.X/2, -pixels.Y/2)
	options.GeoM.Scale(scale.X*s.size.X/pixels.X, scale.Y*s.size.Y/pixels.Y)
	options.GeoM.Rotate(pose.Turn)
	at = c.pixel(at)
	options.GeoM.Translate(at.X, at.Y)
	k := c.inkFor(pose)
	options.ColorScale.Scale(k.r, k.g, k.b, k.a)
	c.dst.DrawImage(texture, &options)
}

// Cover stretches a sprite over a rectangle.
func (c Canvas) Cover(s *Sprite, r Rect, tint Color) {
	c.Draw(s, r.Centre(), Pose{Stretch: Vec{r.W / s.Size().X, r.H / s.Size().Y}, Tint: tint})
}

// Tile repeats a sprite over the whole canvas, from its top-left corner.
func (c Canvas) Tile(s *Sprite, tint Color) {
	size := s.Size()
	for y := size.Y / 2; y-size.Y/2 < c.size.Y; y += size.Y {
		for x := size.X / 2; x-size.X/2 < c.size.X; x += size.X {
			c.Draw(s, Vec{x, y}, Pose{Tint: tint})
		}
	}
}
