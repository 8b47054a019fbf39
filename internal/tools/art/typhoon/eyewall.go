package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// inEye is how far p lies inside the ragged wall of the eye. The wall stands
// far off the field until the eye begins.
func (cv *canvas) inEye(p paint.Vec) float64 {
	off := 330 * paint.Smoothstep(eyeOpen, eyeBegins-200, -p.Y)
	return 282 + off - math.Abs(p.X-ground.FieldWidth/2) + 85*cv.eyeNoise(0).Fractal(p, 260, 2)
}

func (cv *canvas) eyeNoise(i int) paint.Noise { return cv.noise.Variant(40 + i).Looping(eye().loop) }

// daylightAt is 0 under the storm, and 1 where the sun shines down the eye.
func daylightAt(p paint.Vec) float64 { return paint.Smoothstep(eyeBegins, eyeOpen+100, -p.Y) }

// calmAt is 1 on the glassy water of the eye, and 0 in the storm.
func (cv *canvas) calmAt(p paint.Vec) float64 {
	if -p.Y < eyeBegins {
		return 0
	}
	return paint.Smoothstep(eyeBegins, eyeOpen, -p.Y) * paint.Smoothstep(0, 150, cv.inEye(p))
}

// raiseEyewall banks cloud down both sides of the eye in tiers, like the seats
// of a stadium, with white water at its foot.
func (cv *canvas) raiseEyewall() {
	const tiers, tread = 3, 48
	if -cv.Point(0, 0).Y < eyeBegins-200 {
		return
	}
	wall := paint.GridOf(cv.W, cv.H, func(x, y int) float64 { return -cv.inEye(cv.Point(x, y)) })
	for i, p := range cv.All() {
		if depth := wall.Cells[i]; depth > -190 {
			rag := cv.eyeNoise(1).Fractal(paint.V(p.X*2.5, p.Y+1.4*p.X), 110, 4)
			surf := paint.Smoothstep(-135, 0, depth+130*rag) * paint.Smoothstep(eyeBegins-100, eyeOpen-200, -p.Y)
			cv.froth.Cells[i] = max(cv.froth.Cells[i], .72*surf)
		}
	}
	for tier := range tiers {
		cv.bankCloud(wall, float64(tier)*tread, tier)
	}
}

// bankCloud paints one tier of cloud, set back so far into the wall. Its rim
// catches the light of the eye, and it shades whatever lies below.
func (cv *canvas) bankCloud(wall paint.Grid, setback float64, tier int) {
	const billow = 150 // how far the lumps push the rim about
	n := cv.eyeNoise(2 + tier)
	depth := paint.GridOf(cv.W, cv.H, func(x, y int) float64 {
		d := wall.At(x, y) - setback
		if d < -billow {
			return d
		}
		p := cv.Point(x, y)
		return d + billow*(n.Billow(paint.V(p.X*1.1, p.Y+.3*p.X), 135, 5)-.27)
	})
	soft := depth.Blur(4)
	for i, p := range cv.All() {
		d := depth.Cells[i]
		if d < -60 {
			continue
		}
		x, y := i%cv.W, i/cv.W
		day := daylightAt(p)
		shade := paint.Hex(0x060e14).Mix(paint.Hex(0x2c5c90).Mix(paint.Hex(0x7894bc), float64(min(tier, 1))), day)
		cv.blendMist(i, .55*paint.Smoothstep(-34, 10, soft.At(x-6, y-14)), shade)
		wisps := n.Fractal(paint.V(p.X*5, p.Y+2*p.X), 90, 4)
		relief := soft.Cells[i] - soft.At(x-5, y-9) - wall.Cells[i] + wall.At(x-5, y-9)
		lit := .13 + (.85-.17*float64(tier))*math.Exp(-max(0, d)/27) + .009*relief + .08*wisps
		cloud := paint.Ramp(lit, 0x0a1218, 0x18272f, 0x2e4249, 0x526a6e, 0x8fa098)
		sunlit := .36 + .07*float64(tier) + .4*math.Exp(-max(0, d)/36) + .015*relief
		cloud = cloud.Mix(paint.Ramp(sunlit, 0x7894bc, 0xa4bcd8, 0xd4e0ee, 0xf4f4f4, 0xfffcf4), day)
		cv.blendMist(i, .5*paint.Smoothstep(-26, 8, d+60*wisps), cloud.Mul(.8+.2*day))
		cv.blendMist(i, .95*paint.Smoothstep(-5, 11, d+10*wisps), cloud)
	}
}
