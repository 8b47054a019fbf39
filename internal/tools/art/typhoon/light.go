package typhoon

import (
	"image"

	"eaglesnake/internal/tools/art/paint"
)

// brightest is the most that any patch may average, so that bullets show on it.
const brightest = .52

// develop lights the layers, merges them and cuts off the margin.
func (s *sheet) develop() *image.NRGBA {
	shadow := s.height.Shadows(.8, 5).Blur(2)
	surf, bulk := s.shore.Blur(20), s.height.Blur(4)
	stormLight := paint.Colour{R: .92, G: 1, B: 1.04}
	colours := make([]paint.Colour, s.w*s.h)
	luma := paint.GridOf(s.w, s.h, func(x, y int) float64 {
		i := y*s.w + x
		// Surf piles up to windward, and its lace trails off to leeward.
		c := s.lightWater(x, y, 1.7*min(.42, surf.At(x+5, y+8))+.5*surf.At(x-12, y-20))
		if cover := s.cover.Cells[i]; cover > 0 {
			sun := paint.Sunlight(s.height.Slope(x, y).Mul(pixelsPerUnit))
			nook := paint.Clamp((bulk.Cells[i] - s.height.Cells[i]) / 8)
			c = c.Mix(s.finish[i].Under(stormLight).Mul((.45+.8*sun)*(1-.45*nook)), cover)
		}
		c = c.Mul((1 - .42*shadow.Cells[i]) * (1 - s.opacity.Cells[i])).Add(s.mist[i])
		colours[i] = c
		return .21*c.R + .72*c.G + .07*c.B
	}).Blur(7)
	const skip = int(margin * pixelsPerUnit)
	return paint.Image(s.w-2*skip, s.h-2*skip, func(x, y int) (paint.Colour, float64) {
		i := luma.Index(x+skip, y+skip)
		return colours[i].Mul(brightest / max(brightest, luma.Cells[i])), 1
	})
}

// lightWater returns the colour of the sea at a cell, with surf added to its
// own froth.
func (s *sheet) lightWater(x, y int, surf float64) paint.Colour {
	i := y*s.w + x
	slope, calm := s.swell.Slope(x, y).Mul(pixelsPerUnit), s.calm.Cells[i]
	sun := paint.Sunlight(slope)
	froth := s.froth.Cells[i] + surf*(1.1-paint.Clamp(s.froth.Cells[i]))

	c := s.water[i].Mix(paint.Hex(0x306e66), .6*paint.Smooth(.2, 1, froth)).Mul(.44 + .8*sun)
	c = c.Mix(paint.Hex(0x5d7883), .36*paint.Smooth(.78, 1, sun)*(1-calm))
	c = c.Mix(paint.Hex(0xb5a560), (.1*paint.Smooth(.66, .82, sun)+.36*paint.Smooth(.79, .92, sun))*paint.Smooth(.75, 1, calm))

	thickness := froth - s.lace.Cells[i]
	clots := paint.Sunlight(slope.Mul(.5).Sub(s.lace.Slope(x, y).Mul(2.5)))
	foam := paint.Ramp(.8*clots+.3*thickness-.08, 0x3c5861, 0x6f8c8f, 0xafc2bf)
	return c.Mix(foam, paint.Smooth(-.14, .3, thickness)*(.45+.5*paint.Clamp(froth)))
}
