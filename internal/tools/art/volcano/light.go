package volcano

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// daylight is the light on a surface that gets these shares of the warm sun
// and of the blue sky. Level, open ground shows its own colour.
func daylight(sun, sky float64) paint.Colour {
	return paint.Colour{R: .88, G: .76, B: .56}.Mul(sun).Add(paint.Colour{R: .41, G: .48, B: .59}.Mul(sky))
}

// render turns the finished layers into a picture, less the margin.
func (cv *canvas) render(steam paint.Grid) *image.NRGBA {
	shadow := cv.height.Shadows(1.15/cv.Scale, 3).Blur(2)
	relief := cv.height.Blur(1) // sharper slopes would sparkle, and overrun the JPEG budget
	around, glow := cv.height.Blur(cv.Pixels(4)), cv.heat.Blur(cv.Pixels(14))
	sea, lift := newWater(cv), cv.Pixels(14)
	haze := paint.Hex(0xb0c0b4) // holds the land back behind the aircraft
	return cv.Image(func(x, y int) paint.Colour {
		i := y*cv.W + x
		sunny := (1 - .8*shadow.Cells[i]) * (1 - .45*paint.Clamp(steam.At(x-lift, y-lift)))
		var c paint.Colour
		if cv.opacity.Cells[i] < 1 {
			c = sea.at(x, y, sunny)
		}
		sun := paint.Sunlight(relief.Slope(x, y).Mul(cv.Scale))
		open := .66 + .34*paint.Smoothstep(-4, 0, relief.Cells[i]-around.Cells[i])
		firelight := paint.Colour{R: 1.9, G: .75, B: .1}.Mul(glow.Cells[i])
		land := cv.albedo[i].LitBy(daylight(sun*sunny, open).Add(firelight))
		c = c.Mix(land.Mix(haze, .1), cv.opacity.Cells[i])
		c = c.Mix(fire(cv.heat.Cells[i]), paint.Smoothstep(.02, .36, cv.heat.Cells[i])).Add(firelight.Mul(.07))
		vapour := paint.Ramp(.7+5*steam.Slope(x, y).Dot(paint.V(1, 1))*cv.Scale, 0xc8ccd8, 0xfffaf0)
		return c.Mix(vapour, .92*math.Tanh(1.3*steam.Cells[i]))
	})
}
