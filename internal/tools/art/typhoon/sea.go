package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// windHeading is the way that the wind blows and the swells run.
const windHeading = 58

// A train is a procession of parallel waves. A whole number of its crests fit
// in a stride, which lets a reach loop.
type train struct {
	crests int
	slant  float64 // how far a crest climbs for each unit to the right
	height float64
	wander float64 // the size of a crest's bends
}

const trainCount = 3

func trains() [trainCount]train {
	return [...]train{{3, .55, 66, 430}, {6, 1.05, 19, 230}, {13, .25, 6, 130}}
}

// weather is the state of the sea on the large scale. It blends smoothly.
type weather struct {
	bend, vigour [trainCount]float64
	fury, green  float64
}

func weatherAt(n paint.Noise, p paint.Vec) weather {
	w := weather{fury: paint.Clamp(-p.Y / 7600), green: n.Variant(1).At(p, 420)}
	for i, t := range trains() {
		w.bend[i] = (.5 + .14*float64(i)) * n.Variant(10+i).At(p, t.wander)
		w.vigour[i] = n.Variant(20+i).At(p, t.wander*.55)
	}
	return w
}

func (w weather) mix(o weather, t float64) weather {
	for i := range trainCount {
		w.bend[i], w.vigour[i] = paint.Lerp(w.bend[i], o.bend[i], t), paint.Lerp(w.vigour[i], o.vigour[i], t)
	}
	w.fury, w.green = paint.Lerp(w.fury, o.fury, t), paint.Lerp(w.green, o.green, t)
	return w
}

// grain is the sea's fine texture.
type grain struct{ chop, tear, streak, lace float64 }

func grainAt(n paint.Noise, p, wind paint.Vec) grain {
	drift := n.Variant(2).Warp(p, 46, 2, 19).Along(wind)
	q := p.Along(wind)
	drawn := paint.V(drift.X*.5, drift.Y)
	coarse, fine := cellAt(n, drawn, 17).rim, cellAt(n, drawn, 6).rim
	tear := n.Variant(4).Fractal(paint.V(drift.X*.4, drift.Y), 20, 3)
	return grain{
		chop:   n.Variant(3).Ridged(paint.V(paint.Lerp(q.X, drift.X, .6), q.Y*.5), 34, 4) - .55,
		tear:   tear,
		streak: n.Variant(5).Fractal(paint.V(q.X*.1, paint.Lerp(q.Y, drift.Y, .6)+24*n.Variant(6).At(p, 170)), 19, 3),
		lace:   .2 + .62*min(coarse, .7) + .42*min(fine, .7) - .4*tear,
	}
}

func (g grain) mix(o grain, t float64) grain {
	return grain{
		paint.Lerp(g.chop, o.chop, t), paint.Lerp(g.tear, o.tear, t),
		paint.Lerp(g.streak, o.streak, t), paint.Lerp(g.lace, o.lace, t),
	}
}

// A current is a landmark that drags the sea around with it.
type current interface {
	// source returns where the water at p has been dragged from.
	source(p paint.Vec) paint.Vec
}

// upstream returns where the water at p was before any current dragged it.
func (r reach) upstream(p paint.Vec) paint.Vec {
	for _, l := range r.landmarks {
		if c, ok := l.(current); ok {
			p = c.source(p)
		}
	}
	return p
}

func (r reach) weather(n paint.Noise, p paint.Vec) weather {
	w := weatherAt(n, p)
	if t := r.rejoin(p, 620); t > 0 {
		return w.mix(weatherAt(n, p.Add(paint.V(0, r.loop))), t)
	}
	return w
}

// grain rejoins quickly, because a mixture of two grains looks washed out.
func (r reach) grain(n paint.Noise, p, wind paint.Vec) grain {
	g := grainAt(n, p, wind)
	if t := r.rejoin(p, 50); t > 0 {
		return g.mix(grainAt(n, p.Add(paint.V(0, r.loop)), wind), t)
	}
	return g
}

