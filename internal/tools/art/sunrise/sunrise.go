// Package sunrise paints the ground of the last stage: a sea of cloud seen from
// high above as the sun comes up.
//
// All twelve pictures are cut from one strip of sky, in the order of flight.
// Positions on it are in field units, with Y measured up from its foot.
package sunrise

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

const midHoldSlot = 5 // the first hold lies between tiles 4 and 5

// PaintTile paints tile n, counted from the foot of the stage.
func PaintTile(n int) *image.NRGBA {
	if n >= midHoldSlot {
		n++
	}
	return paintSlot(n, ground.PixelsPerUnit)
}

// PaintHold paints hold n.
func PaintHold(n int) *image.NRGBA {
	if n == 0 {
		return paintSlot(midHoldSlot, ground.PixelsPerUnit)
	}
	return paintSlot(ground.Tiles+n, ground.PixelsPerUnit)
}

// paintSlot paints the slot-th picture from the foot of the strip.
func paintSlot(slot int, scale float64) *image.NRGBA {
	cv := newCanvas(ground.TileWindow(float64(slot*ground.TileLength)), scale)
	return cv.render(newScene(newSky(cv)).colour)
}

// An interval is a stretch of the strip's length.
type interval struct{ from, to float64 }

// weight is 1 within the interval and eases to 0 over the distance fade outside it.
func (in interval) weight(y, fade float64) float64 {
	return paint.Smoothstep(in.from-fade, in.from, y) * paint.Smoothstep(in.to+fade, in.to, y)
}
