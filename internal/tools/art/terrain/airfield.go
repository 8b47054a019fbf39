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
		c := paint.Ramp(.45+1.1*turf.Fractal(at.Vec, 70, 5), 0x365a38, 0x4c6c40, 0x76784c)
		s.coat(i, c.Mul(.96+.07*swath+.2*turf.Fractal(at.Vec, 2.5, 2)), amount)
		s.fell(i, max(amount, edge(at.inside)))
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

// Stand is the lead-in line and stop bar painted on an apron for one aircraft.
type Stand struct{ From, To XY }

func (d Stand) build(s site) {
	line, wear := between(d.From, d.To, 1.4), s.noise("apron")
	bar := box{paint.Vec(d.To), line.axis, paint.V(.9, 15)}
	for i, at := range s.within(line, 16) {
		s.coat(i, paint.Hex(0xb4b080), edge(max(at.inside, bar.inside(at.Vec)))*(.6+wear.Fractal(at.Vec, 5, 2)))
	}
}

// Taxiway is a strip of asphalt with a faded guide line.
type Taxiway struct{ Path Path }

func (t Taxiway) build(s site) {
	const halfWidth = 19
	wear := s.noise("asphalt")
	for i, at := range s.beside(t.Path, halfWidth+4) {
		bare := 1 - s.road.Cells[i] // merges into whatever is paved already
		s.coat(i, paint.Hex(0x6c6c4c), .7*bare*paint.Smooth(halfWidth+4, halfWidth, at.off))
		c := asphalt(at.Vec, wear).Mul(1.1 - .16*paint.Smooth(4, 0, math.Abs(at.off-7)))
		s.pave(i, c, bare*edge(halfWidth-at.off))
		s.coat(i, paint.Hex(0xa8a470), .6*edge(.7-at.off))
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
