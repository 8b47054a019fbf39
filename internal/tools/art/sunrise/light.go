package sunrise

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// cloudColour is the colour of cloud that gets these shares of the sun and of
// the open sky. The light turns from pearl to gold as the dawn goes on.
func cloudColour(sun, open, dawn float64) paint.Colour {
	open += .5 * sun
	shade := paint.Ramp(open, 0x8098cc, 0xa4b4dc, 0xc8d0ec).Mix(paint.Ramp(open, 0x8894cc, 0xb4b8e0, 0xdcd8ec), dawn)
	sun = math.Tanh(sun*(1.25+.2*dawn)) * 1.05
	pearl := paint.Ramp(sun, 0xb0bce4, 0xbcc8e8, 0xd0d4ec, 0xe4e0ec, 0xf8eeec, 0xfffcf8)
	gold := paint.Ramp(sun, 0xc8c4e0, 0xdcccd8, 0xecd4c0, 0xfadca8, 0xfff0d0, 0xfffffa)
	return shade.Mix(pearl.Mix(gold, paint.Smoothstep(-.2, 1, dawn)), paint.Smoothstep(.08, .58, sun))
}

// lowSun is the share of a sun near the horizon that falls on a slope of cloud.
// The light wraps a little round each billow.
func lowSun(slope paint.Vec) float64 {
	cosine := (.66*slope.X + .66*slope.Y + .35) / math.Sqrt(1+slope.Dot(slope))
	return paint.Smoothstep(-.5, 1.1, cosine)
}
