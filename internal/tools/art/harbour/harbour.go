// Package harbour paints the ground of Night Harbour: a port city under the moon.
//
// Places are in field units, with y measured up from the bottom of the first
// tile. A picture is made in two steps: the lots of the plan are built on a
// canvas of surfaces and heights, which is then lit by the moon and its lamps.
package harbour

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
)

// PaintTile paints tile n, counted from the foot of the stage.
func PaintTile(n int) *image.NRGBA {
	return paintWindow(ground.TileWindow(float64(n) * ground.TileLength))
}

// PaintHold paints hold n.
func PaintHold(n int) *image.NRGBA {
	return paintWindow(ground.TileWindow([ground.Holds]float64{hold0, hold1, hold2}[n]))
}

func paintWindow(w ground.Window) *image.NRGBA {
	cv := newCanvas(w)
	cv.layGround()
	for _, l := range plan() {
		cv.build(l)
	}
	for _, at := range cv.pads {
		pad(cv, at)
	}
	return cv.render()
}
