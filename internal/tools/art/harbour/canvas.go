package harbour

import (
	"iter"
	"math"
	"math/rand/v2"

	"eaglesnake/internal/tools/art/ground"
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
	ground.Raster
	south, north float64 // with the margins
	surfaces     []surface
	lamps        []lamp
	pads         []paint.Vec
	waters       []paint.Box
	noise        paint.Noise // repeats every tile, so that any tile can follow any other
	dice         *rand.Rand  // of the lot being built
}

func newCanvas(w ground.Window) *canvas {
	r := ground.NewRaster(w, ground.Sampling{Margin: ground.Margin{Top: margin, Bottom: margin}, YUp: true})
	head := -w.Corner.Y
	return &canvas{
		Raster: r, south: head - w.Size.Y - margin, north: head + margin,
		surfaces: make([]surface, r.W*r.H), pads: pads(), waters: waters(),
		noise: paint.NewNoise("harbour").Looping(ground.TileLength),
	}
}

// inPaddedRect is InRect with a pixel to spare on every side, for soft edges.
func (cv *canvas) inPaddedRect(centre, half paint.Vec) iter.Seq2[int, paint.Vec] {
	return cv.InRect(centre, half.Add(paint.V(1, 1).Mul(1/cv.Scale)))
}

// fillShape covers the part of b where inside is positive. Both functions are given
// points in b's local coordinates, and must not roll the dice: how often they are
// called depends on the tile.
func (cv *canvas) fillShape(b paint.Box, inside func(p paint.Vec) float64, surfaceAt func(p paint.Vec) surface) {
	for i, p := range cv.inPaddedRect(b.Centre, b.Extent()) {
		p = b.Local(p)
		if cover := ground.Coverage(inside(p)); cover > 0 {
			cv.surfaces[i] = cv.surfaces[i].mix(surfaceAt(p), cover)
		}
	}
}

func (cv *canvas) fillWith(b paint.Box, surfaceAt func(p paint.Vec) surface) {
	cv.fillShape(b, b.InsideLocal, surfaceAt)
}

func (cv *canvas) fill(b paint.Box, s surface) { cv.fillWith(b, func(paint.Vec) surface { return s }) }

// build makes a lot. Its dice depend only on its size and its place within a
// tile, so it is the same in every picture that shows it.
func (cv *canvas) build(l lot) {
	if l.north < cv.south-margin || l.south > cv.north+margin {
		return
	}
	cv.dice = rand.New(rand.NewPCG(uint64(int(l.west)*ground.TileLength+int(l.south)%ground.TileLength+1e6), uint64(l.north-l.south)))
	l.build(cv, rect(l.west, l.south, l.east, l.north))
}

func (cv *canvas) uniform(least, most float64) float64 {
	return paint.Lerp(least, most, cv.dice.Float64())
}

func (cv *canvas) chance(share float64) bool { return cv.dice.Float64() < share }

func (cv *canvas) pick(colours ...uint32) uint32 { return colours[cv.dice.IntN(len(colours))] }

// vacant reports whether b keeps off every pad.
func (cv *canvas) vacant(b paint.Box) bool {
	reach := b.Extent().Add(paint.V(padHalf, padHalf))
	for _, at := range cv.pads {
		if d := at.Sub(b.Centre); math.Abs(d.X) < reach.X && math.Abs(d.Y) < reach.Y {
			return false
		}
	}
	return true
}

// moonlight is the brightness of a surface that falls away by tilt, in the
// plan's directions; a level one has 1.
func moonlight(tilt paint.Vec) float64 {
	return .25 + .75*paint.Sunlight(paint.V(-tilt.X, tilt.Y))/paint.Sunlight(paint.Vec{})
}
