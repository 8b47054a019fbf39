package terraces

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

const (
	roadHalfWidth = 32
	padRadius     = 38
)

// A stretch is a length of road.
type stretch interface {
	// offset is the distance from p to the centre line.
	offset(p paint.Vec) float64
}

// A straight runs up or across, from its lower or left end.
type straight struct{ x0, y0, x1, y1 float64 }

func (r straight) offset(p paint.Vec) float64 {
	return paint.V(max(r.x0-p.X, p.X-r.x1, 0), max(r.y0+p.Y, -p.Y-r.y1, 0)).Len()
}

// A bend is the lower left quarter of a circle.
type bend struct{ x, y, radius float64 }

func (b bend) offset(p paint.Vec) float64 {
	q := p.Sub(place{b.x, b.y}.vec())
	if q.X > 0 || q.Y < 0 {
		return math.Inf(1)
	}
	return math.Abs(q.Len() - b.radius)
}

// roads is a network of packed earth, whose ruts merge at the junctions.
type roads []stretch

// offsets returns the distances from p to the nearest two centre lines.
func (r roads) offsets(p paint.Vec) (first, second float64) {
	first, second = math.Inf(1), math.Inf(1)
	for _, part := range r {
		if d := part.offset(p); d < first {
			first, second = d, first
		} else if d < second {
			second = d
		}
	}
	return first, second
}

func (r roads) clearHills(cv *canvas) {
	for i, p := range cv.All() {
		off, _ := r.offsets(p)
		cv.limitClearance(i, off-roadHalfWidth-6)
	}
}

func (r roads) build(cv *canvas) {
	wear := noise("road")
	for i, p := range cv.All() {
		if cv.clearance.Cells[i] > 6 {
			continue
		}
		off, other := r.offsets(p)
		if off > roadHalfWidth+12 {
			continue
		}
		rough := wear.Fractal(p, 14, 3)
		cv.pave(i, paint.Hex(0x526834).Mul(1+.4*rough), 1.5*paint.Smoothstep(42, 35, off), ground.Coverage(roadHalfWidth+9+5*rough-off))
		wander := 5 * wear.Fractal(p, 90, 2)
		rut := func(off float64) float64 {
			return paint.Smoothstep(6, 1, math.Abs(off+wander-19)) * (.7 + .3*math.Sin((off+wander)*1.7))
		}
		c := paint.Ramp(.55+.8*wear.Fractal(p, 70, 4), 0x62563e, 0x7a6c4c, 0x887a56).Mul(1 + .1*rough - .24*rut(off)*paint.Smoothstep(15, 60, other))
		c = c.Mix(paint.Hex(0x5c6638), .55*paint.Smoothstep(7, 0, off+9*rough)*paint.Smoothstep(30, 60, other)*paint.Smoothstep(-.4, .3, wear.At(p, 60)))
		cv.pave(i, c.Mul(1-.18*paint.Smoothstep(27, 33, off)), 1.5, paint.Smoothstep(1, -1, off+4*rough-roadHalfWidth))
	}
}

// A pad is the flat disc that a gun stands on.
type pad place

func (d pad) disc() paint.Box { return paint.Disc(place(d).vec(), padRadius) }

func (d pad) clearHills(cv *canvas) { cv.keepHillsOff(d.disc()) }

func (d pad) build(cv *canvas) {
	dirt := noise("pad")
	for i, at := range cv.Within(d.disc(), 20) {
		rough := dirt.Fractal(at.Vec, 16, 3)
		cv.pave(i, paint.Hex(0x5c6038).Mul(1+.4*rough), .6, paint.Smoothstep(-12, -8, at.Inside+6*rough))
		joint := ground.Coverage(.5 - min(paint.DistanceToMultiple(at.X-d.x+10, 20), paint.DistanceToMultiple(at.Y+d.y+10, 20)))
		cv.pave(i, paint.Hex(0x6c6a5a).Mul(1+.25*rough-.2*joint), 1.6, ground.Coverage(at.Inside))
	}
}
