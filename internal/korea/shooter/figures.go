package shooter

import (
	"eaglesnake/internal/fixed"
	"eaglesnake/internal/sim"
)

// unfoldSpeed is that of the furthest bullet of a figure, on its way to its place.
const unfoldSpeed = 450

// Unfolding reports whether a bullet is still on its way to its place in a figure or a wall.
func (b *Bullet) Unfolding() bool { return b.Age <= b.unfolded && b.unfolded > 0 }

// unfold adds a copy of a bullet that goes to an offset, and sets off as the bullet would when all within reach have got to theirs.
func (g *Game) unfold(b Bullet, offset fixed.Vec, reach, swell int) {
	b.unfolded = reach/fixed.PerTick(unfoldSpeed) + 1
	b.course, b.Vel = b.Vel.Add(offset.Scale(swell, 100*sim.TicksPerSecond)), offset.Scale(1, b.unfolded)
	g.addBullet(b)
}

func (g *Game) drawFigure(b Bullet, v *Volley) {
	reach := 0
	for _, p := range v.Figure {
		reach = max(reach, p.vec().Len())
	}
	for _, p := range v.Figure {
		g.unfold(b, fixed.Pixels(p.X*b.side, p.Y).Turn(b.Heading), reach, v.Swell)
	}
}

// buildWall lays bullets from each side of the gap out to the field's edge.
func (g *Game) buildWall(b Bullet, wall *Wall, round int) {
	hole, half := Width/2, g.scaled(wall.Gap, wall.Pitch)/2
	if len(wall.Holes) > 0 {
		hole = wall.Holes[round%len(wall.Holes)]
	}
	for _, side := range [...]int{-1, 1} {
		for x := hole + side*half; -wall.Pitch < x && x < Width+wall.Pitch; x += side * wall.Pitch {
			g.unfold(b, fixed.Vec{X: x*fixed.Pixel - b.Pos.X}, max(b.Pos.X, Width*fixed.Pixel-b.Pos.X)+wall.Pitch*fixed.Pixel, 0)
		}
	}
}
