package ridges

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

func snow() paint.Colour { return paint.Hex(0xf0f4f8) }

// colourGround colours the bare ground: leaf litter, granite, and snow where it can lie.
func (cv *canvas) colourGround() {
	stain, drift := cv.noise.Variant(4), cv.noise.Variant(5)
	lie := cv.height.Blur(5)
	for i := range cv.albedo {
		x, y := i%cv.W, i/cv.W
		p, cold, rock := cv.Point(x, y), cv.cold.Cells[i], cv.rock.Cells[i]
		mottle := stain.Fractal(p, 34, 4)
		soil := paint.Ramp(.5+1.4*mottle, 0x2c382c, 0x4a4630, 0x625434).Mix(paint.Hex(0x687474), paint.Smoothstep(.3, .7, cold))
		granite := paint.Ramp(.5+1.1*mottle, 0x585e64, 0x7c7d7a, 0x949088).Mix(paint.Hex(0x8c8890).Mul(1+mottle), paint.Smoothstep(.45, 1, cold))
		granite = granite.Mul(1 - .42*cv.joints.Cells[i] + .22*stain.Fractal(p, 5, 2))
		c := soil.Mix(granite, paint.Smoothstep(.15, .55, rock))
		if cold > .4 {
			steepest := paint.Lerp(0, 1.35, paint.Smoothstep(.42, 1.05, cold)) + 1.4*(1-rock)*paint.Smoothstep(.7, 1, cold)
			steep := lie.Slope(x, y).Len()*ground.PixelsPerUnit + .5*(cv.height.Cells[i]-lie.Cells[i])
			depth := paint.Smoothstep(.42, -.42, steep-steepest+.7*mottle)
			c = c.Mix(snow(), depth)
			// The wind combs open snow into long drifts.
			combed := drift.Warp(paint.V(p.X*.42, p.Y+.45*p.X), 90, 2, 50)
			cv.height.Cells[i] += (1 - rock) * paint.Smoothstep(.7, 1, cold) * (6*drift.Ridged(combed, 64, 3) + 7*drift.At(p, 170))
		}
		cv.albedo[i] = c
	}
}
