package snakeview

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

const pointsPerCell = 4

func headingVector(d snake.Direction) gfx.Vec {
	step := snake.Cell{}.Next(d)
	return gfx.V(step.X, step.Y)
}

// appendSpine appends a smooth path, in cells, through a track of cell centres
// given head first. The path starts a share of the way through the first cell,
// bending towards exit, and runs back for length cells. So the drawn head is
// always in the cell where the rules have it, and bends as soon as a turn is pressed.
func appendSpine(spine, track []gfx.Vec, exit gfx.Vec, progress, length float64) []gfx.Vec {
	cell := func(i int) gfx.Vec {
		switch last := len(track) - 1; {
		case i < 0:
			return track[0].Add(exit)
		case i > last: // straight on, beyond what is known
			return track[last].Add(track[last].Sub(track[last-1]).Mul(float64(i - last)))
		}
		return track[i]
	}
	point := func(back float64) gfx.Vec {
		whole, t := math.Modf(max(back, 0))
		i := int(whole)
		centre := cell(i)
		// A curve from edge to edge of the cell, pulled towards its centre.
		return cell(i-1).Lerp(centre, .5+t/2).Lerp(centre.Lerp(cell(i+1), t/2), t)
	}
	ripple := .08 * gfx.Ramp(length, 420, 200) // a long snake does without, being far cheaper to draw in straight lines
	for n := 0.0; ; n++ {
		along := min(n/pointsPerCell, length)
		back := 1 - progress + along
		var p gfx.Vec
		if i := int(back); i >= 2 && cell(i-2).Sub(cell(i+2)).Len() == 4 {
			p = cell(i).Lerp(cell(i+1), back-float64(i)-.5)
		} else { // averaging with the neighbours widens the bends, which would otherwise pinch the skin
			reach := min(.4, along/3, (length-along)/2)
			between := func(reach float64) gfx.Vec { return point(back-reach).Lerp(point(back+reach), .5) }
			p = between(reach).Lerp(between(2*reach), .42).Lerp(point(back), .2)
		}
		if ripple > 0 { // it is fixed in the ground: the body follows it, and rows side by side stay parallel
			p = p.Plus(ripple*math.Sin(p.Y*1.35), ripple*math.Sin(p.X*1.35))
		}
		spine = append(spine, p)
		if along == length {
			return spine
		}
	}
}
