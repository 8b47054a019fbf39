package terrain

import (
	"image"

	"eaglesnake/internal/tools/art/paint"
)

// daylight is the light on a surface that gets these shares of the warm sun
// and of the cool sky.
func daylight(sun, sky float64) paint.Colour {
	return paint.Colour{R: 1, G: .88, B: .66}.Mul(sun).Add(paint.Colour{R: .32, G: .43, B: .53}.Mul(sky))
}

// light turns the finished layers into a picture, less the apron.
func (s *sheet) light() *image.NRGBA {
	shadow := s.height.Shadows(.68, 2.2)
	penumbra, hills := shadow.Blur(1), s.height.Blur(7)
	sea, world, haze := newWater(s), s.world(), paint.Hex(0x12324a)
	return paint.Image(s.w-2*apron, s.h-2*apron, func(x, y int) (paint.Colour, float64) {
		x, y = x+apron, y+apron
		i := y*s.w + x
		sunny := 1 - .36*(shadow.Cells[i]+penumbra.Cells[i])
		var c paint.Colour
		if s.cover.Cells[i] < 1 {
			c = sea.at(i, world.point(x, y)).Mul(.55 + .45*sunny)
		}
		if s.cover.Cells[i] > 0 {
			sun := .5*paint.Sunlight(s.height.Slope(x, y).Mul(pixelsPerUnit)) + .5*paint.Sunlight(hills.Slope(x, y).Mul(2.4))
			open := .55 + .45*paint.Smooth(-3.5, .5, s.height.Cells[i]-hills.Cells[i])
			lit := s.colour[i].Under(daylight(sun*sunny, open))
			c = c.Mix(lit.Mix(s.colour[i], s.shaded.Cells[i]), s.cover.Cells[i])
		}
		// Haze holds the ground back behind the aircraft, and the paler it is the more.
		return c.Mix(haze, .08+.24*c.G), 1
	})
}
