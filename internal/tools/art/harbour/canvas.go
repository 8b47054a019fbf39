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
	albedo paint.Colour
	glow   paint.Colour // its own light
	height float64
	wet    float64 // 1 on water
}

func matt(rgb uint32, height float64) surface { return surface{albedo: paint.Hex(rgb), height: height} }

func (s surface) shaded(k float64) surface {
	s.albedo = s.albedo.Mul(k)
	return s
}

func (s surface) glowing(rgb uint32, strength float64) surface {
	s.glow = paint.Hex(rgb).Mul(strength)
	return s
}

func (s surface) mix(o surface, t float64) surface {
	return surface{s.albedo.Mix(o.albedo, t), s.glow.Mix(o.glow, t), paint.Lerp(s.height, o.height, t), paint.Lerp(s.wet, o.wet, t)}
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
	cv := &canvas{south: south - margin, north: north + margin, pads: pads(), waters: waters()}
	cv.w, cv.h = (fieldWidth+2*spare)*scale, int((cv.north-cv.south)*scale)
	cv.surfaces = make([]surface, cv.w*cv.h)
	cv.noise = paint.NewNoise("harbour").Looping(stride)
	return cv
}

// place returns the point of the plan at the middle of a pixel.
func (cv *canvas) place(x, y int) vec {
	return v((float64(x)+.5)/scale-spare, cv.north-(float64(y)+.5)/scale)
}

// each visits the pixels that lie within reach of a point, across and along the field.
func (cv *canvas) each(centre, reach vec, visit func(i int, p vec)) {
	left, right := int((centre.X-reach.X+spare)*scale)-1, int((centre.X+reach.X+spare)*scale)+2
	top, bottom := int((cv.north-centre.Y-reach.Y)*scale)-1, int((cv.north-centre.Y+reach.Y)*scale)+2
	for y := max(0, top); y < min(cv.h, bottom); y++ {
		for x := max(0, left); x < min(cv.w, right); x++ {
			visit(y*cv.w+x, cv.place(x, y))
		}
	}
}

// fillShape covers the part of b where inside is positive. Both functions are given
// points in b's own coordinates, and must not roll the dice: how often they are
// called depends on the tile.
func (cv *canvas) fillShape(b box, inside func(p vec) float64, surfaceAt func(p vec) surface) {
	cv.each(b.centre, b.extent(), func(i int, p vec) {
		p = b.own(p)
		if cover := paint.Clamp(inside(p)*scale + .5); cover > 0 {
			cv.surfaces[i] = cv.surfaces[i].mix(surfaceAt(p), cover)
		}
	})
}

func (cv *canvas) fillWith(b box, surfaceAt func(p vec) surface) { cv.fillShape(b, b.depth, surfaceAt) }

func (cv *canvas) fill(b box, s surface) { cv.fillWith(b, func(vec) surface { return s }) }

// build makes a lot. Its dice depend only on its size and its place within a
// stride, so it is the same in every picture that shows it.
func (cv *canvas) build(l lot) {
	if l.north < cv.south-margin || l.south > cv.north+margin {
		return
	}
	cv.dice = rand.New(rand.NewPCG(uint64(int(l.west)*stride+int(l.south)%stride+1e6), uint64(l.north-l.south)))
	l.build(cv, rect(l.west, l.south, l.east, l.north))
}

func (cv *canvas) uniform(least, most float64) float64 {
	return paint.Lerp(least, most, cv.dice.Float64())
}

func (cv *canvas) chance(share float64) bool { return cv.dice.Float64() < share }

func (cv *canvas) pick(colours ...uint32) uint32 { return colours[cv.dice.IntN(len(colours))] }

// vacant reports whether b keeps off every pad.
func (cv *canvas) vacant(b box) bool {
	reach := b.extent().Add(v(padHalf, padHalf))
	for _, at := range cv.pads {
		if d := at.Sub(b.centre); math.Abs(d.X) < reach.X && math.Abs(d.Y) < reach.Y {
			return false
		}
	}
	return true
}

// moonlight is the brightness of a surface that falls away by tilt, in the
// plan's directions; a level one has 1.
func moonlight(tilt vec) float64 {
	return .25 + .75*paint.Sunlight(v(-tilt.X, tilt.Y))/paint.Sunlight(vec{})
}
