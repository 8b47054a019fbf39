package harbour

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// The colours of light.
const (
	moon     = 0x40648a
	sky      = 0x15243a
	warm     = 0xffc066
	cool     = 0xb8dcf0
	interior = 0xffd594
)

// A lamp throws a pool of light on whatever is lower than itself.
type lamp struct {
	at                      vec
	rgb                     uint32
	height, reach, strength float64
}

func (c *canvas) shine(l lamp) { c.lamps = append(c.lamps, l) }

func (c *canvas) bulb(at vec, rgb uint32, height float64) {
	c.fill(disc(at, 1.1), matt(0x808080, height).glowing(rgb, .85))
}

func (c *canvas) streetLamp(at vec, rgb uint32) {
	c.bulb(at, rgb, 1)
	c.shine(lamp{at, rgb, 9, 32, 1.25})
}

func (c *canvas) floodlight(at vec, rgb uint32) {
	c.bulb(at.Add(v(-1.3, 0)), rgb, 8)
	c.bulb(at.Add(v(1.3, 0)), rgb, 8)
	c.shine(lamp{at, rgb, 30, 62, .8})
}

// lamplight sums the pools of all the lamps.
func (c *canvas) lamplight() []paint.Colour {
	light := make([]paint.Colour, len(c.surfaces))
	for _, l := range c.lamps {
		colour := paint.Hex(l.rgb).Mul(l.strength)
		c.each(l.at, v(l.reach, l.reach), func(i int, p vec) {
			d := p.Sub(l.at)
			if far := d.Dot(d) / (l.reach * l.reach); far < 1 {
				below := paint.Clamp((l.height - c.surfaces[i].height) / 6)
				light[i] = light[i].Add(colour.Mul(below * (1 - far) * (1 - far) / (1 + 4*far)))
			}
		})
	}
	return light
}

// develop lights the canvas and returns it without its margins.
func (c *canvas) develop() *image.NRGBA {
	heights := paint.GridOf(c.w, c.h, func(x, y int) float64 { return c.surfaces[y*c.w+x].height })
	halo := paint.GridOf(c.w, c.h, func(x, y int) float64 { return c.surfaces[y*c.w+x].glow.R }).Blur(4)
	shadows, around := heights.Shadows(.8, 3).Blur(1), heights.Blur(4)
	pools, mirror := c.lamplight(), c.reflections()
	const hidden = margin * scale
	return paint.Image(c.w, c.h-2*hidden, func(x, y int) (paint.Colour, float64) {
		y += hidden
		i := y*c.w + x
		s := c.surfaces[i]
		open := 1 - .4*paint.Clamp((around.Cells[i]-s.height)/7)
		rim := .4 * paint.Clamp((s.height-heights.At(x-2, y-2)-1)/6)
		light := paint.Hex(moon).Mul((1 - shadows.Cells[i]) * (.85 + s.height/110 + rim)).Add(paint.Hex(sky)).Add(pools[i])
		colour := s.colour.Under(light.Mul(open))
		if s.wet > 0 {
			colour = colour.Mix(c.ripples(x, y, mirror, pools[i], shadows.Cells[i]), s.wet)
		}
		return subdue(colour.Add(s.glow).Add(paint.Hex(interior).Mul(.55 * halo.Cells[i]))), 1
	})
}

// subdue rolls off the highlights, so that no light rivals a bullet.
func subdue(c paint.Colour) paint.Colour {
	const knee, headroom = .4, .45
	peak := max(c.R, c.G, c.B)
	if peak <= knee {
		return c
	}
	return c.Mul((knee + headroom*math.Tanh((peak-knee)/headroom*.8)) / peak)
}
