package terrain

import "eaglesnake/internal/tools/art/paint"

// The methods here change cell i of a sheet by amount, from 0 (not at all) to 1.

// coat lays down a colour that the light will fall on later.
func (s *sheet) coat(i int, c paint.Colour, amount float64) { s.lay(i, c, 0, amount) }

// erect lays down part of a structure whose top is at height. Its colour is
// shaded already, since a height map this coarse would give it ragged edges.
func (s *sheet) erect(i int, c paint.Colour, height, amount float64) {
	s.lay(i, c, 1, amount)
	s.level(i, max(height, s.height.Cells[i]), amount)
}

func (s *sheet) lay(i int, c paint.Colour, shaded, amount float64) {
	if amount <= 0 {
		return
	}
	s.cover.Cells[i] = paint.Lerp(s.cover.Cells[i], 1, amount)
	share := amount / s.cover.Cells[i]
	s.colour[i] = s.colour[i].Mix(c, share)
	s.shaded.Cells[i] = paint.Lerp(s.shaded.Cells[i], shaded, share)
}

// level moves the ground to height.
func (s *sheet) level(i int, height, amount float64) {
	s.height.Cells[i] = paint.Lerp(s.height.Cells[i], height, amount)
}

// fell keeps trees from growing.
func (s *sheet) fell(i int, amount float64) { s.wood.Cells[i] *= 1 - amount }

// silt makes the water no deeper than depth.
func (s *sheet) silt(i int, depth, amount float64) {
	s.depth.Cells[i] = paint.Lerp(s.depth.Cells[i], min(depth, s.depth.Cells[i]), amount)
}

// edge is how much of a pixel is covered by a shape that it lies inside by
// the given distance.
func edge(inside float64) float64 { return paint.Clamp(.5 + inside*pixelsPerUnit) }

// pick chooses a 0xRRGGBB colour by a roll in [0, 1).
func pick(roll float64, colours ...uint32) paint.Colour {
	return paint.Hex(colours[int(roll*float64(len(colours)))])
}
