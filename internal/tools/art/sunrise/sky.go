package sunrise

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Heights are in units above the mean level of the deck.
const (
	cloudBase = -170 // where the cloud thins to nothing
	seaLevel  = -300
)

// A sky is the shape of the cloud on one canvas: puffs heaped on a rolling deck.
type sky struct {
	canvas
	layout
	swell, dice paint.Noise
	tops        paint.Grid // the height of the cloud
}

// A puff is a ball of cloud.
type puff struct {
	at             paint.Vec
	height, radius float64 // the height is the centre's
	dice           paint.Noise
}

func newSky(cv canvas) sky {
	s := sky{canvas: cv, layout: landmarks(), swell: paint.NewNoise("swell"), dice: paint.NewNoise("puffs")}
	s.tops = cv.sampleCoarsely(s.deck)
	s.scatterPuffs()
	for _, t := range s.thunderheads {
		s.raiseThunderhead(t)
	}
	s.tops = s.frayed()
	return s
}

// deck returns the height of the layer on which the puffs sit. It banks up at
// the sides, leaving the middle of the field low and calm.
func (s sky) deck(p paint.Vec) float64 {
	height := sampleRepeating(p, func(p paint.Vec) float64 {
		return 105 * s.swell.Fractal(paint.V(p.X*.8, p.Y-.45*p.X), 300, 2)
	})
	middle := ground.FieldWidth/2 + 60*math.Sin(2*math.Pi*p.Y/ground.TileLength)
	height += 20 - paint.Lerp(35, 80, dawnProgress(p.Y))*paint.Smoothstep(380, 70, math.Abs(p.X-middle))
	winding := p.Add(paint.V(s.swell.At(p, 170), s.dice.At(p, 170)).Mul(42))
	for _, c := range s.canyons {
		height -= c.cut(winding)
	}
	for _, m := range s.peaks {
		height -= 40 * paint.Smoothstep(m.radius*1.2, m.radius*.5, p.Sub(paint.V(m.x, m.y)).Len())
	}
	return height
}

// scatterPuffs covers the deck: large puffs on its heights, small in its hollows.
func (s sky) scatterPuffs() {
	const cell = 50
	visible := s.interval()
	for row := int(visible.from/cell) - 3; row < int(visible.to/cell)+3; row++ {
		for col := -4; col < ground.FieldWidth/cell+4; col++ {
			dice := s.dice.Variant(int(sourceY(float64(row*cell))) + col + 4)
			at := paint.V(float64(col)+dice.Roll(0, 0), float64(row)+dice.Roll(0, 1)).Mul(cell)
			deck := s.deck(at)
			size := dice.Roll(0, 2)
			radius := (22 + 52*size*size) * paint.Lerp(.65, 1.1, paint.Smoothstep(-70, 20, deck))
			if deck > cloudBase {
				s.addCluster(puff{at, deck - .2*radius, radius, dice}, 2)
			}
		}
	}
}

// raiseThunderhead builds it as a spiral of large puffs that narrows as it climbs.
func (s sky) raiseThunderhead(t thunderhead) {
	const puffs, goldenAngle = 15, 137.5
	if s.interval().weight(t.y, 2*t.radius) == 0 {
		return
	}
	for i := range puffs {
		dice := s.dice.Variant(int(t.y)).Variant(i)
		out := math.Sqrt(float64(i) / puffs)
		at := paint.V(t.x, t.y).Add(paint.Heading(goldenAngle*float64(i) + t.y).Mul(out * t.radius))
		radius := t.radius * (.32 + .2*dice.Roll(0, 0))
		s.addCluster(puff{at, t.height*(1-out*.85) - .5*radius, radius, dice}, 2+int(radius/60))
	}
}

// addCluster adds a puff and the given number of generations of buds on its surface.
func (s sky) addCluster(p puff, generations int) {
	const buds = 8
	s.tops.StampSphere(s.ToCells(p.at), p.radius*s.Scale, p.height, s.Scale)
	if generations == 0 {
		return
	}
	for i := 1; i <= buds; i++ {
		out := math.Sqrt(.08 + .92*p.dice.Roll(i, 0))
		radius := p.radius * (.22 + .3*p.dice.Roll(i, 1))
		sunk := p.radius - .42*radius
		s.addCluster(puff{
			at:     p.at.Add(paint.Heading(360 * (float64(i) + p.dice.Roll(i, 2)) / buds).Mul(out * sunk)),
			height: p.height + sunk*math.Sqrt(1-out*out),
			radius: radius,
			dice:   p.dice.Variant(i),
		}, generations-1)
	}
}

// frayed returns the tops with their perfect curves torn by the wind.
func (s sky) frayed() paint.Grid {
	wind, soft := fineNoise("wind"), s.tops.Blur(1)
	return paint.GridOf(s.W, s.H, func(x, y int) float64 {
		p := s.Point(x, y)
		gust := wind.Warp(p, 13, 3, 5).Sub(p).Mul(s.Scale)
		return soft.Bilinear(paint.V(float64(x), float64(y)).Add(gust))
	})
}
