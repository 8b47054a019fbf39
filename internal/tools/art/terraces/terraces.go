// Package terraces paints the ground of the Rice Terraces stage: paddies,
// hills and villages under a golden late-morning sun.
//
// The layout gives places as the rules do, in field units with y running up
// from the foot of the stage. The painter works with y running down.
package terraces

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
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
type landmark interface{ build(cv *canvas) }

// A levelled landmark needs flat ground, so the hills make way for it.
type levelled interface{ clearHills(cv *canvas) }

// PaintTile paints tile n, counted from the foot of the stage.
func PaintTile(n int) *image.NRGBA { return tileScene(n).paintWindow(ground.TileWindow(0)) }

// PaintHold paints hold n.
func PaintHold(n int) *image.NRGBA { return holdScene(n).paintWindow(ground.TileWindow(0)) }

// paintWindow paints a window on the scene, whose foot is at y 0.
func (sc scene) paintWindow(w ground.Window) *image.NRGBA {
	cv := newCanvas(w)
	for _, g := range sc.groups {
		for _, h := range g.hills {
			h.raise(cv.inGroup(g))
		}
		for _, l := range g.landmarks {
			if l, ok := l.(levelled); ok {
				l.clearHills(cv.inGroup(g))
			}
		}
	}
	cv.sowFields(sc.districts())
	cv.cutTerraces()
	for _, g := range sc.groups {
		for _, l := range g.landmarks {
			l.build(cv.inGroup(g))
		}
	}
	cv.growWoods()
	return cv.render()
}
