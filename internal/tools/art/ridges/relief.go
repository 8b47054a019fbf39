package ridges

import (
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// coarse is the pixels to a cell of the grids on which broad forms are worked out.
const coarse = 3

// raise gives the sheet its mountains.
func (s *sheet) raise(c chart) {
	w, h, forms := s.w/coarse+1, s.h/coarse+1, paint.NewNoise("massif")
	surveys := make([]survey, w*h)
	for i := range surveys {
		surveys[i] = c.survey(s.point(i%w*coarse, i/w*coarse), forms)
	}
	layer := func(pick func(survey) float64) paint.Grid {
		return paint.GridOf(w, h, func(x, y int) float64 { return pick(surveys[y*w+x]) })
	}
	broad := layer(func(v survey) float64 { return v.height })
	smooth := broad.Blur(3)
	s.height = s.enlarge(paint.GridOf(w, h, func(x, y int) float64 {
		slope := smooth.Slope(x, y).Mul(pixelsPerUnit / coarse)
		return broad.At(x, y) + paint.Smooth(2, 70, broad.At(x, y))*s.gullies(s.point(x*coarse, y*coarse), slope)
	})).Blur(1)
	s.bank = s.enlarge(layer(func(v survey) float64 { return v.bank }))
	s.mist = s.enlarge(layer(func(v survey) float64 { return v.mist }))
	s.cold = s.enlarge(layer(func(v survey) float64 { return v.cold }))
	s.weather()
}

func (s *sheet) enlarge(g paint.Grid) paint.Grid {
	return paint.GridOf(s.w, s.h, func(x, y int) float64 {
		col, row, u, v := x/coarse, y/coarse, float64(x%coarse)/coarse, float64(y%coarse)/coarse
		return paint.Lerp(paint.Lerp(g.At(col, row), g.At(col+1, row), u), paint.Lerp(g.At(col, row+1), g.At(col+1, row+1), u), v)
	})
}

// gullies returns the height of the ribs and grooves that run down a slope.
// Each size follows the slope left by the last, so that they branch.
func (s *sheet) gullies(p, slope paint.Vec) float64 {
	total, depth := 0.0, 14.0
	for _, rows := range []int{10, 21, 43} {
		l := lattice{s.noise.Variant(rows), rows}
		across := slope.Right().Mul(2 * math.Pi / l.pitch() / (slope.Len() + .15))
		var rib, flank, weights float64
		col, row := l.square(p)
		for k := range 9 {
			d := p.Sub(l.site(col+k%3-1, row+k/3-1))
			weight := max(0, 1-d.Dot(d)/(1.3*l.pitch()*l.pitch()))
			weight *= weight
			sin, cos := math.Sincos(d.Dot(across))
			rib, flank, weights = rib+weight*cos, flank-weight*sin, weights+weight
		}
		weights += .02
		total += depth * (1 - 1.5*math.Sqrt(1.01-rib/weights))
		slope = slope.Add(across.Mul(depth * flank / weights))
		depth *= .36
	}
	return total
}

// weather bares the high ground and splits it into jointed blocks of granite.
func (s *sheet) weather() {
	patches := s.noise.Variant(1)
	tors, blocks := lattice{s.noise.Variant(2), 19}, lattice{s.noise.Variant(3), 52}
	for i, height := range s.height.Cells {
		p := s.point(i%s.w, i/s.w)
		treeLine := paint.Lerp(144, 76, paint.Smooth(.15, .6, s.cold.Cells[i]))
		gorge := paint.Smooth(60, 24, s.bank.Cells[i]) * paint.Smooth(16, 36, height)
		rock := paint.Smooth(-12, 16, height-treeLine+130*gorge+70*patches.Fractal(p, 70, 3))
		if rock == 0 {
			continue
		}
		p = patches.Warp(p, 30, 2, 9)
		s.rock.Cells[i] = rock
		tor, block := tors.block(p), blocks.block(p)
		s.height.Cells[i] += rock * (1 - .5*s.cold.Cells[i]) * (15*tor + 3.4*block + 2.6*patches.Fractal(p, 8, 2))
		s.joints.Cells[i] = paint.Smooth(.2, 0, min(math.Abs(tor), 1.5*math.Abs(block))) * paint.Smooth(-.4, .5, patches.At(p, 47))
	}
}

// block is the height, about 0..1, of a pavement of tilted blocks with worn edges.
func (l lattice) block(p paint.Vec) float64 {
	first, second, top := math.Inf(1), math.Inf(1), 0.0
	col, row := l.square(p)
	for k := range 9 {
		c, r := col+k%3-1, row+k/3-1
		d := p.Sub(l.site(c, r)).Mul(1 / l.pitch())
		if far := d.Dot(d); far < first {
			first, second = far, first
			top = .2 + l.roll(c, r, 2) + 1.6*d.Dot(paint.V(l.roll(c, r, 3)-.5, l.roll(c, r, 4)-.5))
		} else if far < second {
			second = far
		}
	}
	worn := 1 - paint.Clamp(1.6*(math.Sqrt(second)-math.Sqrt(first)))
	return top * (1 - worn*worn)
}
