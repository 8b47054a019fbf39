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

// PaintTile paints tile n.
func PaintTile(n int) *image.NRGBA {
	if n >= midHoldSlot {
		n++
	}
	return paintSlot(n, fullScale)
}

// PaintHold paints hold n. Hold 0 repeats between tiles 4 and 5; holds 1 and 2
// alternate above tile 8.
func PaintHold(n int) *image.NRGBA {
	if n == 0 {
		return paintSlot(midHoldSlot, fullScale)
	}
	return paintSlot(Tiles+n, fullScale)
}

// paintSlot paints the slot-th picture from the foot of the strip.
func paintSlot(slot int, scale float64) *image.NRGBA {
	cv := newCanvas(slot, scale)
	return cv.render(newScene(newSky(cv)).colour)
}

// An interval is a stretch of the strip's length.
type interval struct{ from, to float64 }

// weight is 1 within the interval and eases to 0 over the distance fade outside it.
func (s interval) weight(y, fade float64) float64 {
	return paint.Smoothstep(s.from-fade, s.from, y) * paint.Smoothstep(s.to+fade, s.to, y)
}
