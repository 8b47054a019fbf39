package southsea

import "eaglesnake/internal/tools/art/paint"

// Air is the weather that a chart is seen through.
type Air uint8

// The kinds of air.
const (
	Hazy         Air = iota // dim, over a navy sea
	ClearMorning            // bright, over an azure sea
)

// seaColour is the colour of still water, from 0 at the shore to 1 in the deeps.
func (a Air) seaColour(depth float64) paint.Colour {
	if a == ClearMorning {
		return paint.Ramp(depth, 0xa6c8a8, 0x62bcac, 0x36aaac, 0x2294aa, 0x1a7ca4, 0x186a9c, 0x165a92)
	}
	return paint.Ramp(depth, 0x8db69c, 0x4ba496, 0x2c8c8c, 0x1b707e, 0x14566c, 0x11425c, 0x0d324d)
}

// veil returns how a lit colour looks from above, where land is the share of it that is not water.
func (a Air) veil(c paint.Colour, land float64) paint.Colour {
	if a == ClearMorning {
		return c.Mul(paint.Lerp(1.08, 1.3-.24*c.G, land)).Mix(paint.Hex(0xc4e4f4), paint.Lerp(.04, .08, land))
	}
	// Haze holds the ground back behind the aircraft, and the paler it is the more.
	return c.Mix(paint.Hex(0x12324a), .08+.24*c.G)
}
