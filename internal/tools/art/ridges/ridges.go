// Package ridges paints the ground of High Ridges: granite mountains that
// climb from autumn woods, through misty crags, to a snowy pass.
//
// Every picture is a window on one chart, whose x runs from 0 to 800 across
// the field and whose y runs up from the start of the stage. Splices make the
// chart's large forms repeat where the holds need them to, and all finer
// detail repeats with every tile, so no seam has to be blended.
package ridges

import "image"

// How many pictures there are of each kind.
const (
	Tiles = 9
	Holds = 3
)

// Where the holds lie on the chart.
const (
	passStart   = Tiles * stride
	valleyStart = 12 * stride
)

// PaintTile paints tile n: 1248 by 1512 pixels.
func PaintTile(n int) *image.NRGBA { return paintTileAt(float64(n * stride)) }

// PaintHold paints hold n. Hold 0 repeats between tiles 4 and 5; holds 1 and 2
// alternate above the last tile.
func PaintHold(n int) *image.NRGBA {
	return paintTileAt([Holds]float64{valleyStart, passStart, passStart + stride}[n])
}

// paintTileAt paints the tile whose foot is at y = foot.
func paintTileAt(foot float64) *image.NRGBA {
	c := highRidges()
	cv := newCanvas(foot)
	cv.raiseMountains(c)
	cv.colourGround()
	cv.fillValley()
	for _, l := range c.landmarks {
		l.build(cv)
	}
	cv.plantTrees()
	return cv.render()
}
