package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A whirlpool winds the sea into a dark funnel.
type whirlpool struct{ x, y, radius float64 }

func (w whirlpool) source(p paint.Vec) paint.Vec {
	centre := ground.FromLayout(w.x, w.y)
	off := p.Sub(centre)
	in := 1 - off.Len()/w.radius
	if in <= 0 {
		return p
	}
	return centre.Add(off.InFrame(paint.Heading(300 * in * in * in)))
}

func (w whirlpool) build(cv *canvas) {
	centre, n := ground.FromLayout(w.x, w.y), cv.noise.Variant(80)
	for i, p := range cv.Around(centre, w.radius) {
		off := p.Sub(centre)
		r := off.Len()/w.radius + .001
		// A point of a spiral arm, unwound to the ray that the arm starts from.
		ray := off.InFrame(paint.Heading(-150 * math.Log(r+.02))).Mul(1 / (r * w.radius))
		arms := n.Fractal(ray.Mul(60+30*r), 42, 5) + .1*n.Fractal(p, 14, 3)
		grip := paint.Smoothstep(.95, .45, r)
		funnel := 20 - .36*w.radius*math.Exp(-r*4.5) + 30*arms*r
		cv.swell.Cells[i] = paint.Lerp(cv.swell.Cells[i], funnel, .88*grip)
		cv.froth.Cells[i] = paint.Lerp(cv.froth.Cells[i], (.34+1.35*arms)*paint.Smoothstep(.03, .2, r), grip)
		cv.water[i] = cv.water[i].Mix(paint.Ramp(r*2.2, 0x02080c, 0x0e2e33, 0x1c4d49), grip)
		cv.blendMist(i, .9*paint.Smoothstep(.22, .02, r+.08*arms), paint.Hex(0x030a0e))
	}
}

// A waterspout is a small whirlpool in a ring of spray, from which a funnel of
// mist leans away off the field.
type waterspout struct{ x, y float64 }

func (w waterspout) foot() whirlpool { return whirlpool{w.x, w.y, 170} }

func (w waterspout) source(p paint.Vec) paint.Vec { return w.foot().source(p) }

func (w waterspout) build(cv *canvas) {
	w.foot().build(cv)
	centre, n := ground.FromLayout(w.x, w.y), cv.noise.Variant(81)
	for i, p := range cv.Around(centre, 340) {
		off := p.Sub(centre)
		r := off.Len()
		wisps := n.Fractal(off.InFrame(paint.Heading(-3.2*r)), 26, 4)
		cv.blendMist(i, paint.Smoothstep(42, 0, math.Abs(r-40))*paint.Clamp(.6+1.3*wisps), paint.Hex(0x9fb4b4))

		rise := max(0, -off.Y)
		width := 13 + .0005*rise*rise + .06*rise
		across := (off.X - .0022*rise*rise - 9*math.Sin(rise/38)) / width
		body := paint.Smoothstep(1.2, .7, math.Abs(across)) * paint.Smoothstep(14, -12, off.Y) * paint.Smoothstep(340, 200, max(rise, off.X))
		twist := n.Fractal(paint.V(across*9, off.Y+22*across), 15, 4)
		cv.blendMist(i, .45*paint.Smoothstep(1.6, 0, math.Abs(across-1.5))*paint.Smoothstep(0, 60, rise)*paint.Smoothstep(340, 200, rise), paint.Hex(0x061015))
		cv.blendMist(i, body*paint.Clamp(.9+.5*twist), paint.Ramp(.55-.38*across+.6*twist, 0x1e2b35, 0x566a72, 0xa3b3b3))
	}
}
