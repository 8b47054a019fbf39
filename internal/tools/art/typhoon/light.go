package typhoon

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// stormLuma is the most that any patch may average outside the eye.
const stormLuma = .52

// render lights the layers, merges them and cuts off the margin.
func (cv *canvas) render() *image.NRGBA {
	shadow := cv.height.Shadows(.8, 5).Blur(2)
	surf, bulk := cv.shore.Blur(20), cv.height.Blur(4)
	stormLight := paint.Colour{R: .92, G: 1, B: 1.04}
	colours := cv.NewColours()
	luma := paint.GridOf(cv.W, cv.H, func(x, y int) float64 {
		i := y*cv.W + x
		// Surf piles up to windward, and its lace trails off to leeward.
		c := cv.lightWater(x, y, 1.7*min(.42, surf.At(x+5, y+8))+.5*surf.At(x-12, y-20))
		if cover := cv.solidOpacity.Cells[i]; cover > 0 {
			sun := paint.Sunlight(cv.height.Slope(x, y).Mul(ground.PixelsPerUnit))
			nook := paint.Clamp((bulk.Cells[i] - cv.height.Cells[i]) / 8)
			c = c.Mix(cv.albedo[i].LitBy(stormLight).Mul((.45+.8*sun)*(1-.45*nook)), cover)
		}
		c = c.Mul((1 - .42*shadow.Cells[i]) * (1 - cv.mistOpacity.Cells[i])).Add(cv.mist[i])
		colours[i] = c
		return .21*c.R + .72*c.G + .07*c.B
	}).Blur(7)
	return cv.Image(func(x, y int) paint.Colour {
		i := y*cv.W + x
		limit := paint.Lerp(stormLuma, 1.1, daylightAt(cv.Point(x, y)))
		return colours[i].Mul(limit / max(limit, luma.Cells[i]))
	})
}

// lightWater returns the colour of the sea at a cell, with surf added to its
// own froth.
func (cv *canvas) lightWater(x, y int, surf float64) paint.Colour {
	i := y*cv.W + x
	slope, calm := cv.swell.Slope(x, y).Mul(ground.PixelsPerUnit), cv.calm.Cells[i]
	sun, day := paint.Sunlight(slope), daylightAt(cv.Point(x, y))
	froth := cv.froth.Cells[i] + surf*(1.1-paint.Clamp(cv.froth.Cells[i]))

	c := cv.water[i].Mix(paint.Hex(0x306e66).Mix(paint.Hex(0x58b8bc), day), .6*paint.Smoothstep(.2, 1, froth)).Mul(paint.Lerp(.44+.8*sun, .74+.44*sun, day))
	c = c.Mix(paint.Hex(0x5d7883), .36*paint.Smoothstep(.78, 1, sun)*(1-calm))
	c = c.Mix(paint.Hex(0xf0fcf4), (.1*paint.Smoothstep(.66, .82, sun)+.34*paint.Smoothstep(.8, .92, sun))*paint.Smoothstep(.6, 1, calm))

	thickness := froth - cv.lace.Cells[i]
	clots := paint.Sunlight(slope.Mul(.5).Sub(cv.lace.Slope(x, y).Mul(2.5)))
	foam := paint.Ramp(.8*clots+.3*thickness-.08, 0x3c5861, 0x6f8c8f, 0xafc2bf).Mix(paint.Hex(0xe8f8fa), .75*day)
	return c.Mix(foam, paint.Smoothstep(-.19, .4, thickness)*(.4+.5*paint.Clamp(froth)))
}
