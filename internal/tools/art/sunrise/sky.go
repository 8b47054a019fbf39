package sunrise

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// Heights are in units above the mean level of the deck.
const (
	cloudTop  = 170
	cloudBase = -180
	seaLevel  = -300
)

// A sky is the shape of the cloud on one canvas: billows on a rolling deck.
type sky struct {
	canvas
	layout
	swell, dice paint.Noise
}

// cloudTops returns the height of the cloud in each cell.
func cloudTops(cv canvas) paint.Grid {
	s := sky{cv, landmarks(), paint.NewNoise("swell"), paint.NewNoise("billows")}
	tops := cv.sampleCoarsely(s.deck)
	s.scatterBillows(tops)
	for _, b := range s.billows {
		s.heap(tops, b, s.dice.Variant(int(b.y)))
	}
	return s.frayed(tops.Blur(cv.Pixels(3)))
}

// frayed returns the tops with their perfect curves torn by the wind.
func (s sky) frayed(tops paint.Grid) paint.Grid {
	wind := fineNoise("wind")
	return s.sample(func(p paint.Vec) float64 { return tops.Bilinear(s.ToCells(wind.Warp(p, 36, 3, 15))) })
}

// deck returns the height of the layer on which the billows sit: long swells
// that lie across the sunlight, lowest in the middle of the field.
func (s sky) deck(p paint.Vec) float64 {
	height := sampleRepeating(p, func(p paint.Vec) float64 {
		q := s.swell.Warp(p, 380, 2, 250)
		roll := math.Sin((q.Y - .55*q.X) * math.Pi / 250)
		along := paint.V(.5*q.X, q.Y-.55*q.X)
		return (58+30*s.dice.At(p, 330))*(math.Sqrt(roll*roll+.02)-.65) + 44*s.swell.Billow(along, 120, 2) + 40*s.swell.Fractal(p, 420, 1)
	})
	height += 5 - 40*paint.Smoothstep(420, 60, math.Abs(p.X-ground.FieldWidth/2))
	winding := p.Add(paint.V(s.swell.At(p, 170), s.dice.At(p, 170)).Mul(42))
	for _, c := range s.canyons {
		height -= c.cut(winding)
	}
	for _, m := range s.peaks {
		height -= 30 * paint.Smoothstep(m.radius*1.2, m.radius*.5, p.Sub(paint.V(m.x, m.y)).Len())
	}
	return height
}

// scatterBillows banks billows along both sides, and leaves the middle calm.
func (s sky) scatterBillows(tops paint.Grid) {
	const cell = 125
	visible := s.interval()
	for row := paint.Floor(visible.from/cell) - 2; row < int(visible.to/cell)+2; row++ {
		for col := -2; col < ground.FieldWidth/cell+3; col++ {
			dice := s.dice.Variant(int(sourceY(float64(row * cell)))).Variant(col)
			at := paint.V(float64(col)+dice.Roll(0, 0), float64(row)+dice.Roll(0, 1)).Mul(cell)
			side := paint.Smoothstep(90, 380, math.Abs(at.X-ground.FieldWidth/2))
			if dice.Roll(0, 3) < .14+.62*side && s.deck(at) > -70 {
				s.heap(tops, billow{at.X, at.Y, 66 + (25+50*side)*dice.Roll(0, 2)}, dice)
			}
		}
	}
}

// heap raises a billow as a dome with a few broad shoulders. Many small ones
// would look like treetops.
func (s sky) heap(tops paint.Grid, b billow, dice paint.Noise) {
	const shoulders, flattening = 8, 1.15
	centre := paint.V(b.x, b.y)
	base := s.deck(centre) - .2*b.radius
	dome := func(at paint.Vec, radius, lift float64) {
		tops.StampSphere(s.ToCells(at), radius*s.Scale, base+lift, flattening*s.Scale)
	}
	dome(centre, .85*b.radius, 0)
	for i := 1; i <= shoulders; i++ {
		out := .35 + .5*dice.Roll(i, 0)
		toward := paint.Heading(360 * (float64(i) + dice.Roll(i, 2)) / shoulders)
		dome(centre.Add(toward.Mul(out*b.radius)), b.radius*(.3+.22*dice.Roll(i, 1)), .8*b.radius*(.9-out))
	}
}
