package southsea

import "eaglesnake/internal/tools/art/paint"

// Foliage is a kind of woodland.
type Foliage uint8

// The kinds of woodland. Mixed grows wherever no Forest says otherwise.
const (
	Mixed Foliage = iota
	Pine
	Laurel
	Bamboo
	Scrub
	Autumn
)

// tree returns a tree's colour and relative size, for a kind that runs from 0
// in the darkest stands to 1 in the palest.
func (f Foliage) tree(kind float64) (paint.Colour, float64) {
	switch f {
	case Pine:
		return paint.Ramp(kind, 0x183c38, 0x1f4a40, 0x295846, 0x3d6c50), .9
	case Laurel:
		return paint.Ramp(kind, 0x1c4630, 0x265a34, 0x38703c, 0x56884a), 1.45
	case Bamboo:
		return paint.Ramp(kind, 0x3a6c3e, 0x528246, 0x6c944c, 0x88a458), .8
	case Scrub:
		return paint.Ramp(kind, 0x324c38, 0x47603e, 0x607246, 0x7c8452), .85
	case Autumn:
		return paint.Ramp(kind, 0x24483a, 0x365a3a, 0x5c6c3c, 0x767442, 0x665840, 0x58443c), 1.3
	default:
		return paint.Ramp(kind, 0x214c3c, 0x295b3d, 0x35683c, 0x527f3e, 0x7c9647), 1
	}
}

// Forest decides what kind of trees grow in an oval, and mingles them with
// their neighbours round its edge.
type Forest struct {
	Oval
	Foliage Foliage
}

func (f Forest) build(cv *canvas) {
	const fringe = 30
	mingle := cv.noise("mingle")
	for i, at := range cv.withinRagged(f.Oval, fringe) {
		if at.Inside > fringe*mingle.At(at.Vec, 7) {
			cv.foliage[i] = f.Foliage
		}
	}
}

// Heath is open, windswept grass with a few bushes.
type Heath struct{ Oval }

func (h Heath) build(cv *canvas) {
	tufts := cv.noise("heath")
	for i, at := range cv.withinRagged(h.Oval, 20) {
		amount := paint.Smoothstep(-20, 10, at.Inside)
		c := paint.Ramp(.5+1.3*tufts.Fractal(at.Vec, 36, 5), 0x40603c, 0x5c7644, 0x848650)
		cv.blendAlbedo(i, c.Mul(1+.25*tufts.Fractal(at.Vec, 3, 2)), amount*paint.Smoothstep(14, 28, cv.shore.Cells[i]))
		cv.treeDensity.Cells[i] *= paint.Lerp(1, .5*paint.Smoothstep(.1, .6, tufts.At(at.Vec, 24)), amount)
	}
}
