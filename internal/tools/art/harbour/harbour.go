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

// Paint returns tile n, counted from the bottom.
func Paint(n int) *image.NRGBA { return tileAt(float64(n) * stride) }

// PaintHold returns one of the tiles that repeat under a boss. Hold 0 fits
// between tiles 4 and 5; holds 1 and 2 follow tile 8.
func PaintHold(n int) *image.NRGBA { return tileAt([Holds]float64{hold0, hold1, hold2}[n]) }

func tileAt(south float64) *image.NRGBA { return strip(south-overlap, south+stride+overlap) }

// strip paints the whole width of the plan between two values of y.
func strip(south, north float64) *image.NRGBA {
	c := newCanvas(south, north)
	c.pave()
	for _, l := range plan() {
		c.build(l)
	}
	for _, at := range c.pads {
		pad(c, at)
	}
	return c.develop()
}
