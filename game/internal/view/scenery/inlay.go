package scenery

import (
	"math"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/internal/snake"
)

// inlayRadius is that of every design below, before it is fitted to the court.
const inlayRadius = 290

// paintInlay marks the floor with the garden's device, too faintly for it to read as an obstacle.
func (s *site) paintInlay(c gfx.Canvas) {
	if s.garden == snake.Bamboo {
		s.paintDapples(c)
		return
	}
	c = c.Shift(s.court.Centre()).Zoom(min(s.court.W, s.court.H) * .38 / inlayRadius)
	line := s.mist.Alpha(.075)
	switch s.garden {
	case snake.Lotus:
		c.Draw(s.inlay, gfx.Vec{}, gfx.Pose{Tint: s.mist})
	case snake.Maple:
		inlayWheel(c, line)
	case snake.Snow:
		inlaySnowflake(c, line)
	default:
		inlayMoons(c, line)
	}
}

// paintDapples lets light through the leaves overhead.
func (s *site) paintDapples(c gfx.Canvas) {
	for y := 0; y < s.level.Height; y += 3 {
		for x := 0; x < s.level.Width; x += 3 {
			cell := snake.Cell{X: x, Y: y}
			d := diceAt(cell, "dapple")
			at := centre(cell).Add(d.jitter(34))
			pose := gfx.Pose{Scale: d.between(1.3, 1.8), Turn: d.between(-.7, .7), Tint: s.night.Alpha(.26)}
			if sun := swell(at); sun > .45 {
				pose.Light, pose.Tint = true, s.sky.Alpha(sun*.5)
			}
			c.Draw(s.dapple, at, pose)
		}
	}
}

func hoop(c gfx.Canvas, at gfx.Vec, radius float64, color gfx.Color) {
	points := make([]gfx.Vec, 16+int(radius/3))
	for i := range points {
		points[i] = at.Add(gfx.Polar(radius, 2*math.Pi*float64(i)/float64(len(points))))
	}
	c.Outline(points, 2, color)
}

// radiate strokes a path several times round the origin, with its mirror image.
func radiate(c gfx.Canvas, times int, width float64, color gfx.Color, path ...gfx.Vec) {
	turned := make([]gfx.Vec, len(path))
	for i := range 2 * times {
		for j, p := range path {
			turned[j] = gfx.V(p.X, p.Y*float64(1-i%2*2)).Turn(2*math.Pi*float64(i/2)/float64(times) - math.Pi/2)
		}
		c.Line(turned, width, color)
	}
}

// inlayMoons sets the phases of the moon round a star.
func inlayMoons(c gfx.Canvas, color gfx.Color) {
	const phases, size = 12, 27
	for _, radius := range []float64{inlayRadius, 280, 204, 196, 62} {
		hoop(c, gfx.Vec{}, radius, color)
	}
	radiate(c, 8, 2, color, gfx.V(196, 0), gfx.Polar(96, math.Pi/8), gfx.V(62, 0))
	for i := range phases {
		age := 2 * math.Pi * float64(i) / phases
		at, side := gfx.Polar(242, age+math.Pi/2), math.Copysign(1, math.Sin(age))
		hoop(c, at, size, color)
		for y := -size + 2.0; y < size && i > 0; y += 5 {
			half := side * math.Sqrt(size*size-y*y)
			c.Line([]gfx.Vec{at.Plus(half*math.Cos(age), y), at.Plus(half, y)}, 3.4, color)
		}
	}
}

// inlayWheel lays a wheel of eight spokes in a border of fretwork.
func inlayWheel(c gfx.Canvas, color gfx.Color) {
	for _, radius := range []float64{inlayRadius, 240, 190, 176, 56, 40} {
		hoop(c, gfx.Vec{}, radius, color)
	}
	const fret = math.Pi / 16
	radiate(c, 16, 3, color, gfx.Polar(278, 0), gfx.Polar(278, fret*.7), gfx.Polar(264, fret*.7),
		gfx.Polar(264, fret*.3), gfx.Polar(251, fret*.3), gfx.Polar(251, fret))
	radiate(c, 8, 2, color, gfx.V(56, 6), gfx.V(104, 20), gfx.V(176, 6))
	radiate(c, 8, 2, color, gfx.V(189, 22), gfx.V(208, 20), gfx.V(230, 0))
}

func inlaySnowflake(c gfx.Canvas, color gfx.Color) {
	hoop(c, gfx.Vec{}, inlayRadius, color)
	hoop(c, gfx.Vec{}, 280, color)
	radiate(c, 6, 2, color, gfx.Polar(40, math.Pi/6), gfx.V(50, 6), gfx.V(226, 4), gfx.V(240, 13), gfx.V(268, 0))
	radiate(c, 6, 2, color, gfx.V(86, 6), gfx.Polar(74, math.Pi/6))
	for _, branch := range []gfx.Vec{{X: 112, Y: 62}, {X: 156, Y: 76}, {X: 196, Y: 46}} {
		radiate(c, 6, 4, color, gfx.V(branch.X, 6), gfx.V(branch.X, 6).Add(gfx.Polar(branch.Y, math.Pi/3)))
	}
}
