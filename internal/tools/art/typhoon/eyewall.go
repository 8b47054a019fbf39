package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// inEye is how far p lies inside the ragged wall of the eye. The wall stands
// far off the field until the eye begins.
func (s *sheet) inEye(p paint.Vec) float64 {
	off := 330 * paint.Smooth(eyeOpen, eyeBegins-200, -p.Y)
	return 282 + off - math.Abs(p.X-fieldWidth/2) + 85*s.eyeNoise(0).Fractal(p, 260, 2)
}

func (s *sheet) eyeNoise(i int) paint.Noise { return s.noise.Variant(40 + i).Looping(eye().loop) }

// calmAt is 1 on the glassy water of the eye, and 0 in the storm.
func (s *sheet) calmAt(p paint.Vec) float64 {
	if -p.Y < eyeBegins {
		return 0
	}
	return paint.Smooth(eyeBegins, eyeOpen, -p.Y) * paint.Smooth(0, 150, s.inEye(p))
}

// raiseEyewall banks cloud down both sides of the eye in tiers, like the seats
// of a stadium, with white water at its foot.
func (s *sheet) raiseEyewall() {
	const tiers, tread = 3, 48
	if -s.origin.Y < eyeBegins-200 {
		return
	}
	wall := paint.GridOf(s.w, s.h, func(x, y int) float64 { return -s.inEye(s.point(x, y)) })
	for i, p := range s.all() {
		if depth := wall.Cells[i]; depth > -190 {
			rag := s.eyeNoise(1).Fractal(paint.V(p.X*2.5, p.Y+1.4*p.X), 110, 4)
			surf := paint.Smooth(-135, 0, depth+130*rag) * paint.Smooth(eyeBegins-100, eyeOpen-200, -p.Y)
			s.froth.Cells[i] = max(s.froth.Cells[i], .72*surf)
		}
	}
	for tier := range tiers {
		s.bankCloud(wall, float64(tier)*tread, tier)
	}
}

// bankCloud paints one tier of cloud, set back so far into the wall. Its rim
// catches the light of the eye, and it shades whatever lies below.
func (s *sheet) bankCloud(wall paint.Grid, setback float64, tier int) {
	const billow = 150 // how far the lumps push the rim about
	n := s.eyeNoise(2 + tier)
	depth := paint.GridOf(s.w, s.h, func(x, y int) float64 {
		d := wall.At(x, y) - setback
		if d < -billow {
			return d
		}
		p := s.point(x, y)
		return d + billow*(n.Billow(paint.V(p.X*1.1, p.Y+.3*p.X), 135, 5)-.27)
	})
	soft := depth.Blur(4)
	for i, p := range s.all() {
		d := depth.Cells[i]
		if d < -60 {
			continue
		}
		x, y := i%s.w, i/s.w
		s.veil(i, .55*paint.Smooth(-34, 10, soft.At(x-6, y-14)), paint.Hex(0x060e14))
		wisps := n.Fractal(paint.V(p.X*5, p.Y+2*p.X), 90, 4)
		relief := soft.Cells[i] - soft.At(x-5, y-9) - wall.Cells[i] + wall.At(x-5, y-9)
		lit := .13 + (.85-.17*float64(tier))*math.Exp(-max(0, d)/27) + .009*relief + .08*wisps
		cloud := paint.Ramp(lit, 0x0a1218, 0x18272f, 0x2e4249, 0x526a6e, 0x8fa098)
		s.veil(i, .5*paint.Smooth(-26, 8, d+60*wisps), cloud.Mul(.8))
		s.veil(i, .95*paint.Smooth(-5, 11, d+10*wisps), cloud)
	}
}
