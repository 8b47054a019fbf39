package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// sinkSeabed makes the water deepen slowly off beaches and fast off cliffs.
func (cv *canvas) sinkSeabed() {
	banks := cv.noise("banks")
	steep := cv.cliff.Blur(24)
	for i, p := range cv.world().All() {
		out := max(0, -cv.shore.Cells[i])
		shelf := paint.Lerp(105, 58, steep.Cells[i]) * math.Exp(1.1*banks.Fractal(p, 130, 4))
		cv.depth.Cells[i] = 1 - math.Exp(-out/shelf)
		cv.reef.Cells[i] = paint.Lerp(.4, .7, steep.Cells[i]) * paint.Smoothstep(4, 26, out)
	}
}

// Shoal is a bank just under the surface.
type Shoal struct {
	Oval
	Reef float64 // 0 for clean sand, 1 for rock and weed
}

func (h Shoal) build(cv *canvas) {
	const slope = 70
	ripples := cv.noise("sand ripples")
	for i, at := range cv.withinRagged(h.Oval, slope) {
		bars := ripples.Ridged(paint.V(at.X*.5, at.Y+at.X*.35), 34, 2)
		amount := paint.Smoothstep(-slope, min(h.RX, h.RY)*.6, at.Inside)
		cv.limitDepth(i, .3-.22*bars, amount)
		cv.reef.Cells[i] = paint.Lerp(cv.reef.Cells[i], h.Reef, amount)
	}
}

// Deep is a basin where the seabed falls away and the water darkens.
type Deep struct{ Oval }

func (d Deep) build(cv *canvas) {
	const slope = 450
	inside := d.inside()
	for i, p := range cv.All() {
		sunk := 1 + .25*paint.Smoothstep(.6, .95, cv.depth.Cells[i])
		amount := paint.Smoothstep(-slope, 0, inside(p)) * paint.Smoothstep(.3, .9, cv.depth.Cells[i])
		cv.depth.Cells[i] = paint.Lerp(cv.depth.Cells[i], sunk, amount)
	}
}

// Spit is a tongue of sand that narrows toward the end of its path.
type Spit struct {
	Path  Path
	Width float64
}

func (t Spit) build(cv *canvas) {
	const slope = 64
	outline, grain := cv.noise("spit"), cv.noise("grain")
	for i, at := range cv.nearPath(t.Path, t.Width+slope) {
		inside := t.Width/2*(1-.6*at.progress)*(1+1.3*outline.Fractal(at.Vec, 44, 3)) - at.distance
		cv.limitDepth(i, 0, math.Pow(paint.Clamp(1+inside/slope), 2))
		cv.reef.Cells[i] *= paint.Smoothstep(-10, -slope, inside)
		sand := paint.Ramp(inside/6, 0x93997c, 0xb7a67e, 0xcbbb92).Mul(1 + .1*grain.Fractal(at.Vec, 4, 2))
		cv.blendAlbedo(i, sand, paint.Smoothstep(-1, 1, inside)*paint.Smoothstep(12, 4, cv.shore.Cells[i]))
		cv.shore.Cells[i] = paint.Lerp(cv.shore.Cells[i], max(cv.shore.Cells[i], inside), paint.Smoothstep(-slope, -slope/2, inside))
	}
}
