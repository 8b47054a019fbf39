package ridges

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// coarseStep is the pixels to a cell of the grids on which broad forms are worked out.
const coarseStep = 3

// raiseMountains gives the canvas its mountains.
func (cv *canvas) raiseMountains(c chart) {
	w, h, forms := cv.W/coarseStep+1, cv.H/coarseStep+1, paint.NewNoise("massif")
	landforms := make([]landform, w*h)
	for i := range landforms {
		landforms[i] = c.landformAt(cv.Point(i%w*coarseStep, i/w*coarseStep), forms)
	}
	layer := func(pick func(landform) float64) paint.Grid {
		return paint.GridOf(w, h, func(x, y int) float64 { return pick(landforms[y*w+x]) })
	}
	broad := layer(func(v landform) float64 { return v.height })
	smooth := broad.Blur(3)
	cv.height = paint.GridOf(w, h, func(x, y int) float64 {
		slope := smooth.Slope(x, y).Mul(ground.PixelsPerUnit / coarseStep)
		return broad.At(x, y) + paint.Smoothstep(2, 70, broad.At(x, y))*cv.gullies(cv.Point(x*coarseStep, y*coarseStep), slope)
	}).Upsample(cv.W, cv.H, coarseStep).Blur(1)
	cv.toWater = layer(func(v landform) float64 { return v.toWater }).Upsample(cv.W, cv.H, coarseStep)
	cv.mist = layer(func(v landform) float64 { return v.mist }).Upsample(cv.W, cv.H, coarseStep)
	cv.cold = layer(func(v landform) float64 { return v.cold }).Upsample(cv.W, cv.H, coarseStep)
	cv.exposeRock()
}

// gullies returns the height of the ribs and grooves that run down a slope.
// Each size follows the slope left by the last, so that they branch.
func (cv *canvas) gullies(p, slope paint.Vec) float64 {
	total, depth := 0.0, 14.0
	for _, rows := range []int{10, 21, 43} {
		g := jitteredGrid{cv.noise.Variant(rows), rows}
		across := slope.Perp().Mul(2 * math.Pi / g.pitch() / (slope.Len() + .15))
		var rib, flank, weights float64
		col, row := g.square(p)
		for k := range 9 {
			d := p.Sub(g.site(col+k%3-1, row+k/3-1))
			weight := max(0, 1-d.Dot(d)/(1.3*g.pitch()*g.pitch()))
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

// exposeRock bares the high ground and splits it into jointed blocks of granite.
func (cv *canvas) exposeRock() {
	patches := cv.noise.Variant(1)
	tors, blocks := jitteredGrid{cv.noise.Variant(2), 19}, jitteredGrid{cv.noise.Variant(3), 52}
	for i, height := range cv.height.Cells {
		p := cv.PointOf(i)
		treeLine := paint.Lerp(144, 76, paint.Smoothstep(.15, .6, cv.cold.Cells[i]))
		gorge := paint.Smoothstep(60, 24, cv.toWater.Cells[i]) * paint.Smoothstep(16, 36, height)
		rock := paint.Smoothstep(-12, 16, height-treeLine+130*gorge+70*patches.Fractal(p, 70, 3))
		if rock == 0 {
			continue
		}
		p = patches.Warp(p, 30, 2, 9)
		cv.rock.Cells[i] = rock
		tor, block := tors.block(p), blocks.block(p)
		cv.height.Cells[i] += rock * (1 - .5*cv.cold.Cells[i]) * (15*tor + 3.4*block + 2.6*patches.Fractal(p, 8, 2))
		cv.joints.Cells[i] = paint.Smoothstep(.2, 0, min(math.Abs(tor), 1.5*math.Abs(block))) * paint.Smoothstep(-.4, .5, patches.At(p, 47))
	}
}
