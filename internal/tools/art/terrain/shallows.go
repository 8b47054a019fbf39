package terrain

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// sinkSeabed makes the water deepen slowly off beaches and fast off cliffs.
func (s *sheet) sinkSeabed() {
	banks := s.noise("banks")
	steep := s.cliff.Blur(24)
	for i, p := range s.world().all() {
		out := max(0, -s.shore.Cells[i])
		shelf := paint.Lerp(105, 58, steep.Cells[i]) * math.Exp(1.1*banks.Fractal(p, 130, 4))
		s.depth.Cells[i] = 1 - math.Exp(-out/shelf)
		s.reef.Cells[i] = paint.Lerp(.4, .7, steep.Cells[i]) * paint.Smooth(4, 26, out)
	}
}

// Shoal is a bank just under the surface.
type Shoal struct {
	Oval
	Reef float64 // 0 for clean sand, 1 for rock and weed
}

func (h Shoal) build(s site) {
	const slope = 70
	ripples := s.noise("sand ripples")
	for i, at := range s.patch(h.Oval, slope) {
		bars := ripples.Ridged(paint.V(at.X*.5, at.Y+at.X*.35), 34, 2)
		amount := paint.Smooth(-slope, min(h.RX, h.RY)*.6, at.inside)
		s.silt(i, .3-.22*bars, amount)
		s.reef.Cells[i] = paint.Lerp(s.reef.Cells[i], h.Reef, amount)
	}
}

// Deep is a basin where the seabed falls away and the water darkens.
type Deep struct{ Oval }

func (d Deep) build(s site) {
	const slope = 450
	inside := d.inside()
	for i, p := range s.all() {
		sunk := 1 + .25*paint.Smooth(.6, .95, s.depth.Cells[i])
		amount := paint.Smooth(-slope, 0, inside(p)) * paint.Smooth(.3, .9, s.depth.Cells[i])
		s.depth.Cells[i] = paint.Lerp(s.depth.Cells[i], sunk, amount)
	}
}

// Spit is a tongue of sand that narrows toward the end of its path.
type Spit struct {
	Path  Path
	Width float64
}

func (t Spit) build(s site) {
	const slope = 64
	outline, grain := s.noise("spit"), s.noise("grain")
	for i, at := range s.beside(t.Path, t.Width+slope) {
		inside := t.Width/2*(1-.6*at.progress)*(1+1.3*outline.Fractal(at.Vec, 44, 3)) - at.off
		s.silt(i, 0, math.Pow(paint.Clamp(1+inside/slope), 2))
		s.reef.Cells[i] *= paint.Smooth(-10, -slope, inside)
		sand := paint.Ramp(inside/6, 0x93997c, 0xb7a67e, 0xcbbb92).Mul(1 + .1*grain.Fractal(at.Vec, 4, 2))
		s.coat(i, sand, paint.Smooth(-1, 1, inside)*paint.Smooth(12, 4, s.shore.Cells[i]))
		s.shore.Cells[i] = paint.Lerp(s.shore.Cells[i], max(s.shore.Cells[i], inside), paint.Smooth(-slope, -slope/2, inside))
	}
}
