package blossom

import (
	"image"

	"eaglesnake/internal/tools/art/paint"
)

// sunlit is how a colour looks on a slope. Level ground keeps its colour.
func sunlit(c paint.Colour, slope paint.Vec) paint.Colour {
	sun := paint.Sunlight(slope) / paint.Sunlight(paint.Vec{})
	return c.LitBy(paint.Colour{R: .52, G: .47, B: .38}.Mul(sun).Add(paint.Colour{R: .48, G: .53, B: .62}))
}

// render adds the shadows and the fallen petals, and cuts off the margin.
func (cv *canvas) render() *image.NRGBA {
	shadow, surroundings := cv.height.Shadows(.8, 5).Blur(2), cv.height.Blur(5)
	windfall, drifts := cv.bloom.Blur(16), noise("windfall")
	shade, blossomShade := paint.Colour{R: .5, G: .61, B: .74}, paint.Colour{R: .85, G: .81, B: .86}
	return cv.Image(func(x, y int) paint.Colour {
		i := y*cv.W + x
		c, height := cv.colour[i], cv.height.Cells[i]
		if near := windfall.At(x-8, y-12); near > .02 && height <= landLevel && cv.claims[i] != noCrown {
			c = c.Mix(paint.Hex(0xf4dce0), .45*paint.Smoothstep(.15, .7, near+.4*drifts.Fractal(cv.Point(x, y), 7, 2)))
		}
		nook := .36 * paint.Smoothstep(0, 7, surroundings.Cells[i]-height)
		c = c.Mix(c.LitBy(shade.Mix(blossomShade, cv.bloom.Cells[i])), .85*shadow.Cells[i]+nook)
		// Haze holds the busy banks back behind the aircraft.
		return c.Mix(paint.Hex(0xc8dcd0), .09*paint.Smoothstep(-30, 0, cv.shore.Cells[i]))
	})
}
