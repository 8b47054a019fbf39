package southsea

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// daylight is the light on a surface that gets these shares of the warm sun
// and of the cool sky.
func daylight(sun, sky float64) paint.Colour {
	return paint.Colour{R: 1, G: .88, B: .66}.Mul(sun).Add(paint.Colour{R: .32, G: .43, B: .53}.Mul(sky))
}

// render turns the finished layers into a picture, less the margin.
func (cv *canvas) render() *image.NRGBA {
	shadow := cv.height.Shadows(.68, 2.2)
	penumbra, hills := shadow.Blur(1), cv.height.Blur(7)
	sea, world := newWater(cv), cv.world()
	return cv.Image(func(x, y int) paint.Colour {
		i := y*cv.W + x
		sunny := 1 - .36*(shadow.Cells[i]+penumbra.Cells[i])
		var c paint.Colour
		if cv.opacity.Cells[i] < 1 {
			c = sea.at(i, world.Point(x, y)).Mul(.55 + .45*sunny)
		}
		if cv.opacity.Cells[i] > 0 {
			sun := .5*paint.Sunlight(cv.height.Slope(x, y).Mul(ground.PixelsPerUnit)) + .5*paint.Sunlight(hills.Slope(x, y).Mul(2.4))
			open := .55 + .45*paint.Smoothstep(-3.5, .5, cv.height.Cells[i]-hills.Cells[i])
			lit := cv.albedo[i].LitBy(daylight(sun*sunny, open))
			c = c.Mix(lit.Mix(cv.albedo[i], cv.prelit.Cells[i]), cv.opacity.Cells[i])
		}
		return cv.chart.Air.veil(c, cv.opacity.Cells[i])
	})
}
