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
	scale := V(cmp.Or(pose.Stretch.X, 1), cmp.Or(pose.Stretch.Y, 1)).Mul(cmp.Or(pose.Scale, 1) * c.scale)
	detail := max(scale.X, -scale.X, scale.Y, -scale.Y)
	if pose.Soft {
		detail = 0
	}
	texture := s.texture(detail)
	pixels, options := pixelsOf(texture), ebiten.DrawImageOptions{Filter: ebiten.FilterLinear}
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

// Rib is one cross-section of a ribbon, reaching from At-Across to At+Across.
type Rib struct{ At, Across Vec }

// parallel reports whether one rectangle spans the two ribs.
func (r Rib) parallel(other Rib) bool {
	gap := r.Across.Sub(other.Across)
	return gap.Dot(gap) < 1e-6
}

// Ribbon lays a sprite along ribs, as one mesh, from its right end to its left
// and over again every ribsPerRepeat, as if skipped ribs had come before. If
// ribsPerRepeat is 0, only the sprite's middle column is used. Only the pose's tint and light apply.
func (c Canvas) Ribbon(s *Sprite, ribs []Rib, skipped, ribsPerRepeat int, pose Pose) {
	if len(ribs) < 2 {
		return
	}
	across := 2 * ribs[len(ribs)/2].Across.Len() * c.scale
	texture := s.texture(across / s.Size().Y)
	size, k := pixelsOf(texture), c.inkFor(pose)
	// Stay half a pixel inside the sprite, or each repeat would end in a faint seam.
	margin := Clamp(size.Y/(2*across), .5, 4)
	for from, to := 0, 1; to < len(ribs); from, to = to, to+1 {
		phase := 0
		if ribsPerRepeat > 0 {
			phase = (skipped + from) % ribsPerRepeat
		}
		straight := ribs[from].parallel(ribs[to])
		for straight && to+1 < len(ribs) && to-from+phase != ribsPerRepeat && ribs[from].parallel(ribs[to+1]) {
			to++
		}
		// In a bend, a third corner on the spine keeps the pattern from shearing.
		first, corners := len(c.vertices), 3
		if straight {
			corners = 2
		}
		for _, end := range [...]int{from, to} {
			u := size.X / 2
			if ribsPerRepeat > 0 {
				u = Clamp(size.X*(1-float64(phase+end-from)/float64(ribsPerRepeat)), margin, size.X-margin)
			}
			for corner := range corners {
				v := float64(corner) / float64(corners-1)
				c.vertex(c.pixel(ribs[end].At.Add(ribs[end].Across.Mul(2*v-1))), Vec{u, size.Y * v}, k)
			}
		}
		if c.quad(first, first+1, first+corners+1, first+corners); !straight {
			c.quad(first+2, first+1, first+4, first+5)
		}
	}
	c.flush(texture, ebiten.FilterLinear)
}
