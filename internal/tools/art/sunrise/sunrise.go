// Package sunrise paints a sea of white and gold cloud as the sun comes up, and
// the armada's flagship above it.
//
// All twelve pictures are cut from one strip. Positions on it are the rules':
// field units, with Y measured up from its foot and hold 0 laid twice.
package sunrise

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
	"eaglesnake/internal/tools/art/sunrise/flagship"
)

// Where the holds begin and end on the strip.
const (
	midHoldFoot  = 5000
	midHoldHead  = 7000
	lastHoldFoot = 11000
	lastHoldLoop = 2 * ground.TileLength
)

// PaintTile paints tile n, counted from the foot of the stage.
func PaintTile(n int) *image.NRGBA {
	foot := float64(n * ground.TileLength)
	if foot >= midHoldFoot {
		foot += midHoldHead - midHoldFoot
	}
	return paintWindow(ground.TileWindow(foot), ground.PixelsPerUnit)
}

// PaintHold paints hold n.
func PaintHold(n int) *image.NRGBA {
	foot := float64(midHoldFoot)
	if n > 0 {
		foot = float64(lastHoldFoot + (n-1)*ground.TileLength)
	}
	return paintWindow(ground.TileWindow(foot), ground.PixelsPerUnit)
}

func paintWindow(w ground.Window, scale float64) *image.NRGBA {
	// Cloud is soft enough to be worked out at half the resolution.
	view, ship := newScene(newCanvas(w, scale/2)), flagship.Draw(w, scale)
	picture := ground.NewRaster(w, ground.Sampling{Scale: scale, YUp: true})
	return picture.Image(func(x, y int) paint.Colour {
		p := picture.Point(x, y)
		return ship.Over(view.colour(p, ship.Shadow), p)
	})
}
