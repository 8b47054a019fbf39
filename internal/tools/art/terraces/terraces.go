// Package terraces paints the ground of the Rice Terraces stage: paddies,
// hills and villages under a low morning sun.
//
// The layout gives places as the rules do, in field units with y running up
// from the foot of the stage. The painter works with y running down.
package terraces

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
	fieldWidth    = 800
	stride        = 1000 // from one tile to the next, and the period of every noise
	spareSide     = 16   // painted beyond the field on the left and on the right
	overlap       = 8    // shared by a tile and the next
	pixelsPerUnit = 1.5
)

// A scene is everything that shows on one picture. Seams are numbered by the
// tile above them, and two pictures join if they name the same seam and hold
// the same things near it.
type scene struct {
	name       string // seeds the fields that touch neither seam
	foot, head int
	groups     []group
}

// A group is the hills and landmarks that a scene lays down together.
type group struct {
	y         float64 // of its origin, above the foot of the scene
	hills     []hill
	landmarks []landmark // built in order, each over the last
}

// at returns the group with its origin at y.
func (g group) at(y float64) group { g.y = y; return g }

// A landmark is anything laid over the fields and hills before the trees grow.
type landmark interface{ build(cv site) }

// A levelled landmark needs flat ground, so the hills make way for it.
type levelled interface{ clearHills(cv site) }

// PaintTile paints tile n: 1248 by 1512 pixels.
func PaintTile(n int) *image.NRGBA { return tileScene(n).picture() }

// PaintHold paints hold n, in the format of a tile. Hold 0 repeats between tiles 4
// and 5; holds 1 and 2 alternate above the last tile.
func PaintHold(n int) *image.NRGBA { return holdScene(n).picture() }

func (sc scene) picture() *image.NRGBA {
	return sc.paintWindow(paint.V(-spareSide, -stride-overlap/2), paint.V(fieldWidth+2*spareSide, stride+overlap))
}

// paintWindow paints a window on the scene, whose foot is at y 0 and head at -stride.
func (sc scene) paintWindow(corner, size paint.Vec) *image.NRGBA {
	cv := newCanvas(corner, size)
	for _, g := range sc.groups {
		for _, h := range g.hills {
			h.raise(cv.shifted(g.y))
		}
		for _, l := range g.landmarks {
			if l, ok := l.(levelled); ok {
				l.clearHills(cv.shifted(g.y))
			}
		}
	}
	cv.sowFields(sc.districts())
	cv.cutTerraces()
	for _, g := range sc.groups {
		for _, l := range g.landmarks {
			l.build(cv.shifted(g.y))
		}
	}
	cv.growWoods()
	return cv.render()
}
