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
	at                      paint.Vec
	rgb                     uint32
	height, reach, strength float64
}

func (cv *canvas) addLamp(l lamp) { cv.lamps = append(cv.lamps, l) }

func (cv *canvas) bulb(at paint.Vec, rgb uint32, height float64) {
	cv.fill(paint.Disc(at, 1.1), matt(0x808080, height).glowing(rgb, .85))
}

func (cv *canvas) streetLamp(at paint.Vec, rgb uint32) {
	cv.bulb(at, rgb, 1)
	cv.addLamp(lamp{at, rgb, 9, 32, 1.25})
}

func (cv *canvas) floodlight(at paint.Vec, rgb uint32) {
	cv.bulb(at.Add(paint.V(-1.3, 0)), rgb, 8)
	cv.bulb(at.Add(paint.V(1.3, 0)), rgb, 8)
	cv.addLamp(lamp{at, rgb, 30, 62, .8})
}

// lamplight sums the pools of all the lamps.
func (cv *canvas) lamplight() []paint.Colour {
	light := cv.NewColours()
	for _, l := range cv.lamps {
		colour := paint.Hex(l.rgb).Mul(l.strength)
		for i, p := range cv.Around(l.at, l.reach) {
			d := p.Sub(l.at)
			if far := d.Dot(d) / (l.reach * l.reach); far < 1 {
				below := paint.Clamp((l.height - cv.surfaces[i].height) / 6)
				light[i] = light[i].Add(colour.Mul(below * (1 - far) * (1 - far) / (1 + 4*far)))
			}
		}
	}
	return light
}

// render lights the canvas and returns it without its margins.
func (cv *canvas) render() *image.NRGBA {
	heights := paint.GridOf(cv.W, cv.H, func(x, y int) float64 { return cv.surfaces[y*cv.W+x].height })
	halo := paint.GridOf(cv.W, cv.H, func(x, y int) float64 { return cv.surfaces[y*cv.W+x].glow.R }).Blur(4)
	shadows, surroundings := heights.Shadows(.8, 3).Blur(1), heights.Blur(4)
	pools, mirror := cv.lamplight(), cv.reflections()
	lit := cv.NewColours()
	for i, s := range cv.surfaces {
		x, y := i%cv.W, i/cv.W
		open := 1 - .4*paint.Clamp((surroundings.Cells[i]-s.height)/7)
		rim := .4 * paint.Clamp((s.height-heights.At(x-2, y-2)-1)/6)
		light := paint.Hex(moon).Mul((1 - shadows.Cells[i]) * (.85 + s.height/110 + rim)).Add(paint.Hex(sky)).Add(pools[i])
		colour := s.albedo.LitBy(light.Mul(open))
		if s.wet > 0 {
			colour = colour.Mix(cv.ripples(x, y, mirror, pools[i], shadows.Cells[i]), s.wet)
		}
		lit[i] = compressHighlights(colour.Add(s.glow).Add(paint.Hex(interior).Mul(.55 * halo.Cells[i])))
	}
	// Each pixel bleeds into its neighbours, or the densest districts would overrun a picture's bytes.
	return cv.Image(func(x, y int) paint.Colour {
		i := y*cv.W + x
		beside := lit[heights.Index(x-1, y)].Add(lit[heights.Index(x+1, y)])
		return lit[i].Mix(beside.Add(lit[i-cv.W]).Add(lit[i+cv.W]).Mul(.25), .86)
	})
}

// compressHighlights rolls off the highlights, so that no light rivals a bullet.
func compressHighlights(c paint.Colour) paint.Colour {
	const knee, headroom = .4, .45
	peak := max(c.R, c.G, c.B)
	if peak <= knee {
		return c
	}
	return c.Mul((knee + headroom*math.Tanh((peak-knee)/headroom*.8)) / peak)
}
