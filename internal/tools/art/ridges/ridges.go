// Package ridges paints the ground of High Ridges: granite mountains that
// climb from autumn woods, through misty crags, to a snowy pass, while
// the late afternoon turns to alpenglow.
//
// Every picture is a window on one chart, whose x runs from 0 to 800 across
// the field and whose y runs up from the start of the stage. Splices make the
// chart's large forms repeat where the holds need them to, and all finer
// detail repeats with every tile, so no seam has to be blended.
package ridges

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
)

// Where the holds lie on the chart.
const (
	passStart   = ground.Tiles * ground.TileLength
	valleyStart = 12 * ground.TileLength
)

// PaintTile paints tile n, counted from the foot of the stage.
func PaintTile(n int) *image.NRGBA { return paintTileAt(float64(n * ground.TileLength)) }

// PaintHold paints hold n.
func PaintHold(n int) *image.NRGBA {
	return paintTileAt([ground.Holds]float64{valleyStart, passStart, passStart + ground.TileLength}[n])
}

// paintTileAt paints the tile whose foot is at y = foot.
func paintTileAt(foot float64) *image.NRGBA {
	c := highRidges()
	cv := newCanvas(ground.TileWindow(foot))
	cv.raiseMountains(c)
	cv.colourGround()
	cv.fillValley()
	for _, l := range c.landmarks {
		l.build(cv)
	}
	cv.plantTrees()
	return cv.render()
}
