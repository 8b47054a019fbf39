package terrain

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// Stack is a pillar of rock that stands in the sea.
type Stack struct{ X, Y, Radius float64 }

func (k Stack) build(s site) {
	centre := paint.V(k.X, k.Y)
	dice := s.noise("stack").Variant(int(k.X + k.Y))
	for i, p := range s.around(centre, k.Radius*4) {
		near := paint.Smooth(k.Radius*4, k.Radius*.5, p.Sub(centre).Len())
		s.silt(i, .2, near)
		s.reef.Cells[i] = max(s.reef.Cells[i], near)
	}
	for n := range 7 {
		out := paint.Heading(360 * dice.Roll(n, 0)).Mul(k.Radius * paint.Lerp(.7, 1.6, dice.Roll(n, 1)))
		s.boulder(centre.Add(out), k.Radius*paint.Lerp(.12, .5, dice.Roll(n, 2)), dice.Variant(n))
	}
	s.boulder(centre, k.Radius, dice)
	for i, p := range s.around(centre, k.Radius) {
		s.wood.Cells[i] = paint.Smooth(k.Radius-12, k.Radius-16, p.Sub(centre).Len())
	}
}

// Crag is an outcrop of granite that breaks through the woods along a path.
type Crag struct{ Path Path }

func (c Crag) build(s site) {
	dice, points := s.noise("crag").Variant(int(c.Path[0].X)), c.Path.curve()
	for n, p := range points {
		middle := math.Sin(math.Pi * float64(n) / float64(len(points)))
		aside := paint.Heading(360 * dice.Roll(n, 0)).Mul(24 * dice.Roll(n, 1))
		s.boulder(p.Add(aside), 3+15*middle*math.Pow(dice.Roll(n, 2), 2), dice.Variant(n))
	}
}

// scatterBoulders strews fallen rock in the water below the cliffs.
func (s *sheet) scatterBoulders() {
	world, falls := s.world(), s.noise("rockfalls")
	for p, dice := range s.scatter("boulders", 10) {
		shore := world.read(s.shore, p)
		chance := world.read(s.cliff, p) * paint.Smooth(-30, 0, shore) * paint.Smooth(-.1, .5, falls.At(p, 50))
		if shore < 0 && dice.Roll(0, 0) < chance*.7 {
			world.boulder(p, 1.8+5*dice.Roll(1, 0)*dice.Roll(2, 0), dice)
		}
	}
}

// boulder raises a rock with flat, broken faces.
func (s site) boulder(centre paint.Vec, radius float64, dice paint.Noise) {
	var faces [7]paint.Vec
	for n := range faces {
		faces[n] = paint.Heading(360 * (float64(n) + .8*dice.Roll(n, 3)) / float64(len(faces))).Mul(paint.Lerp(.85, 1.4, dice.Roll(n, 4)))
	}
	for i, p := range s.around(centre, radius*1.8+1) {
		q, inside := p.Sub(centre), radius
		for _, face := range faces {
			inside = min(inside, radius-q.Dot(face))
		}
		crag := dice.Ridged(q, 13, 3) - .5
		inside += crag * radius * .45
		top := min(inside*1.7, radius*.7+inside*.5)
		s.fell(i, edge(inside+1.5))
		if inside > -1 && s.bedrock.Cells[i]+top >= s.height.Cells[i]-2 {
			c := paint.Ramp(top/9+crag*.6, 0x4a5248, 0x787c66, 0x969678)
			s.coat(i, c, edge(inside))
			s.level(i, max(s.bedrock.Cells[i]+top, s.height.Cells[i]), edge(inside))
			s.surf.Cells[i] = max(s.surf.Cells[i], edge(inside))
		}
	}
}
