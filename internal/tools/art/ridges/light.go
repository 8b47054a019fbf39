package ridges

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// render turns the finished layers into a picture, less the margin.
func (cv *canvas) render() *image.NRGBA {
	shadow := cv.height.Shadows(.72, 5)
	near, far := shadow.Blur(3), shadow.Blur(12)
	hollows, hills := cv.height.Blur(5), cv.height.Blur(14)
	// Crisp light on every crown and crack would vie with the bullets, and overrun a picture's bytes.
	rounded := cv.height.Blur(1)
	return cv.Image(func(x, y int) paint.Colour {
		i := y*cv.W + x
		cold, height := cv.cold.Cells[i], rounded.Cells[i]
		facing := .3*lowSun(rounded.Slope(x, y)) + .76*lowSun(hills.Slope(x, y))
		open := .72 + .3*paint.Smoothstep(-7, 2, height-hollows.Cells[i])
		c := cv.softAlbedo(x, y).LitBy(eveningLight(facing*(1-.85*near.Cells[i]), open, cold))
		c = c.Mix(paint.Hex(0xb09c98), .09+.07*paint.Smoothstep(140, 0, height))
		c = cv.blendMist(c, i, paint.Lerp(height, hollows.Cells[i], .5), far.Cells[i])
		if o, ok := cv.overlays[i]; ok {
			c = c.Mix(o.colour.Mul(1.4), o.opacity)
		}
		return compressHighlights(c)
	})
}

// softAlbedo averages the four cells that meet at a cell's upper left corner.
func (cv *canvas) softAlbedo(x, y int) paint.Colour {
	i := y*cv.W + x
	return cv.albedo[i].Add(cv.albedo[i-1]).Add(cv.albedo[i-cv.W]).Add(cv.albedo[i-cv.W-1]).Mul(.25)
}

// eveningLight is the light on a surface that gets these shares of the sun and
// of the sky. In the cold heights a grazing sun is rose, and a full one gold.
func eveningLight(sun, sky, cold float64) paint.Colour {
	afternoon := paint.Colour{R: 1.44, G: 1.17, B: .7}.Mul(sun).Add(paint.Colour{R: .64, G: .72, B: .84}.Mul(sky))
	alpenglow := paint.Ramp(sun, 0x98acd8, 0xb8b4d4, 0xecc4bc, 0xfffaf0, 0xffe4c4, 0xffd4a4).Mul(.3 + .76*sky)
	return afternoon.Mix(alpenglow, cold*cold)
}

// lowSun is the share of a sun low in the upper left that falls on a slope,
// given as rise per pixel.
func lowSun(slope paint.Vec) float64 {
	slope = slope.Mul(ground.PixelsPerUnit)
	return max(0, (.58*(slope.X+slope.Y)+.57)/paint.V(slope.Len(), 1).Len())
}

// blendMist lays the valley's mist over the colour c of cell i.
func (cv *canvas) blendMist(c paint.Colour, i int, height, shade float64) paint.Colour {
	level := cv.mist.Cells[i]
	if level < 1 || height > level+50 {
		return c
	}
	n := cv.noise.Variant(12)
	p := n.Warp(cv.PointOf(i), 150, 2, 110)
	wisps := n.Fractal(paint.V(p.X*.55, p.Y), 100, 5)
	depth := paint.Smoothstep(-14, 78, level-height+80*wisps) * paint.Smoothstep(1, 50, level)
	return c.Mix(paint.Ramp(.75+.8*wisps-.5*shade, 0x8498c0, 0xccbcc4, 0xfce4c8), .92*depth)
}

// compressHighlights rolls each channel off toward white, so that sunlit snow keeps its drifts.
func compressHighlights(c paint.Colour) paint.Colour {
	const knee, headroom = .8, .2
	roll := func(v float64) float64 { return min(v, knee) + headroom*math.Tanh(max(0, v-knee)/headroom) }
	return paint.Colour{R: roll(c.R), G: roll(c.G), B: roll(c.B)}
}
