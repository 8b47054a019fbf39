// Package volcano paints the ground of the volcanic island: turquoise shallows,
// a black beach, walled fields, forest, ash and the floor of the crater.
//
// All twelve pictures are cut from one strip. Positions on it are the rules':
// field units, with Y measured up from its foot and hold 0 laid twice.
package volcano

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
)

// Where the holds begin and end on the strip.
const (
	lagoonFoot = 5000
	lagoonHead = 7000
	craterFoot = 11000
	craterLoop = 2 * ground.TileLength
)

// PaintTile paints tile n, counted from the foot of the stage.
func PaintTile(n int) *image.NRGBA {
	foot := float64(n * ground.TileLength)
	if foot >= lagoonFoot {
		foot += lagoonHead - lagoonFoot
	}
	return paintWindow(ground.TileWindow(foot), ground.PixelsPerUnit)
}

// PaintHold paints hold n.
func PaintHold(n int) *image.NRGBA {
	foot := float64(lagoonFoot)
	if n > 0 {
		foot = float64(craterFoot + (n-1)*ground.TileLength)
	}
	return paintWindow(ground.TileWindow(foot), ground.PixelsPerUnit)
}

func paintWindow(w ground.Window, scale float64) *image.NRGBA {
	cv := newCanvas(w, scale)
	cv.drawCoast()
	cv.raiseLand()
	cv.raiseCones()
	cv.layTracks()
	cv.wallFields()
	cv.raiseColumns()
	cv.pourLava()
	cv.levelSites()
	cv.buildHouses()
	cv.strewBoulders()
	cv.plantTrees()
	cv.moorBoats()
	return cv.render(cv.openFumaroles())
}