// flood fills the sheet with the sea of a reach. Whatever changes slowly is
// worked out once in a run of cells, and interpolated.
func (s *sheet) flood(r reach) {
	const run = 6
	wind := paint.Heading(windHeading)
	for y := range s.h {
		from := r.upstream(s.point(0, y))
		before := r.weather(s.noise, from)
		for left := 0; left < s.w; left += run {
			to := r.upstream(s.point(left+run, y))
			after := r.weather(s.noise, to)
			for x := left; x < min(left+run, s.w); x++ {
				t := float64(x-left) / run
				p := from.Add(to.Sub(from).Mul(t))
				s.calm.Cells[y*s.w+x] = s.calmAt(s.point(x, y))
				s.pour(y*s.w+x, p, before.mix(after, t), r.grain(s.noise, p, wind))
			}
			from, before = to, after
		}
	}
}

// pour sets the height, colour and foam of the water in cell i.
func (s *sheet) pour(i int, p paint.Vec, w weather, g grain) {
	calm := s.calm.Cells[i]
	var height, froth, glow float64
	for k, t := range trains() {
		perUnit := float64(t.crests) / stride
		phase := (p.Y+t.slant*p.X)*perUnit + w.bend[k] + (1-calm)*perUnit*(10*g.tear+14*g.chop)
		ahead := phase - math.Round(phase) // of the nearest crest, in wavelengths
		height += t.height * (.8 + .45*w.vigour[k]) * profile(ahead, calm)
		breaking := paint.Smooth(-.15, .6, w.vigour[k]+.4*w.fury+.02-.33*float64(k))
		froth = max(froth, breaking*whitecap(ahead+.09*g.streak)*(1-.14*float64(k)))
		glow += t.height / 75 * breaking * paint.Smooth(.2, 0, math.Abs(ahead))
	}
	streaks := paint.Smooth(.02, .42, g.streak+.12*w.vigour[1]) * (.2 + .13*w.fury)
	s.froth.Cells[i] = (froth + (streaks+.06+.07*w.fury)*(1-paint.Clamp(froth))) * (1 - calm)
	s.lace.Cells[i] = g.lace
	s.swell.Cells[i] = height*(.7+.4*w.fury)*(1-.74*calm) + g.chop*(3.6+1.6*w.fury)*(1-.62*calm)

	level := paint.Clamp(height/78 + .25*g.chop)
	slate := paint.Ramp(level, 0x0f1f2b, 0x1b3441, 0x2b4d58)
	bottle := paint.Ramp(level, 0x0b2026, 0x143b3b, 0x24594f)
	storm := slate.Mix(bottle, paint.Smooth(-.7, .5, w.green)).Mix(paint.Hex(0x2a7564), .6*paint.Clamp(glow))
	sunlit := paint.Clamp(.2 + .22*level + .1*w.green + .42*paint.Smooth(330, 0, math.Abs(p.X-fieldWidth/2+90*w.vigour[0])))
	s.water[i] = storm.Mix(paint.Ramp(sunlit, 0x0a222b, 0x10383b, 0x1e4c44, 0x436246), calm)
}

// profile is a wave's height, 0..1: a long back, a sharp crest and a steep
// face, which calm rounds into a sine.
func profile(ahead, calm float64) float64 {
	fall := 1 - 2*math.Abs(ahead)
	sharp := fall * fall
	if ahead > 0 {
		sharp *= .25 + .75*fall
	}
	return paint.Lerp(sharp, fall*fall*(3-2*fall), .18+.82*calm)
}

// whitecap is the foam on a breaking wave: thick at the crest, with an abrupt
// front and a long trail.
func whitecap(ahead float64) float64 {
	trail := paint.Clamp(1 + ahead/.45)
	return paint.Smooth(.045, .015, ahead) * (.5*trail + .56*paint.Smooth(-.09, 0, ahead))
}
