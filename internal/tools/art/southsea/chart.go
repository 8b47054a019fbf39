// Package southsea paints the ground of the South Sea stage, and an endless
// archipelago in the same style.
//
// A Chart says where things are; Paint turns one of its tiles into a picture.
// Lengths are field units, and angles are degrees clockwise from the right.
package southsea

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
)

// Chart is a loop of ground: a strip of tiles, each above the one before it,
// with the first again above the last.
type Chart struct {
	Name  string // seeds the noise
	Tiles []Tile
	Wind  float64 // 0..1: how strongly swell and streaks of foam mark open water
	Air   Air
}

// Tile lists what lies on one screenful of ground, which runs from (0, 0) at
// the upper left to (800, 1000). Things may spill onto the neighbouring tiles.
type Tile struct {
	Islands   []Island
	Landmarks []Landmark // built in order, each over the last
}

// Landmark is anything laid on the bare land or sea before the trees grow.
type Landmark interface {
	build(cv *canvas)
}

// Paint paints tile n, with all its overlap at the head.
func (c Chart) Paint(n int) *image.NRGBA {
	w := tileWindow()
	w.Corner.Y = -ground.Overlap
	return c.paintWindow(n, w)
}

// tileWindow is a tile's picture in its own coordinates, where its head is at 0.
func tileWindow() ground.Window { return ground.TileWindow(-ground.TileLength) }

// paintWindow paints a rectangle given in the coordinates of tile n. A point
// of the world looks the same through every window that shows it.
func (c Chart) paintWindow(n int, w ground.Window) *image.NRGBA {
	return c.buildCanvas(n, w).render()
}

// buildCanvas lays out everything in a window, ready to be lit.
func (c Chart) buildCanvas(n int, w ground.Window) *canvas {
	cv := newCanvas(c, n, w)
	cv.traceCoast()
	cv.raiseLand()
	cv.sinkSeabed()
	cv.scatterBoulders()
	for tile, view := range cv.nearbyTiles() {
		for _, landmark := range tile.Landmarks {
			landmark.build(view)
		}
	}
	cv.plantTrees()
	return cv
}
