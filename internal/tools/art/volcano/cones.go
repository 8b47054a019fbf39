package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

func (cv *canvas) raiseCones() {
	cv.raiseTuffCone(cv.tuffCone)
	for _, cone := range cv.cinderCones {
		cv.raiseCinderCone(cone)
	}
}

// raiseTuffCone raises a green bowl inside a crown of fluted cliffs.
func (cv *canvas) raiseTuffCone(cone spot) {
	const rim = .66 // of the radius
	t := newTerrain()
	for i, p := range cv.Around(cone.centre(), cone.radius*1.2) {
		off := t.hills.Warp(p, 70, 2, 20).Sub(cone.centre())
		out := off.Len() / cone.radius
		flutes := t.gullies.Ridged(off.Mul(110/max(1, off.Len())).Add(off.Mul(.45)), 38, 4) - .55
		out -= .16 * flutes * paint.Smoothstep(.45, .75, out)
		height := 16 + 46*math.Pow(out/rim, 2.6)
		if out > rim {
			height = 62 * math.Pow(paint.Clamp((1.04-out)/(1.04-rim)), 1.2)
		}
		height += 9 * flutes * paint.Smoothstep(.25, 0, math.Abs(out-rim))
		rock := paint.Ramp(.55+.35*t.strata.At(paint.V(height, 0), 9)+flutes, 0x80705c, 0xac9470, 0xccb890)
		green := max(paint.Smoothstep(rim-.02, rim-.09, out), .9*paint.Smoothstep(-.04, -.16, flutes+.3*t.turf.Fractal(p, 14, 2)))
		cv.build(i, rock.Mix(t.grass(p), green), max(height, 2), paint.Smoothstep(1.04, .98, out)*paint.Smoothstep(0, 5, cv.shore.Cells[i]))
		cv.woods.Cells[i] += .8 * paint.Smoothstep(.36, .2, out+.9*t.turf.Fractal(p, 40, 2))
	}
}

// raiseCinderCone raises a smooth, grassy cone with rusty scoria in its crater.
func (cv *canvas) raiseCinderCone(cone spot) {
	const rim = .42
	t := newTerrain()
	for i, p := range cv.Around(cone.centre(), cone.radius*1.2) {
		off := t.hills.Warp(p, 110, 2, 26).Sub(cone.centre())
		out := off.Len() / cone.radius
		rills := t.gullies.Fractal(off.Mul(60/max(cone.radius*rim, off.Len())).Add(p.Mul(.5)), 22, 3)
		outer, inner := .7*paint.Smoothstep(1.15, -.1, out), .14+1.9*out*out
		crest := max(0, .06-math.Abs(outer-inner))
		rise := min(outer, inner) - crest*crest/.24
		share := paint.Smoothstep(1.08, .95, out)
		cv.height.Cells[i] += rise*cone.radius + 2.4*rills*share*paint.Smoothstep(.1, .4, out)
		c := t.grass(p).Mul(.92).Mix(paint.Hex(0xb0a860), .7*paint.Smoothstep(.85, rim, out+.7*rills))
		scoria := paint.Ramp(2.2*out+.6*rills, 0x504444, 0x806050, 0xa88060)
		c = c.Mix(scoria, paint.Smoothstep(rim-.03, rim-.11, out+.16*rills))
		c = c.Mix(paint.Hex(0xd8b884), .7*paint.Smoothstep(1.6, .4, math.Abs(out-rim)*cone.radius))
		cv.tint(i, c, share)
		skirt := paint.Smoothstep(.78, .9, out+.4*rills) * paint.Smoothstep(-.35, .1, t.hills.At(p, 80))
		cv.woods.Cells[i] = paint.Lerp(cv.woods.Cells[i], skirt, share)
	}
}
