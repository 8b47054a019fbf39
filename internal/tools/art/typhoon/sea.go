package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// windHeading is the way that the wind blows and the swells run.
const windHeading = 58

// A waveTrain is a procession of parallel waves. A whole number of its crests fit
// in a tile, which lets a stretch loop.
type waveTrain struct {
	crests int
	slant  float64 // how far a crest climbs for each unit to the right
	height float64
	wander float64 // the size of a crest's bends
}

const waveTrainCount = 3

func waveTrains() [waveTrainCount]waveTrain {
	return [...]waveTrain{{3, .55, 66, 430}, {6, 1.05, 19, 230}, {13, .25, 6, 130}}
}

// seaState is the state of the sea on the large scale. It blends smoothly.
type seaState struct {
	bend, vigour [waveTrainCount]float64
	fury, green  float64
}

func seaStateAt(n paint.Noise, p paint.Vec) seaState {
	w := seaState{fury: paint.Clamp(-p.Y / 7600), green: n.Variant(1).At(p, 420)}
	for i, t := range waveTrains() {
		w.bend[i] = (.5 + .14*float64(i)) * n.Variant(10+i).At(p, t.wander)
		w.vigour[i] = n.Variant(20+i).At(p, t.wander*.55)
	}
	return w
}

func (w seaState) mix(o seaState, t float64) seaState {
	for i := range waveTrainCount {
		w.bend[i], w.vigour[i] = paint.Lerp(w.bend[i], o.bend[i], t), paint.Lerp(w.vigour[i], o.vigour[i], t)
	}
	w.fury, w.green = paint.Lerp(w.fury, o.fury, t), paint.Lerp(w.green, o.green, t)
	return w
}

// texture is the sea's fine texture.
type texture struct{ chop, tear, streak, lace float64 }

func textureAt(n paint.Noise, p, wind paint.Vec) texture {
	drift := n.Variant(2).Warp(p, 46, 2, 19).InFrame(wind)
	q := p.InFrame(wind)
	drawn := paint.V(drift.X*.5, drift.Y)
	coarse, fine := voronoiAt(n, drawn, 17).rim, voronoiAt(n, drawn, 6).rim
	tear := n.Variant(4).Fractal(paint.V(drift.X*.4, drift.Y), 20, 3)
	return texture{
		chop:   n.Variant(3).Ridged(paint.V(paint.Lerp(q.X, drift.X, .6), q.Y*.5), 34, 4) - .55,
		tear:   tear,
		streak: n.Variant(5).Fractal(paint.V(q.X*.1, paint.Lerp(q.Y, drift.Y, .6)+24*n.Variant(6).At(p, 170)), 19, 3),
		lace:   .2 + .62*min(coarse, .7) + .42*min(fine, .7) - .4*tear,
	}
}

func (tex texture) mix(o texture, t float64) texture {
	return texture{
		paint.Lerp(tex.chop, o.chop, t), paint.Lerp(tex.tear, o.tear, t),
		paint.Lerp(tex.streak, o.streak, t), paint.Lerp(tex.lace, o.lace, t),
	}
}

// A current is a landmark that drags the sea around with it.
type current interface {
	// source returns where the water at p has been dragged from.
	source(p paint.Vec) paint.Vec
}

// upstream returns where the water at p was before any current dragged it.
func (st stretch) upstream(p paint.Vec) paint.Vec {
	for _, l := range st.landmarks {
		if c, ok := l.(current); ok {
			p = c.source(p)
		}
	}
	return p
}

func (st stretch) seaState(n paint.Noise, p paint.Vec) seaState {
	w := seaStateAt(n, p)
	if t := st.loopBlend(p, 620); t > 0 {
		return w.mix(seaStateAt(n, p.Add(paint.V(0, st.loop))), t)
	}
	return w
}

// texture closes its loop quickly, because a mixture of two textures looks washed out.
func (st stretch) texture(n paint.Noise, p, wind paint.Vec) texture {
	tex := textureAt(n, p, wind)
	if t := st.loopBlend(p, 50); t > 0 {
		return tex.mix(textureAt(n, p.Add(paint.V(0, st.loop)), wind), t)
	}
	return tex
}

// fillSea fills the canvas with the sea of a stretch. Whatever changes slowly is
// worked out once in a run of cells, and interpolated.
func (cv *canvas) fillSea(st stretch) {
	const run = 6
	wind := paint.Heading(windHeading)
	for y := range cv.H {
		from := st.upstream(cv.Point(0, y))
		before := st.seaState(cv.noise, from)
		for left := 0; left < cv.W; left += run {
			to := st.upstream(cv.Point(left+run, y))
			after := st.seaState(cv.noise, to)
			for x := left; x < min(left+run, cv.W); x++ {
				t := float64(x-left) / run
				p := from.Add(to.Sub(from).Mul(t))
				cv.calm.Cells[y*cv.W+x] = cv.calmAt(cv.Point(x, y))
				cv.setWater(y*cv.W+x, p, before.mix(after, t), st.texture(cv.noise, p, wind))
			}
			from, before = to, after
		}
	}
}

// setWater sets the height, colour and foam of the water in cell i.
func (cv *canvas) setWater(i int, p paint.Vec, w seaState, tex texture) {
	calm := cv.calm.Cells[i]
	var height, froth, glow float64
	for k, t := range waveTrains() {
		perUnit := float64(t.crests) / ground.TileLength
		phase := (p.Y+t.slant*p.X)*perUnit + w.bend[k] + (1-calm)*perUnit*(10*tex.tear+14*tex.chop)
		ahead := phase - math.Round(phase) // of the nearest crest, in wavelengths
		height += t.height * (.8 + .45*w.vigour[k]) * profile(ahead, calm)
		breaking := paint.Smoothstep(-.15, .6, w.vigour[k]+.4*w.fury+.02-.33*float64(k))
		froth = max(froth, breaking*whitecap(ahead+.09*tex.streak)*(1-.14*float64(k)))
		glow += t.height / 75 * breaking * paint.Smoothstep(.2, 0, math.Abs(ahead))
	}
	streaks := paint.Smoothstep(.02, .42, tex.streak+.12*w.vigour[1]) * (.2 + .13*w.fury)
	cv.froth.Cells[i] = (froth + (streaks+.06+.07*w.fury)*(1-paint.Clamp(froth))) * (1 - calm)
	cv.lace.Cells[i] = tex.lace
	cv.swell.Cells[i] = height*(.7+.4*w.fury)*(1-.8*calm) + tex.chop*(3.6+1.6*w.fury)*(1-.76*calm)

	level := paint.Clamp(height/78 + .25*tex.chop)
	slate := paint.Ramp(level, 0x0f1f2b, 0x1b3441, 0x2b4d58)
	bottle := paint.Ramp(level, 0x0b2026, 0x143b3b, 0x24594f)
	storm := slate.Mix(bottle, paint.Smoothstep(-.7, .5, w.green)).Mix(paint.Hex(0x2a7564), .6*paint.Clamp(glow))
	sunlit := paint.Clamp(.2 + .22*level + .1*w.green + .42*paint.Smoothstep(330, 0, math.Abs(p.X-ground.FieldWidth/2+90*w.vigour[0])))
	azure := paint.Ramp(sunlit, 0x14649c, 0x1884b4, 0x24a4c4, 0x4cc4cc)
	cv.water[i] = storm.Mix(azure, max(calm, .92*daylightAt(cv.PointOf(i))))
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
	return paint.Smoothstep(.045, .015, ahead) * (.5*trail + .56*paint.Smoothstep(-.09, 0, ahead))
}
