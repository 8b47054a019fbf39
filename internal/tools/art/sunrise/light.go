package sunrise

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// depthToSun returns how much cloud the light crosses on its way to a pixel.
// It looks toward the sun in ever longer steps; distant edges count as softer.
func (s *scene) depthToSun(x, y int, dawn float64) float64 {
	climb := paint.Lerp(.24, .36, dawn) * math.Sqrt2 / s.Scale // for each diagonal pixel
	height := s.surface.At(x, y)
	var depth float64
	for out, reach := 1, s.Pixels(topMargin-40); out < reach; {
		step := 1 + out/5
		blockers := &s.surface
		if out > s.Pixels(24) {
			blockers = &s.near
		}
		above := blockers.At(x-out, y-out) - height - climb*float64(out)
		depth += float64(step) * paint.Clamp(.4+above/(5+.22*float64(out)))
		out += step
	}
	return depth / s.Scale
}

// cloudColour lights the cloud with blue from the open sky and gold from the
// sun.
func (s *scene) cloudColour(x, y int, depth, dawn float64) paint.Colour {
	height := s.surface.At(x, y)
	crease, hollow := height-s.near.At(x, y), height-s.far.At(x, y)
	facing := .38*lowSun(s.surface.Slope(x, y).Mul(s.Scale)) + .47*lowSun(s.near.Slope(x, y).Mul(s.Scale)) + .15*lowSun(s.far.Slope(x, y).Mul(s.Scale))

	open := .3 + .1*dawn + .05*math.Tanh(crease/7) + .08*math.Tanh(hollow/30) + .12*math.Tanh(height/110) + .26*(facing-.4)
	c := paint.Ramp(open, 0x0b1830, 0x1c3150, 0x324b6c, 0x506884, 0x7088a2)

	dawnLine := paint.Lerp(75, -20, math.Sqrt(dawn)) // below this height the sun has yet to rise
	sun := (.55*math.Exp(-depth/12) + .42*math.Exp(-depth/70)) * facing * (.85 + .45*facing)
	sun *= paint.Lerp(.25, 1, paint.Smoothstep(dawnLine-90, dawnLine+70, height)) * paint.Lerp(.52, .92, dawn)
	sun *= paint.Lerp(.74, 1, paint.Smoothstep(60, 300, math.Abs(s.Point(x, y).X-ground.FieldWidth/2)))
	sun *= 1 - .3*paint.Smoothstep(.45, .95, lowSun(s.far.Slope(x, y).Mul(s.Scale))) // a whole wall in the sun would burn out
	return c.Mul(1 - .6*sun).Add(paint.Ramp(sun, 0x000000, 0x1a1a12, 0x4e3c20, 0x8c622c, 0xc89446, 0xfcd484))
}

// vapour softens the solid cloud: eddies draw wisps from each bright edge out
// over the darker cloud beside it.
func (s *scene) vapour(x, y int) paint.Colour {
	const taps, reach = 6, 24
	p := s.Point(x, y)
	eddy := s.eddies.Warp(p, 22, 4, reach).Sub(p).Mul(s.Scale)
	here := s.lit[y*s.W+x]
	var sum paint.Colour
	for i := range taps {
		to := eddy.Mul(float64(i+1) / taps)
		if i%2 == 0 {
			to = to.Perp()
		}
		there := s.lit[s.depths.Index(x+int(math.Round(to.X)), y+int(math.Round(to.Y)))]
		sum = sum.Add(here.Mix(there, paint.Lerp(.3, 1, paint.Smoothstep(-.04, .04, there.G-here.G))))
	}
	return sum.Mul(1.0 / taps)
}

// lowSun is the share of a sun near the horizon that falls on a slope of cloud.
// The light wraps a little round each puff.
func lowSun(slope paint.Vec) float64 {
	cosine := (.72*slope.X + .6*slope.Y + .35) / math.Sqrt(1+slope.Dot(slope))
	lit := (cosine + .9) / 1.9
	return lit * lit
}
