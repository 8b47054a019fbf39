// Package harbour paints the ground of Night Harbour: a port city under the moon.
//
// Places are in field units, with y measured up from the bottom of the first
// tile. A picture is made in two steps: the lots of the plan are built on a
// canvas of surfaces and heights, which is then lit by the moon and its lamps.
package harbour

import "image"

// The number of pictures of each kind.
const (
	Tiles = 9
	Holds = 3
)

const (
	stride     = 1000 // from one tile to the next
	overlap    = 4    // a picture runs this far past each end of its stride
	fieldWidth = 800
	spare      = 16  // a picture runs this far past each side of the field
	scale      = 1.5 // pixels a unit
)

// PaintTile returns tile n, counted from the bottom.
func PaintTile(n int) *image.NRGBA { return paintTileAt(float64(n) * stride) }

// PaintHold returns one of the tiles that repeat under a boss. Hold 0 fits
// between tiles 4 and 5; holds 1 and 2 follow tile 8.
func PaintHold(n int) *image.NRGBA { return paintTileAt([Holds]float64{hold0, hold1, hold2}[n]) }

func paintTileAt(south float64) *image.NRGBA { return paintStrip(south-overlap, south+stride+overlap) }

// paintStrip paints the whole width of the plan between two values of y.
func paintStrip(south, north float64) *image.NRGBA {
	cv := newCanvas(south, north)
	cv.layGround()
	for _, l := range plan() {
		cv.build(l)
	}
	for _, at := range cv.pads {
		pad(cv, at)
	}
	return cv.render()
}
