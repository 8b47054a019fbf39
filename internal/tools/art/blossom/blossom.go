// Package blossom paints the ground of the seventh stage: a river at noon in
// spring, which runs past orchards, a town and a fortress to a lake.
//
// Every picture is a window on one strip. The layout gives places as the rules
// do, with y running up the strip; the painters work with Y running down. All
// noise repeats with every tile, and the layout is alike round the seams that a
// hold joins, so no seam has to be blended.
package blossom

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
)

// Where the holds lie on the strip. Each takes up two tiles' length.
const (
	reachFoot   = 5 * ground.TileLength
	citadelFoot = reachFoot + 2*ground.TileLength
	lakeFoot    = (ground.Tiles + 2) * ground.TileLength
)

// PaintTile paints tile n, counted from the foot of the stage.
func PaintTile(n int) *image.NRGBA {
	foot := float64(n * ground.TileLength)
	if foot >= reachFoot {
		foot += citadelFoot - reachFoot
	}
	return paintWindow(ground.TileWindow(foot))
}

// PaintHold paints hold n.
func PaintHold(n int) *image.NRGBA {
	return paintWindow(ground.TileWindow([ground.Holds]float64{reachFoot, lakeFoot, lakeFoot + ground.TileLength}[n]))
}

// A landmark paints itself on a canvas, or does nothing if it lies elsewhere.
type landmark interface{ build(cv *canvas) }

func paintWindow(w ground.Window) *image.NRGBA { return buildCanvas(w).render() }

// buildCanvas lays out everything in a window, ready for its shadows.
func buildCanvas(w ground.Window) *canvas {
	cv := newCanvas(w)
	cv.traceShore()
	cv.fillRiver()
	cv.layLand()
	cv.scatterBoulders()
	for _, l := range landmarks() {
		l.build(cv)
	}
	cv.growWoods()
	return cv
}
