package terrain

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// airfieldLevel is the height of everything paved or mown on an airfield.
const airfieldLevel = 6

// Lawn is the levelled, mown grass of an airfield.
type Lawn struct{ Rect }

func (l Lawn) build(s site) {
	const bank = 60
	turf := s.noise("turf")
	for i, at := range s.within(l.box(), bank) {
		s.level(i, airfieldLevel, paint.Smooth(-bank, 0, at.inside)*paint.Smooth(0, 22, s.shore.Cells[i]))
		amount := paint.Smooth(-14, -4, at.inside+50*turf.Fractal(at.Vec, 60, 3)) * paint.Smooth(12, 24, s.shore.Cells[i])
		swath := paint.Smooth(-.3, .3, math.Sin((at.X+at.Y)*.2))
		c := paint.Ramp(.45+1.1*turf.Fractal(at.Vec, 70, 5), 0x3a6238, 0x4e7440, 0x747e4a)
		s.coat(i, c.Mul(.96+.07*swath+.2*turf.Fractal(at.Vec, 2.5, 2)), amount)
		s.fell(i, amount)
	}
}

// Apron is concrete hardstanding, blotted with oil.
type Apron struct{ Rect }

func (a Apron) build(s site) {
	wear := s.noise("apron")
	for i, at := range s.within(a.box(), 4) {
		oil := paint.Smooth(.28, .45, wear.Variant(3).Fractal(at.Vec, 15, 4))
		s.coat(i, paint.Hex(0x5c5c42), .6*paint.Smooth(-4, 0, at.inside))
		s.pave(i, concrete(at.Vec, 20, wear).Mul(.9-.3*oil), edge(at.inside))
	}
}

// Taxiway is a strip of asphalt with a faded guide line.
type Taxiway struct{ Path Path }

func (t Taxiway) build(s site) {
	const halfWidth = 19
	wear := s.noise("asphalt")
	for i, at := range s.beside(t.Path, halfWidth+4) {
		s.coat(i, paint.Hex(0x6c6c4c), .7*paint.Smooth(halfWidth+4, halfWidth, at.off))
		c := asphalt(at.Vec, wear).Mul(1.1 - .16*paint.Smooth(4, 0, math.Abs(at.off-7)))
		s.pave(i, c.Mix(paint.Hex(0xa8a470), .6*edge(.7-at.off)), edge(halfWidth-at.off))
	}
}

func (s *sheet) pave(i int, c paint.Colour, amount float64) {
	s.coat(i, c, amount)
	s.level(i, airfieldLevel, amount)
	s.fell(i, amount)
	s.road.Cells[i] = max(s.road.Cells[i], amount)
}

func asphalt(p paint.Vec, wear paint.Noise) paint.Colour {
	crack := paint.Smooth(.016, 0, math.Abs(wear.Fractal(p, 46, 4))) * paint.Smooth(.05, .45, wear.Variant(1).At(p, 70))
	return paint.Hex(0x4c5154).Mul(1 + .22*wear.Variant(2).Fractal(p, 55, 4) + .16*wear.Fractal(p, 2, 2) - .3*crack)
}
