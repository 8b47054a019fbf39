package harbour

import (
	"math"
	"math/rand/v2"

	"eaglesnake/internal/tools/art/paint"
)

// margin is built beyond each end of a picture, for the light and shadow that fall into it.
const margin = 80

// A surface is what one pixel is made of, before it is lit.
type surface struct {
	colour paint.Colour
	glow   paint.Colour // its own light
	height float64
	wet    float64 // 1 on water
}

func matt(rgb uint32, height float64) surface { return surface{colour: paint.Hex(rgb), height: height} }

func (s surface) shaded(k float64) surface {
	s.colour = s.colour.Mul(k)
	return s
}

func (s surface) glowing(rgb uint32, strength float64) surface {
	s.glow = paint.Hex(rgb).Mul(strength)
	return s
}

func (s surface) mix(o surface, t float64) surface {
	return surface{s.colour.Mix(o.colour, t), s.glow.Mix(o.glow, t), paint.Lerp(s.height, o.height, t), paint.Lerp(s.wet, o.wet, t)}
}

// A canvas is a strip of the city being built.
type canvas struct {
	w, h         int
	south, north float64 // with the margins
	surfaces     []surface
	lamps        []lamp
	pads         []vec
	waters       []box
	noise        paint.Noise // repeats every stride, so that any tile can follow any other
	dice         *rand.Rand  // of the lot being built
}

func newCanvas(south, north float64) *canvas {
	c := &canvas{south: south - margin, north: north + margin, pads: pads(), waters: waters()}
	c.w, c.h = (fieldWidth+2*spare)*scale, int((c.north-c.south)*scale)
	c.surfaces = make([]surface, c.w*c.h)
	c.noise = paint.NewNoise("harbour").Looping(stride)
	return c
}

// place returns the point of the plan at the middle of a pixel.
func (c *canvas) place(x, y int) vec {
	return v((float64(x)+.5)/scale-spare, c.north-(float64(y)+.5)/scale)
}

// each visits the pixels that lie within reach of a point, across and along the field.
func (c *canvas) each(centre, reach vec, visit func(i int, p vec)) {
	left, right := int((centre.X-reach.X+spare)*scale)-1, int((centre.X+reach.X+spare)*scale)+2
	top, bottom := int((c.north-centre.Y-reach.Y)*scale)-1, int((c.north-centre.Y+reach.Y)*scale)+2
	for y := max(0, top); y < min(c.h, bottom); y++ {
		for x := max(0, left); x < min(c.w, right); x++ {
			visit(y*c.w+x, c.place(x, y))
		}
	}
}

// carve covers the part of b where depth is positive. Both functions are given
// points in b's own coordinates, and must not roll the dice: how often they are
// called depends on the tile.
func (c *canvas) carve(b box, depth func(p vec) float64, finish func(p vec) surface) {
	c.each(b.centre, b.extent(), func(i int, p vec) {
		p = b.own(p)
		if cover := paint.Clamp(depth(p)*scale + .5); cover > 0 {
			c.surfaces[i] = c.surfaces[i].mix(finish(p), cover)
		}
	})
}

func (c *canvas) cover(b box, finish func(p vec) surface) { c.carve(b, b.depth, finish) }

func (c *canvas) fill(b box, s surface) { c.cover(b, func(vec) surface { return s }) }

// build makes a lot. Its dice depend only on its size and its place within a
// stride, so it is the same in every picture that shows it.
func (c *canvas) build(l lot) {
	if l.north < c.south-margin || l.south > c.north+margin {
		return
	}
	c.dice = rand.New(rand.NewPCG(uint64(int(l.west)*stride+int(l.south)%stride+1e6), uint64(l.north-l.south)))
	l.build(c, span(l.west, l.south, l.east, l.north))
}

func (c *canvas) roll(least, most float64) float64 { return paint.Lerp(least, most, c.dice.Float64()) }

func (c *canvas) chance(share float64) bool { return c.dice.Float64() < share }

func (c *canvas) pick(colours ...uint32) uint32 { return colours[c.dice.IntN(len(colours))] }

// vacant reports whether b keeps off every pad.
func (c *canvas) vacant(b box) bool {
	reach := b.extent().Add(v(padHalf, padHalf))
	for _, at := range c.pads {
		if d := at.Sub(b.centre); math.Abs(d.X) < reach.X && math.Abs(d.Y) < reach.Y {
			return false
		}
	}
	return true
}

// moonward is the brightness of a surface that falls away by tilt, in the
// plan's directions; a level one has 1.
func moonward(tilt vec) float64 {
	return .25 + .75*paint.Sunlight(v(-tilt.X, tilt.Y))/paint.Sunlight(vec{})
}
