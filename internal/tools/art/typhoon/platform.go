package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A platform is a steel deck on four legs, with a pad for a gun at its centre.
type platform struct{ x, y float64 }

const (
	padRadius  = 38
	deckHalf   = 51
	deckHeight = 26
)

func (f platform) build(cv *canvas) {
	centre := ground.FromLayout(f.x, f.y)
	for _, corner := range []paint.Vec{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		foot := centre.Add(paint.V(corner.X*52, corner.Y*60+6))
		cv.splash(foot.Add(paint.V(-5, -7)), 15-5*corner.Y)
		for i, p := range cv.Around(foot, 22) {
			d := p.Sub(foot).Len()
			cv.shore.Cells[i] = max(cv.shore.Cells[i], ground.Coverage(20-d))
			cv.blendSolid(i, ground.Coverage(9-d), 5, cv.rusty(0x3c454b, p, .7))
			cv.clearMist(i, ground.Coverage(9-d))
		}
		cv.pipe(foot, centre.Add(corner.Mul(36)), 5, 10, 0x6d6a4c)
	}
	f.layDeck(cv)
	f.equip(cv)
}

func (f platform) layDeck(cv *canvas) {
	centre := ground.FromLayout(f.x, f.y)
	for i, p := range cv.Around(centre, deckHalf+1) {
		q := p.Sub(centre)
		in := min(paint.InsideRect(q, deckHalf, deckHalf), (88-math.Abs(q.X)-math.Abs(q.Y))/math.Sqrt2)
		plate := .88 + .2*cv.noise.Roll(paint.Floor(p.X/17), paint.Floor(p.Y/17)) - .3*ground.Coverage(.3-paint.DistanceToGrid(p, 17, 17))
		c := cv.rusty(0x39464e, p, .15).Mul(plate)
		stripes := paint.Hex(0x20242a).Mix(paint.Hex(0x7d7440), ground.Coverage(paint.DistanceToMultiple(q.X+q.Y, 9)-2.2))
		c = c.Mix(stripes, ground.Coverage(4.5-in)).Mix(paint.Hex(0x77828a), ground.Coverage(1.3-in))
		cv.blendSolid(i, ground.Coverage(in), deckHeight+1.5*ground.Coverage(1.3-in), c)
		cv.clearMist(i, ground.Coverage(in))
		pad := padRadius - q.Len()
		cv.blendSolid(i, ground.Coverage(pad), deckHeight+1.2, cv.rusty(0x4c5559, p, -.1).Mul(plate*(1+.2*ground.Coverage(2.5-pad))))
	}
}

// equip hangs stores off the side that faces away from the field.
func (f platform) equip(cv *canvas) {
	out := math.Copysign(1, f.x-ground.FieldWidth/2)
	up := math.Copysign(1, cv.noise.Roll(int(f.x), int(f.y))-.5)
	at := func(x, y float64) paint.Vec { return ground.FromLayout(f.x+out*x, f.y+up*y) }
	for i, p := range cv.Around(at(68, 0), 36) {
		q := p.Sub(at(68, 0))
		in := paint.InsideRect(q, 18, 33)
		grating, rail := ground.Coverage(paint.DistanceToMultiple(q.Y, 3)-.8), ground.Coverage(1.3-in)
		cv.blendSolid(i, ground.Coverage(in), deckHeight-2, cv.rusty(0x2e383f, p, .4).Mul(1+.3*grating+.7*rail))
	}
	cv.pipe(at(61, 10), at(61, 25), 5, deckHeight, 0x7a8280)
	cv.pipe(at(75, 10), at(75, 25), 5, deckHeight, 0x7a8280)
	cv.container(at(68, -6), paint.V(1, 0), deckHeight+4, cv.noise.Roll(int(f.y), int(f.x)))
	cv.truss(at(66, -22), at(84, -92), 6, deckHeight+5, 0x867c4a)
	cv.pipe(at(65, -19), at(67, -26), 6, deckHeight+3, 0x48555e)
}
