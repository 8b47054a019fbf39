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
// sun. tint shifts one pool from its neighbours.
func mirroredSky(p paint.Vec, sky paint.Noise, tint float64) paint.Colour {
	cloud := sky.Fractal(paint.V(p.X*.6, p.Y+.4*p.X), 250, 4)
	return paint.Ramp(.48+1.4*cloud+tint, 0x285c84, 0x3c78a0, 0x5890b0, 0x84a8b8, 0xb0b8ac)
}

// render turns the finished layers into a picture, less the margin.
func (cv *canvas) render() *image.NRGBA {
	shadow := cv.height.Shadows(.5, 2).Blur(2)
	surroundings, hills := cv.height.Blur(5), cv.relief.Blur(10)
	smoothed := cv.height.Blur(1)
	shade, haze := paint.Colour{R: .58, G: .68, B: .8}, paint.Hex(0xffe8a8)
	return cv.Image(func(x, y int) paint.Colour {
		i := y*cv.W + x
		open := .82 + .18*paint.Smoothstep(-4, .5, cv.height.Cells[i]-surroundings.Cells[i])
		sun := paint.Lerp(paint.Sunlight(smoothed.Slope(x, y)), paint.Sunlight(paint.Vec{}), .3) // a high sun flattens small relief
		c := cv.albedo[i].LitBy(daylight(sun, open)).Mix(cv.albedo[i], cv.prelit.Cells[i])
		c = c.LitBy(daylight(paint.Sunlight(hills.Slope(x, y).Mul(9)), 1).Mix(paint.Colour{R: .94, G: .97, B: 1.1}, .45))
		c = c.Mix(c.LitBy(shade), shadow.Cells[i])
		// Pale things gain the least, so that ripe rice stays duller than the hero's gold shots.
		luma := .3*c.R + .6*c.G + .1*c.B
		return c.Mix(paint.Colour{R: 1.08, G: 1, B: .84}.Mul(luma), .08).Mul(1.52-.46*luma).Mix(haze, .115)
	})
}
