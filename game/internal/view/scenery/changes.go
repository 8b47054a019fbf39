package scenery

import (
	"image"
	"maps"
	"slices"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// reach is how many cells away a tile, a lamp or a tree can alter the picture.
const reach = 4

// everything returns a block of cells that covers the whole field.
func (s *site) everything() image.Rectangle {
	return image.Rect(0, 0, s.level.Width, s.level.Height).Inset(-reach)
}

// spanOf returns where a block of cells lies.
func spanOf(block image.Rectangle) gfx.Rect {
	corner, size := gfx.V(block.Min.X, block.Min.Y).Mul(Cell), gfx.V(block.Dx(), block.Dy()).Mul(Cell)
	return gfx.R(corner.X, corner.Y, size.X, size.Y)
}

// changesFrom returns a block of cells outside which the site looks as another does.
func (s *site) changesFrom(old *site) (block image.Rectangle) {
	if s.level.Board != old.level.Board || s.intricate != old.intricate {
		return s.everything()
	}
	note := func(c snake.Cell) { block = block.Union(image.Rect(c.X, c.Y, c.X+1, c.Y+1).Inset(-reach)) }
	for i, tile := range s.level.Tiles {
		if c := s.level.CellAt(i); tile != old.level.Tiles[i] {
			note(c)
			if s.level.Ring(c) == 0 { // it shows beyond the opposite edge too
				return s.everything()
			}
		}
	}
	for _, c := range slices.Concat(unshared(s.lamps, old.lamps), unshared(s.pools, old.pools)) {
		note(c)
	}
	for _, at := range slices.Concat(unshared(s.bushes, old.bushes), unshared(s.trees, old.trees)) {
		note(under(at))
	}
	return block
}

// unshared returns what is in one list and not the other. Neither has anything twice.
func unshared[T comparable](a, b []T) []T {
	odd := map[T]bool{}
	for _, item := range slices.Concat(a, b) {
		odd[item] = !odd[item]
	}
	maps.DeleteFunc(odd, func(_ T, alone bool) bool { return !alone })
	return slices.Collect(maps.Keys(odd))
}

// within returns the site cut down to a block of cells. Further in than reach, it paints as the whole does.
func (s *site) within(block image.Rectangle) *site {
	part, plan := *s, *s.plan
	for _, r := range []*region{&plan.board, &plan.walls, &plan.narrow, &plan.planters, &plan.boundary, &plan.water} {
		*r = r.within(block)
	}
	outside := func(at gfx.Vec) bool { return !spanOf(block).Contains(at) }
	part.bushes, part.trees = slices.DeleteFunc(slices.Clone(s.bushes), outside), slices.DeleteFunc(slices.Clone(s.trees), outside)
	part.plan = &plan
	return &part
}
