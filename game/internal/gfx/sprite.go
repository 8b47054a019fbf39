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
	if c.opacity == 0 {
		return
	}
	texture, size := s.texture(), s.Size()
	scale := cmp.Or(pose.Scale, 1) * c.scale / 2
	options := ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
	options.GeoM.Translate(-size.X, -size.Y)
	options.GeoM.Scale(scale*cmp.Or(pose.Stretch.X, 1), scale*cmp.Or(pose.Stretch.Y, 1))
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

// Rib is one cross-section of a ribbon, reaching from At-Across to At+Across.
type Rib struct{ At, Across Vec }

// Ribbon lays a sprite along ribs, as one mesh, from its right end to its left
// and over again every ribsPerRepeat, as if skipped ribs had come before. If
// ribsPerRepeat is 0, only the sprite's middle column is used. Only the pose's tint and light apply.
func (c Canvas) Ribbon(s *Sprite, ribs []Rib, skipped, ribsPerRepeat int, pose Pose) {
	if len(ribs) < 2 {
		return
	}
	size, k := s.Size().Mul(2), c.inkFor(pose)
	// Stay half a pixel inside the sprite, or each repeat would end in a faint seam.
	margin := Clamp(size.Y/(4*ribs[len(ribs)/2].Across.Len()*c.scale), .5, 4)
	for i := range len(ribs) - 1 {
		first := len(c.vertices)
		for end, rib := range ribs[i : i+2] {
			u := size.X / 2
			if ribsPerRepeat > 0 {
				u = Clamp(size.X*(1-float64((skipped+i)%ribsPerRepeat+end)/float64(ribsPerRepeat)), margin, size.X-margin)
			}
			// A third corner on the spine keeps the pattern from shearing in a bend.
			for side := -1.0; side <= 1; side++ {
				c.vertex(c.pixel(rib.At.Add(rib.Across.Mul(side))), Vec{u, size.Y * (side + 1) / 2}, k)
			}
		}
		c.quad(first, first+1, first+4, first+3)
		c.quad(first+2, first+1, first+4, first+5)
	}
	c.flush(s.texture(), ebiten.FilterLinear)
}
