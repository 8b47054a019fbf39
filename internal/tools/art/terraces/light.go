package terraces

import (
	"image"

	"eaglesnake/internal/tools/art/paint"
)

// daylight is the light on a surface that gets these shares of the golden sun
// and of the cool sky.
func daylight(sun, sky float64) paint.Colour {
	return paint.Colour{R: 1.08, G: .86, B: .52}.Mul(sun).Add(paint.Colour{R: .3, G: .42, B: .54}.Mul(sky))
}

// sunlit is how a colour looks on an open slope.
func sunlit(c paint.Colour, slope paint.Vec) paint.Colour {
	return c.LitBy(daylight(paint.Sunlight(slope), 1))
}

// mirroredSky is still water at p: blue, with banks of cloud gilded by the
// dawn. tint shifts one pool from its neighbours.
func mirroredSky(p paint.Vec, sky paint.Noise, tint float64) paint.Colour {
	cloud := sky.Fractal(paint.V(p.X*.6, p.Y+.4*p.X), 250, 4)
	return paint.Ramp(.48+1.4*cloud+tint, 0x244c64, 0x386c84, 0x588898, 0x8ca098, 0xbcac7c)
}

// render turns the finished layers into a picture, less the margin.
func (cv *canvas) render() *image.NRGBA {
	shadow := cv.height.Shadows(.5, 2).Blur(1)
	surroundings, hills := cv.height.Blur(5), cv.relief.Blur(10)
	smoothed, grain := cv.height.Blur(1), noise("grain")
	shade, haze := paint.Colour{R: .46, G: .56, B: .7}, paint.Hex(0x22363c)
	return cv.Image(func(x, y int) paint.Colour {
		i := y*cv.W + x
		open := .7 + .3*paint.Smoothstep(-4, .5, cv.height.Cells[i]-surroundings.Cells[i])
		slope := cv.height.Slope(x, y).Mul(.3).Add(smoothed.Slope(x, y))
		matt := cv.albedo[i].Mul(1.03 + .16*grain.Fractal(cv.Point(x, y), 4.5, 2))
		c := matt.LitBy(daylight(paint.Sunlight(slope), open)).Mix(cv.albedo[i], cv.prelit.Cells[i])
		c = c.LitBy(daylight(paint.Sunlight(hills.Slope(x, y).Mul(9)), 1).Mix(paint.Colour{R: .94, G: .97, B: 1.1}, .45))
		c = c.Mix(c.LitBy(shade), shadow.Cells[i])
		c = c.Mix(paint.Colour{R: 1.08, G: 1, B: .84}.Mul(.3*c.R+.6*c.G+.1*c.B), .13) // gilds and calms the colours
		// Haze holds the ground back behind the aircraft, and the paler it is the more.
		return c.Mix(haze, .02+.13*c.G+.3*paint.Smoothstep(.55, 1, c.G))
	})
}
