// Package sunrise paints the ground of the last stage: a sea of cloud seen from
// high above as the sun comes up.
//
// All twelve pictures are cut from one strip of sky, in the order of flight.
// Positions on it are in field units, with Y measured up from its foot.
package sunrise

import (
	"image"

	"eaglesnake/internal/tools/art/paint"
)

// How many pictures there are of each kind.
const (
	Tiles = 9
	Holds = 3
)

const (
	stride      = 1000 // from one picture to the next
	fieldWidth  = 800
	tileWidth   = 832
	tileHeight  = 1008
	fullScale   = 1.5 // pixels a unit
	midHoldSlot = 5   // the first hold lies between tiles 4 and 5
)

// Tile paints tile n.
func Tile(n int) *image.NRGBA {
	if n >= midHoldSlot {
		n++
	}
	return paintSlot(n, fullScale)
}

// Hold paints hold n. Hold 0 repeats between tiles 4 and 5; holds 1 and 2
// alternate above tile 8.
func Hold(n int) *image.NRGBA {
	if n == 0 {
		return paintSlot(midHoldSlot, fullScale)
	}
	return paintSlot(Tiles+n, fullScale)
}

// paintSlot paints the slot-th picture from the foot of the strip.
func paintSlot(slot int, scale float64) *image.NRGBA {
	sheet := newSheet(slot, scale)
	return sheet.develop(newScene(newSky(sheet)).colour)
}

// A span is a stretch of the strip's length.
type span struct{ from, to float64 }

// weight is 1 within the span and eases to 0 over the distance fade outside it.
func (s span) weight(y, fade float64) float64 {
	return paint.Smooth(s.from-fade, s.from, y) * paint.Smooth(s.to+fade, s.to, y)
}
