package sunrise

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// A scene lights the cloud and the land of one canvas.
type scene struct {
	canvas
	land
	cloud, mountains paint.Grid     // heights
	surface          paint.Grid     // the higher of the two
	near, far        paint.Grid     // the surface, blurred a little and a lot
	depths           paint.Grid     // of cloud toward the sun
	lit              []paint.Colour // the cloud as if it were solid
	mist, eddies     paint.Noise
}

func newScene(sky sky) *scene {
	s := &scene{canvas: sky.canvas, land: newLand(sky.layout), cloud: sky.tops, mist: fineNoise("mist"), eddies: fineNoise("eddies")}
	s.mountains = paint.GridOf(s.W, s.H, func(x, y int) float64 {
		height, _ := s.mountain(s.Point(x, y))
		return height
	})
	s.surface = paint.GridOf(s.W, s.H, func(x, y int) float64 { return max(s.cloud.At(x, y), s.mountains.At(x, y)) })
	s.near, s.far = s.surface.Blur(s.Pixels(4)), s.surface.Blur(s.Pixels(20))
	s.lightCloud()
	return s
}

// lightCloud fills depths and lit, leaving out the margin that is never seen.
func (s *scene) lightCloud() {
	s.depths, s.lit = s.NewGrid(), s.NewColours()
	reach := s.Pixels(sideMargin / 2)
	for y := s.Pixels(topMargin) - reach; y < s.H-reach; y++ {
		dawn := dawnProgress(s.Point(0, y).Y)
		for x := reach; x < s.W-reach; x++ {
			depth := s.depthToSun(x, y, dawn)
			s.depths.Cells[y*s.W+x], s.lit[y*s.W+x] = depth, s.cloudColour(x, y, depth, dawn)
		}
	}
}

// colour returns what is seen at a pixel.
func (s *scene) colour(x, y int) paint.Colour {
	p := s.Point(x, y)
	dawn := dawnProgress(p.Y)
	cloud, rock := s.cloud.At(x, y), s.mountains.At(x, y)
	wisps := s.mist.Fractal(paint.V(p.X*.45, p.Y-.3*p.X), 50, 5)

	haze := paint.Ramp(.62+s.far.At(x, y)/300+.25*dawn+.4*wisps, 0x0c1d38, 0x1a3354, 0x3c5876)
	c := s.vapour(x, y).Mix(haze, .55*paint.Smoothstep(10, -110, cloud+90*wisps))
	if cover := paint.Smoothstep(cloudBase-70, cloudBase+70, cloud+150*wisps); cover < 1 {
		veil := .16 + .5*paint.Smoothstep(-.05, .4, wisps)
		c = s.lowland(p, dawn).Mix(paint.Hex(0x2a466a), veil).Mix(c, cover)
	}
	if bare := paint.Smoothstep(-6, 48, rock-cloud+70*wisps); bare > 0 && rock > cloudBase {
		sun := math.Exp(-s.depths.At(x, y) / 14)
		mountainside := s.alpine(p, s.mountains.Slope(x, y).Mul(s.Scale), rock, sun)
		if _, lake := s.mountain(p); lake {
			mountainside = s.lake(p, sun)
		}
		c = c.Mix(mountainside, bare)
	}
	for _, a := range s.airships {
		c = a.over(c, p)
	}
	return c
}
