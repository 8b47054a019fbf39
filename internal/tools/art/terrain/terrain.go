// Package terrain paints the ground that scrolls beneath the shooter.
package terrain

import (
	"image"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Chart describes a looping world.
type Chart struct{ Tiles int }

// SouthSea is the first stage.
func SouthSea() Chart { return Chart{Tiles: 5} }

// Tile paints the n-th tile.
func (c Chart) Tile(n int) *image.NRGBA {
	noise := paint.NewNoise("sea").Looping(1000 * float64(c.Tiles))
	return paint.Image(1248, 1512, func(x, y int) (paint.Colour, float64) {
		p := paint.V(float64(x)/1.5-16, float64(y)/1.5-8-1000*float64(n))
		land := noise.Fractal(p, 300, 6) + math.Abs(p.X-400)/700 - .45
		if land > 0 {
			return paint.Ramp(land*8, 0x8f8566, 0x2b5535, 0x1f4431), 1
		}
		return paint.Ramp(-land*3, 0x2c8c8c, 0x145a6c, 0x103a55, 0x0b2740), 1
	})
}
