// Package farmland paints the ground of the Rice Terraces stage: paddies,
// hills and villages under a low morning sun.
//
// The layout gives places as the rules do, in field units with y running up
// from the foot of the stage. The painter works with y running down.
package farmland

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
	estates    []estate
}

// An estate is a group of things that a scene lays down together.
type estate struct {
	y     float64 // of its origin, above the foot of the scene
	hills []hill
	works []work // built in order, each over the last
}

// at returns the estate with its origin at y.
func (e estate) at(y float64) estate { e.y = y; return e }

// A work is anything laid over the fields and hills before the trees grow.
type work interface{ build(s site) }

// A levelled work needs flat ground, so the hills make way for it.
type levelled interface{ stake(s site) }

// Tile paints tile n: 1248 by 1512 pixels.
func Tile(n int) *image.NRGBA { return tileScene(n).picture() }

// Hold paints hold n, in the format of a tile. Hold 0 repeats between tiles 4
// and 5; holds 1 and 2 alternate above the last tile.
func Hold(n int) *image.NRGBA { return holdScene(n).picture() }

func (sc scene) picture() *image.NRGBA {
	return sc.paint(paint.V(-spareSide, -stride-overlap/2), paint.V(fieldWidth+2*spareSide, stride+overlap))
}

// paint paints a window on the scene, whose foot is at y 0 and head at -stride.
func (sc scene) paint(corner, size paint.Vec) *image.NRGBA {
	s := newSheet(corner, size)
	for _, e := range sc.estates {
		for _, h := range e.hills {
			h.raise(s.shifted(e.y))
		}
		for _, w := range e.works {
			if w, ok := w.(levelled); ok {
				w.stake(s.shifted(e.y))
			}
		}
	}
	s.sowFields(sc.districts())
	s.cutTerraces()
	for _, e := range sc.estates {
		for _, w := range e.works {
			w.build(s.shifted(e.y))
		}
	}
	s.growWoods()
	return s.light()
}
