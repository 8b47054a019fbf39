package ridges

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// render turns the finished layers into a picture, less the margin.
func (cv *canvas) render() *image.NRGBA {
	shadow := cv.height.Shadows(.72, 5)
	near, far := shadow.Blur(1), shadow.Blur(12)
	hollows, hills := cv.height.Blur(5), cv.height.Blur(14)
	return cv.Image(func(x, y int) paint.Colour {
		i := y*cv.W + x
		cold, height := cv.cold.Cells[i], cv.height.Cells[i]
		facing := .5*lowSun(cv.height.Slope(x, y)) + .56*lowSun(hills.Slope(x, y))
		sun := paint.Colour{R: 1.08, G: .98, B: .82}.Mix(paint.Colour{R: .74, G: .64, B: .48}, cold)
		sky := paint.Colour{R: .38, G: .46, B: .6}.Mix(paint.Colour{R: .27, G: .35, B: .46}, cold)
		open := .62 + .42*paint.Smoothstep(-7, 2, height-hollows.Cells[i])
		c := cv.albedo[i].LitBy(sun.Mul(facing * (1 - .85*near.Cells[i])).Add(sky.Mul(open)))
		c = c.Mix(paint.Hex(0x263a50), .12+.12*paint.Smoothstep(140, 0, height))
		c = cv.blendMist(c, i, paint.Lerp(height, hollows.Cells[i], .5), far.Cells[i])
		if o, ok := cv.overlays[i]; ok {
			c = c.Mix(o.colour, o.opacity)
		}
		return compressHighlights(c)
	})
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
	return c.Mix(paint.Ramp(.75+.8*wisps-.5*shade, 0x3c4e68, 0x5c6e86, 0x84909f), .92*depth)
}

// compressHighlights rolls off the highlights, so that bullets stand out from the brightest snow.
func compressHighlights(c paint.Colour) paint.Colour {
	const knee, headroom = .46, .16
	luma := .25*c.R + .68*c.G + .07*c.B
	if over := luma - knee; over > 0 {
		return c.Mul((knee + headroom*over/(over+headroom)) / luma)
	}
	return c
}
