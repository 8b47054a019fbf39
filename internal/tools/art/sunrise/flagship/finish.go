package flagship

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// The armada's colours, a little duller than its aircraft wear them.
const (
	soot     = 0x161a24
	iron     = 0x323a4a
	tarmac   = 0x344058
	gunmetal = 0x485670
	steel    = 0x6c7c98
	silver   = 0x9ca6b6
	orange   = 0xa85430
	ivory    = 0xc8c0b0
	brass    = 0xb48040
)

// A finish gives the colour of a part at a point in it.
type finish func(at ground.Sample) paint.Colour

func flat(rgb uint32) finish { return func(ground.Sample) paint.Colour { return paint.Hex(rgb) } }

// plated is staggered plates of that size, no two quite alike.
func plated(rgb uint32, width, length float64) finish {
	dice := paint.NewNoise("plates")
	return func(at ground.Sample) paint.Colour {
		col, u := paint.FloorFract(at.X/width + .5)
		row, v := paint.FloorFract(at.Y/length + .5*float64(col))
		seam := ground.Coverage(.4 - min(width*min(u, 1-u), length*min(v, 1-v)))
		return paint.Hex(rgb).Mul(.93 + .14*dice.Roll(col, row) - .24*seam)
	}
}

// stripes is 1 on every other band of that width, and 0 between.
func stripes(v, width float64) float64 {
	return ground.Coverage(width/2 - paint.DistanceToMultiple(v, 2*width))
}

func hazard(at ground.Sample) paint.Colour {
	return paint.Hex(iron).Mix(paint.Hex(orange), stripes((at.X+at.Y)/math.Sqrt2, 6))
}

// riveted is f with a row of rivets so far inside the outline.
func riveted(depth float64, f finish) finish {
	return func(at ground.Sample) paint.Colour {
		along := paint.DistanceToMultiple(at.Y+at.X*.7, 9)
		return f(at).Mul(1 + .55*ground.Coverage(1.1-math.Hypot(along, at.Inside-depth)))
	}
}

// ribbed has grooves across the ship, so far apart.
func ribbed(rgb uint32, pitch float64) finish {
	return func(at ground.Sample) paint.Colour {
		return paint.Hex(rgb).Mul(.84 + .2*math.Sin(2*math.Pi*at.Y/pitch))
	}
}

// edged is f inside a border of another colour.
func edged(rgb uint32, width float64, f finish) finish {
	return func(at ground.Sample) paint.Colour {
		return f(at).Mix(paint.Hex(rgb), ground.Coverage(width-at.Inside)).Mul(1 - .45*ground.Coverage(.45-math.Abs(at.Inside-width)))
	}
}

// banded is f with an ivory chevron on it, whose point is at (x, y).
func banded(x, y, thickness float64, f finish) finish {
	return func(at ground.Sample) paint.Colour {
		inside := thickness/2 - math.Abs(at.Y+.55*math.Abs(at.X-x)-y+thickness/2)
		return f(at).Mix(paint.Hex(iron), ground.Coverage(inside+2.5)).Mix(paint.Hex(ivory), ground.Coverage(inside))
	}
}

// plumage colours a feather as the armada's wings are: ivory, a flash of orange, a dark tip.
func plumage(b paint.Box) finish {
	return func(at ground.Sample) paint.Colour {
		q := b.Local(at.Vec)
		fromTip := (b.Half.X - q.X - 1.3*math.Abs(q.Y)) / b.Half.Y
		c := paint.Hex(ivory).Mix(paint.Hex(orange), ground.Coverage((3-fromTip)*b.Half.Y))
		return c.Mix(paint.Hex(gunmetal), ground.Coverage((2-fromTip)*b.Half.Y))
	}
}
