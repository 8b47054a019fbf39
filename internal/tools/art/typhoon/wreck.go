package typhoon

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A wreck is a freighter broken in two. Each half points away from the break.
type wreck struct{ x, y, sternHeading, bowHeading float64 }

const (
	halfLength = 215
	halfBeam   = 36
	freeboard  = 15
)

// A hullHalf is one half of a wreck. Its X runs from the break to its end.
type hullHalf struct {
	root, axis paint.Vec
	taper      float64 // the length over which its end narrows
	fullness   float64 // 1 for a pointed end, less for a blunt one
}

func (w wreck) build(cv *canvas) {
	half := func(heading, taper, fullness float64) hullHalf {
		axis := paint.Heading(heading)
		return hullHalf{ground.FromLayout(w.x, w.y).Add(axis.Mul(27)), axis, taper, fullness}
	}
	bow, stern := half(w.bowHeading, 85, 1), half(w.sternHeading, 36, .35)
	bow.plate(cv)
	bow.load(cv, 4)
	cv.pipe(bow.at(166, -12), bow.at(166, 12), 3.5, freeboard+2, 0x30383c)
	cv.truss(bow.at(150, 0), bow.at(120, 62), 5, freeboard+10, 0x867c4a)
	stern.plate(cv)
	stern.load(cv, 3)
	stern.house(cv)
	cv.splash(ground.FromLayout(w.x-36, w.y), 19)
	cv.splash(bow.at(135, -42), 30)
	cv.splash(stern.at(110, 46), 26)
}

func (h hullHalf) at(x, y float64) paint.Vec {
	return h.root.Add(h.axis.Mul(x)).Add(h.axis.Perp().Mul(y))
}

// plate paints the hull and its deck, torn back to the frames at the break.
func (h hullHalf) plate(cv *canvas) {
	for i, p := range cv.Around(h.at(halfLength/2, 0), halfLength/2+halfBeam) {
		q := p.Sub(h.root).InFrame(h.axis)
		end := paint.Clamp((q.X - halfLength + h.taper) / h.taper)
		in := min(halfBeam*math.Pow(1-end*end, h.fullness)-math.Abs(q.Y), halfLength-q.X)
		if in < -1 {
			continue
		}
		whole := q.X - 10 + 34*cv.noise.Fractal(p, 16, 3)
		frames := ground.Coverage(.9 - paint.DistanceToGrid(q, 7, 11))
		cv.blendAwash(i, ground.Coverage(in)*ground.Coverage(whole+12), 4+4*frames, paint.Hex(0x0d1114).Mix(paint.Hex(0x5a4234), frames))
		deck := cv.rusty(0x3f5850, p, .65).Mul(1 - .3*ground.Coverage(.3-paint.DistanceToGrid(q, 16, 12)))
		rail := ground.Coverage(2.4 - in)
		cv.blendSolid(i, ground.Coverage(in)*ground.Coverage(whole-6), freeboard+2*rail, deck.Mix(cv.rusty(0x858a84, p, .5), rail))
	}
}

// load stows rows of containers, some of which have shifted or gone overboard.
func (h hullHalf) load(cv *canvas, rows int) {
	n := cv.noise.Variant(rows)
	for row := range rows {
		for col := range 5 {
			if tiers := n.Roll(row, col); tiers > .2 {
				slew := h.axis.Add(h.axis.Perp().Mul((tiers - .6) / float64(1+3*row*row)))
				cv.container(h.at(44+28*float64(row), 11*float64(col-2)), slew.Unit(), freeboard+2+9*tiers, n.Roll(col, row+9))
			}
		}
	}
}

// house paints the bridge and the funnel.
func (h hullHalf) house(cv *canvas) {
	for i, p := range cv.Around(h.at(155, 0), 55) {
		q, white := p.Sub(h.at(155, 0)).InFrame(h.axis), cv.rusty(0x858b87, p, .35)
		cv.blendSolid(i, ground.Coverage(paint.InsideRect(q, 28, 26)), freeboard+6, white.Mul(.75))
		cv.blendSolid(i, ground.Coverage(paint.InsideRect(q.Add(paint.V(6, 0)), 17, 19)), freeboard+12, white.Mul(.9))
		bridge := q.Add(paint.V(19, 0))
		windows := ground.Coverage(-3.4-bridge.X) * ground.Coverage(paint.DistanceToMultiple(q.Y, 4)-.6)
		cv.blendSolid(i, ground.Coverage(paint.InsideRect(bridge, 6.5, 37)), freeboard+17, white.Mix(paint.Hex(0x10181e), windows))
		funnel := paint.InsideRect(q.Sub(paint.V(14, 0)), 10, 8)
		cv.blendSolid(i, ground.Coverage(funnel), freeboard+22, paint.Hex(0x2f5670).Mix(paint.Hex(0x0c0e10), ground.Coverage(funnel-2.6)))
	}
}

// flotsam is cargo adrift.
type flotsam struct {
	x, y, spread float64
	count        int
}

func (f flotsam) build(cv *canvas) {
	n := cv.noise.Variant(int(f.y))
	for k := range f.count {
		side := float64(k%2*2 - 1)
		at := ground.FromLayout(f.x+side*f.spread*(.55+.25*n.Roll(k, 0)), f.y+f.spread*(4*n.Roll(k, 1)-2))
		cv.container(at, paint.Heading(360*n.Roll(k, 2)), 0, n.Roll(k, 3))
	}
}
