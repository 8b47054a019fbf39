package southsea

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// airfieldLevel is the height of everything paved or mown on an airfield.
const airfieldLevel = 6

// Lawn is the levelled, mown grass of an airfield.
type Lawn struct{ Rect }

func (l Lawn) build(cv *canvas) {
	const bank = 60
	turf := cv.noise("turf")
	for i, at := range cv.withinMitred(l.box(), bank) {
		cv.blendHeight(i, airfieldLevel, paint.Smoothstep(-bank, 0, at.Inside)*paint.Smoothstep(0, 22, cv.shore.Cells[i]))
		amount := paint.Smoothstep(-14, -4, at.Inside+50*turf.Fractal(at.Vec, 60, 3)) * paint.Smoothstep(12, 24, cv.shore.Cells[i])
		swath := paint.Smoothstep(-.3, .3, math.Sin((at.X+at.Y)*.2))
		c := paint.Ramp(.45+1.1*turf.Fractal(at.Vec, 70, 5), 0x365a38, 0x4c6c40, 0x76784c)
		cv.blendAlbedo(i, c.Mul(.96+.07*swath+.2*turf.Fractal(at.Vec, 2.5, 2)), amount)
		cv.clearTrees(i, max(amount, ground.Coverage(at.Inside)))
	}
}

// Apron is concrete hardstanding, blotted with oil.
type Apron struct{ Rect }

func (a Apron) build(cv *canvas) {
	wear := cv.noise("apron")
	for i, at := range cv.withinMitred(a.box(), 4) {
		oil := paint.Smoothstep(.28, .45, wear.Variant(3).Fractal(at.Vec, 15, 4))
		cv.blendAlbedo(i, paint.Hex(0x5c5c42), .6*paint.Smoothstep(-4, 0, at.Inside))
		cv.pave(i, concrete(at.Vec, 20, wear).Mul(.9-.3*oil), ground.Coverage(at.Inside))
	}
}

// Stand is the lead-in line and stop bar painted on an apron for one aircraft.
type Stand struct{ From, To XY }

func (d Stand) build(cv *canvas) {
	line, wear := d.From.boxTo(d.To, 1.4), cv.noise("apron")
	bar := paint.NewBox(paint.Vec(d.To), line.Axis, paint.V(.9, 15))
	for i, at := range cv.withinMitred(line, 16) {
		cv.blendAlbedo(i, paint.Hex(0xb4b080), ground.Coverage(max(at.Inside, bar.InsideMitred(at.Vec)))*(.6+wear.Fractal(at.Vec, 5, 2)))
	}
}

// Taxiway is a strip of asphalt with a faded guide line.
type Taxiway struct{ Path Path }

func (t Taxiway) build(cv *canvas) {
	const halfWidth = 19
	wear := cv.noise("asphalt")
	for i, at := range cv.nearPath(t.Path, halfWidth+4) {
		bare := 1 - cv.road.Cells[i] // merges into whatever is paved already
		cv.blendAlbedo(i, paint.Hex(0x6c6c4c), .7*bare*paint.Smoothstep(halfWidth+4, halfWidth, at.distance))
		c := asphalt(at.Vec, wear).Mul(1.1 - .16*paint.Smoothstep(4, 0, math.Abs(at.distance-7)))
		cv.pave(i, c, bare*ground.Coverage(halfWidth-at.distance))
		cv.blendAlbedo(i, paint.Hex(0xa8a470), .6*ground.Coverage(.7-at.distance))
	}
}

func (cv *canvas) pave(i int, c paint.Colour, amount float64) {
	cv.blendAlbedo(i, c, amount)
	cv.blendHeight(i, airfieldLevel, amount)
	cv.clearTrees(i, amount)
	cv.road.Cells[i] = max(cv.road.Cells[i], amount)
}

func asphalt(p paint.Vec, wear paint.Noise) paint.Colour {
	crack := paint.Smoothstep(.016, 0, math.Abs(wear.Fractal(p, 46, 4))) * paint.Smoothstep(.05, .45, wear.Variant(1).At(p, 70))
	return paint.Hex(0x4c5154).Mul(1 + .22*wear.Variant(2).Fractal(p, 55, 4) + .16*wear.Fractal(p, 2, 2) - .3*crack)
}
