package sunrise

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// over draws the airship, pale with distance, on the colour c of the point p.
func (a airship) over(c paint.Colour, p paint.Vec) paint.Colour {
	half := a.length / 2
	if math.Abs(p.Y-a.y) > half {
		return c
	}
	q := p.Sub(paint.V(a.x, a.y)).InFrame(paint.Heading(-98)).Mul(1 / half) // the bow is at X 1
	if math.Abs(q.X) >= 1 || math.Abs(q.Y) > .5 {
		return c
	}
	beam := .23 * math.Sqrt(1-q.X*q.X) * (1 + .25*q.X)
	side := math.Abs(q.Y)
	fins := min(.27-side, q.X+.95, -.5-q.X-side)
	pods := min(.04-math.Abs(side-.28), .09-math.Abs(q.X-.15))
	cover := paint.Smoothstep(-.5, .5, half*max(beam-side, fins, pods))
	return c.Mix(paint.Ramp(.45-2*q.Y, 0x122644, 0x2c4a70, 0x54749a), .85*cover)
}
