// Package flagship draws the armada's flagship, which lies along the strip of
// the sunrise stage with its bow toward the top.
//
// The ship is symmetric, so each part is drawn once: X is the distance from the
// keel, to either side, and Y is the distance along the strip. Parts are drawn
// from the lowest up. Heights are in units above the main deck.
package flagship

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// The ends of the ship on the strip.
const (
	stern = 7150
	bow   = 10950
)

// Ship is the part of the flagship that lies in one window.
type Ship struct {
	*canvas
	shadows, around, silhouette paint.Grid
	weather                     paint.Noise
}

// Draw draws the ship in a window, at so many pixels a unit.
func Draw(w ground.Window, scale float64) Ship {
	cv := newCanvas(w, scale)
	cv.drawWings()
	cv.drawHull()
	cv.drawEngines()
	cv.drawFlightDeck()
	cv.drawSuperstructure()
	cv.drawBatteries()
	cv.drawForecastle()
	cv.drawMounts()
	return Ship{
		canvas:     cv,
		shadows:    cv.height.Shadows(.7/scale, 2).Blur(1),
		around:     cv.height.Blur(cv.Pixels(4)),
		silhouette: paint.GridOf(cv.W, cv.H, func(x, y int) float64 { return paint.Clamp(cv.height.At(x, y) - belowShip) }).Blur(cv.Pixels(8)),
		weather:    paint.NewNoise("weather"),
	}
}
