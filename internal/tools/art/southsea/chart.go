// Package southsea paints the ground of the South Sea stage, and an endless
// archipelago in the same style.
//
// A Chart says where things are; Paint turns one of its tiles into a picture.
// Lengths are field units, and angles are degrees clockwise from the right.
package southsea

import (
	"image"

	"eaglesnake/internal/tools/art/paint"
)

const (
	fieldWidth    = 800
	stride        = 1000 // from one tile to the next
	spareSide     = 16   // painted beyond the field on the left and on the right
	overlap       = 8    // painted above a tile, and again at the foot of the next
	pixelsPerUnit = 1.5
)

// Chart is a loop of ground: a strip of tiles, each above the one before it,
// with the first again above the last.
type Chart struct {
	Name  string // seeds the noise
	Tiles []Tile
	Wind  float64 // 0..1: how strongly swell and streaks of foam mark open water
}

// Tile lists what lies on one screenful of ground, which runs from (0, 0) at
// the upper left to (800, 1000). Things may spill onto the neighbouring tiles.
type Tile struct {
	Islands   []Island
	Landmarks []Landmark // built in order, each over the last
}

// Landmark is anything laid on the bare land or sea before the trees grow.
type Landmark interface {
	build(cv site)
}

// Paint paints tile n, with its spare sides and overlap: 1248 by 1512 pixels.
func (c Chart) Paint(n int) *image.NRGBA {
	return c.paintWindow(n, paint.V(-spareSide, -overlap), paint.V(fieldWidth+2*spareSide, stride+overlap))
}

// paintWindow paints a rectangle given in the coordinates of tile n. A point
// of the world looks the same through every window that shows it.
func (c Chart) paintWindow(n int, corner, size paint.Vec) *image.NRGBA {
	return c.buildCanvas(n, corner, size).render()
}

// buildCanvas lays out everything in a window, ready to be lit.
func (c Chart) buildCanvas(n int, corner, size paint.Vec) *canvas {
	cv := newCanvas(c, n, corner, size)
	cv.traceCoast()
	cv.raiseLand()
	cv.sinkSeabed()
	cv.scatterBoulders()
	for tile, at := range cv.nearbyTiles() {
		for _, landmark := range tile.Landmarks {
			landmark.build(at)
		}
	}
	cv.plantTrees()
	return cv
}
