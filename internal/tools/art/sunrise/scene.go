package sunrise

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A scene is the lit cloud of one canvas, and the land that shows through it.
type scene struct {
	canvas
	land
	vapour
	peakTops     paint.Grid
	near, around paint.Grid // the height of the cloud, blurred a little and a lot
	facing       paint.Grid // 0..1: how squarely the cloud faces the sun
	bounce       paint.Grid // the sunlight on the cloud round about
	cirrus       paint.Grid // 0..1: thin streaks that drift over everything
}

func newScene(cv canvas) *scene {
	s := &scene{canvas: cv, land: newLand(landmarks())}
	s.peakTops = cv.sample(s.mountain)
	s.vapour = lightCloud(cv, cloudTops(cv), s.peakTops)
	s.near, s.around, s.bounce = s.height.Blur(cv.Pixels(8)), s.height.Blur(cv.Pixels(32)), s.sun.Blur(cv.Pixels(24))
	surface := s.height.Blur(cv.Pixels(2))
	s.facing = paint.GridOf(cv.W, cv.H, func(x, y int) float64 {
		return .4*lowSun(surface.Slope(x, y).Mul(cv.Scale)) + .6*lowSun(s.near.Slope(x, y).Mul(cv.Scale))
	})
	wind := fineNoise("cirrus")
	s.cirrus = cv.sample(func(p paint.Vec) float64 {
		q := wind.Warp(p, 120, 3, 60)
		return paint.Smoothstep(-.1, .5, wind.Fractal(paint.V(.28*q.X, q.Y-.55*q.X), 90, 5))
	})
	return s
}

// colour returns what is seen at p. overhead gives the share of the sun that is
// hidden from a point at some height.
func (s *scene) colour(p paint.Vec, overhead func(p paint.Vec, height float64) float64) paint.Colour {
	cell := s.ToCells(p)
	height, facing, veil := s.height.Bilinear(cell), s.facing.Bilinear(cell), s.cirrus.Bilinear(cell)
	sunny := 1 - overhead(p, height)
	sun := s.sun.Bilinear(cell)*paint.Lerp(.15, 1.35, facing) + .2*s.bounce.Bilinear(cell)*(1.2-facing)
	sun = paint.Lerp(sun, .62, .3*veil*paint.Smoothstep(70, -10, height)) * sunny
	sun *= paint.Lerp(.62, 1.08, paint.Smoothstep(-80, 50, height)) // the hollows stay cool, so that gold shots show
	open := .5 + .16*math.Tanh((height-s.near.Bilinear(cell))/9) + .17*math.Tanh((height-s.around.Bilinear(cell))/30) +
		.12*math.Tanh(height/80) + .35*(facing-.5)
	c := cloudColour(sun, open*(.25+.75*sunny), dawnProgress(p.Y))
	if cover := s.cover.Bilinear(cell); cover < .995 {
		below := s.lowland(p).Mix(paint.Hex(0xe0e0f4), .16+.7*veil)
		if rock := s.peakTops.Bilinear(cell); rock > cloudBase {
			below = s.alpine(p, s.landSun.Bilinear(cell)).Mix(c, paint.Smoothstep(48, -8, rock-height-36*veil))
		}
		c = below.Mix(c, cover/.995)
	}
	return c
}
