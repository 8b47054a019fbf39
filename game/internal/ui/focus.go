package ui

import (
	"math"

	"eaglesnake/game/internal/gfx"
)

// Neighbour returns the index of the box that lies next from boxes[from] in a
// direction, preferring one in the same line. Past the last it comes round to
// the first; if there is no other that way, it returns from.
func Neighbour(boxes []gfx.Rect, from int, direction gfx.Vec) int {
	const (
		outOfLineCost = 1e4 // more than any page is wide
		wrapCost      = 1e5
	)
	here := boxes[from]
	best, least := from, math.Inf(1)
	for i, box := range boxes {
		offset := box.Centre().Sub(here.Centre())
		touching := box.Size().Add(here.Size()).Mul(.5)
		along := offset.Dot(direction)
		aside := max(0, math.Abs(offset.Dot(direction.Normal()))-math.Abs(touching.Dot(direction.Normal())))
		if math.Abs(along) < math.Abs(touching.Dot(direction))-1 || box.W == 0 {
			continue // level with this one and not beyond it, or left off the page
		}
		cost := along + aside + math.Abs(offset.Dot(direction.Normal()))/100
		if aside > 0 {
			cost += outOfLineCost
		}
		if along < 0 {
			cost += wrapCost
		}
		if cost < least {
			best, least = i, cost
		}
	}
	return best
}
