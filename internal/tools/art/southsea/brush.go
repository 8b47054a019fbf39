package southsea

import "eaglesnake/internal/tools/art/paint"

// The methods here change cell i of a canvas by amount, from 0 (not at all) to 1.

// blendAlbedo lays down a colour that the light will fall on later.
func (cv *canvas) blendAlbedo(i int, c paint.Colour, amount float64) { cv.blendColour(i, c, 0, amount) }

// blendPrelit lays down part of a structure whose top is at height. Its colour is
// shaded already, since a height map this coarse would give it ragged edges.
func (cv *canvas) blendPrelit(i int, c paint.Colour, height, amount float64) {
	cv.blendColour(i, c, 1, amount)
	cv.blendHeight(i, max(height, cv.height.Cells[i]), amount)
}

func (cv *canvas) blendColour(i int, c paint.Colour, prelit, amount float64) {
	if amount <= 0 {
		return
	}
	cv.opacity.Cells[i] = paint.Lerp(cv.opacity.Cells[i], 1, amount)
	share := amount / cv.opacity.Cells[i]
	cv.albedo[i] = cv.albedo[i].Mix(c, share)
	cv.prelit.Cells[i] = paint.Lerp(cv.prelit.Cells[i], prelit, share)
}

// blendHeight moves the ground to height.
func (cv *canvas) blendHeight(i int, height, amount float64) {
	cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], height, amount)
}

// clearTrees keeps trees from growing.
func (cv *canvas) clearTrees(i int, amount float64) { cv.treeDensity.Cells[i] *= 1 - amount }

// limitDepth makes the water no deeper than depth.
func (cv *canvas) limitDepth(i int, depth, amount float64) {
	cv.depth.Cells[i] = paint.Lerp(cv.depth.Cells[i], min(depth, cv.depth.Cells[i]), amount)
}

// pick chooses a 0xRRGGBB colour by a roll in [0, 1).
func pick(roll float64, colours ...uint32) paint.Colour {
	return paint.Hex(colours[int(roll*float64(len(colours)))])
}
