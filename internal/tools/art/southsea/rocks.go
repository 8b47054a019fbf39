package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Stack is a pillar of rock that stands in the sea.
type Stack struct{ X, Y, Radius float64 }

func (k Stack) build(cv *canvas) {
	centre := paint.V(k.X, k.Y)
	dice := cv.noise("stack").Variant(int(k.X + k.Y))
	for i, p := range cv.Around(centre, k.Radius*4) {
		near := paint.Smoothstep(k.Radius*4, k.Radius*.5, p.Sub(centre).Len())
		cv.limitDepth(i, .2, near)
		cv.reef.Cells[i] = max(cv.reef.Cells[i], near)
	}
	for n := range 7 {
		out := paint.Heading(360 * dice.Roll(n, 0)).Mul(k.Radius * paint.Lerp(.7, 1.6, dice.Roll(n, 1)))
		cv.boulder(centre.Add(out), k.Radius*paint.Lerp(.12, .5, dice.Roll(n, 2)), dice.Variant(n))
	}
	cv.boulder(centre, k.Radius, dice)
	for i, p := range cv.Around(centre, k.Radius) {
		cv.treeDensity.Cells[i] = paint.Smoothstep(k.Radius-12, k.Radius-16, p.Sub(centre).Len())
	}
}

// Crag is an outcrop of granite that breaks through the woods along a path.
type Crag struct{ Path Path }

func (c Crag) build(cv *canvas) {
	dice, points := cv.noise("crag").Variant(int(c.Path[0].X)), c.Path.smoothed()
	for n, p := range points {
		middle := math.Sin(math.Pi * float64(n) / float64(len(points)))
		aside := paint.Heading(360 * dice.Roll(n, 0)).Mul(24 * dice.Roll(n, 1))
		cv.boulder(p.Add(aside), 3+15*middle*math.Pow(dice.Roll(n, 2), 2), dice.Variant(n))
	}
}

// scatterBoulders strews fallen rock in the water below the cliffs.
func (cv *canvas) scatterBoulders() {
	world, falls := cv.world(), cv.noise("rockfalls")
	for p, dice := range cv.scatter("boulders", 10) {
		shore := world.Read(cv.shore, p)
		chance := world.Read(cv.cliff, p) * paint.Smoothstep(-30, 0, shore) * paint.Smoothstep(-.1, .5, falls.At(p, 50))
		if shore < 0 && dice.Roll(0, 0) < chance*.7 {
			world.boulder(p, 1.8+5*dice.Roll(1, 0)*dice.Roll(2, 0), dice)
		}
	}
}

// boulder raises a rock with flat, broken faces.
func (cv *canvas) boulder(centre paint.Vec, radius float64, dice paint.Noise) {
	var faces [7]paint.Vec
	for n := range faces {
		faces[n] = paint.Heading(360 * (float64(n) + .8*dice.Roll(n, 3)) / float64(len(faces))).Mul(paint.Lerp(.85, 1.4, dice.Roll(n, 4)))
	}
	for i, p := range cv.Around(centre, radius*1.8+1) {
		q, inside := p.Sub(centre), radius
		for _, face := range faces {
			inside = min(inside, radius-q.Dot(face))
		}
		crag := dice.Ridged(q, 13, 3) - .5
		inside += crag * radius * .45
		top := min(inside*1.7, radius*.7+inside*.5)
		cv.clearTrees(i, ground.Coverage(inside+1.5))
		if inside > -1 && cv.bedrock.Cells[i]+top >= cv.height.Cells[i]-2 {
			c := paint.Ramp(top/9+crag*.6, 0x4a5248, 0x787c66, 0x969678)
			cv.blendAlbedo(i, c, ground.Coverage(inside))
			cv.blendHeight(i, max(cv.bedrock.Cells[i]+top, cv.height.Cells[i]), ground.Coverage(inside))
			cv.surf.Cells[i] = max(cv.surf.Cells[i], ground.Coverage(inside))
		}
	}
}
