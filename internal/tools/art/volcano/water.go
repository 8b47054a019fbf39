package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// water colours the sea from a finished canvas.
type water struct {
	*canvas
	bed                seabed
	breakers           paint.Grid // nearness to what waves break on
	net                mosaic     // of caustics and of foam
	waves, wind, froth paint.Noise
}

func newWater(cv *canvas) water {
	return water{
		canvas: cv, bed: newSeabed(cv), breakers: cv.opacity.Blur(cv.Pixels(7)),
		net:   mosaic{paint.NewNoise("net"), 20, ground.TileLength, 1},
		waves: seaNoise("waves"), wind: seaNoise("wind"), froth: seaNoise("froth"),
	}
}

// at returns the colour of a cell that gets a share of the sun.
func (w water) at(x, y int, sunny float64) paint.Colour {
	i, p := y*w.W+x, w.Point(x, y)
	depth := w.bed.depth.Cells[i]
	c := w.floor(x, y)

	q := w.waves.Warp(p, 17, 2, 19)
	caustic := math.Exp(-w.net.at(q).inside/1.35) * paint.Smoothstep(-.7, .7, w.wind.At(p, 125)+.5*w.wind.At(p, 25))
	c = c.Mix(paint.Hex(0xeafff4), .58*caustic*sunny*paint.Smoothstep(1, .1, depth))

	crests := func(q paint.Vec) float64 { return w.waves.Ridged(paint.V(q.X*.4, q.Y-.3*q.X), 22, 3) }
	tilt := crests(p.Add(paint.V(0, -1))) - crests(p)
	c = c.Mul(1 + .42*tilt*paint.Smoothstep(.15, .7, depth))

	c = c.Mix(paint.Hex(0xf8fffc), w.foam(i, p))
	return c.Mix(c.LitBy(paint.Hex(0x709cb8)), 1-sunny)
}

// floor is the colour of the seabed, seen through the water.
func (w water) floor(x, y int) paint.Colour {
	i, p := y*w.W+x, w.Point(x, y)
	depth := w.bed.depth.Cells[i]
	c := paint.Ramp(depth, 0xdcf4d8, 0x94ecd8, 0x58dcd0, 0x30c8cc, 0x1cb0c8, 0x1494c0, 0x1070b0, 0x0c5098)
	open := c
	c = c.Mix(paint.Ramp(.5+1.4*w.froth.Fractal(p, 30, 3), 0x0c6884, 0x188c94, 0x3ca494), .72*w.bed.reef.Cells[i])
	if relief := w.bed.relief.Cells[i]; relief > 0 {
		lit := w.bed.coral[i].Mul(.62 + .62*paint.Sunlight(w.bed.relief.Slope(x, y).Mul(w.Scale)))
		c = c.Mix(lit.Mix(open, .1+.45*depth), paint.Smoothstep(0, 2, relief))
	}
	c = c.Mul(1 - .2*w.bed.shade.Cells[i])
	if onMainIsland(p) {
		black := paint.Ramp(-w.shore.Cells[i]/150, 0x34505c, 0x20848c, 0x1cb0b8)
		c = c.Mix(black, paint.Smoothstep(-170, -50, w.shore.Cells[i]))
	}
	return c
}

// foam is the share of white water: lace round the rocks, and surf on the beach.
func (w water) foam(i int, p paint.Vec) float64 {
	shore, churn := w.shore.Cells[i], math.Sqrt(max(0, w.breakers.Cells[i]))
	if churn < .03 && (shore < -200 || !onMainIsland(p)) {
		return 0
	}
	white := churn * (.85 + .6*w.froth.At(p, 40)) * paint.Lerp(1.1, 1.8, w.rocky.Cells[i])
	if onMainIsland(p) {
		_, behind := paint.FloorFract(-shore/52 + .06 + .3*w.froth.Fractal(p, 120, 2) + .14*w.froth.Billow(p, 16, 2))
		roller := paint.Smoothstep(0, .04, behind) * math.Exp(-2.3*behind)
		white = max(white, roller*paint.Smoothstep(-190, -70, shore+70*w.froth.At(p, 150))*1.25)
	}
	bubbles := w.net.at(w.froth.Warp(p, 13, 2, 13)).inside / 9
	return .92 * paint.Smoothstep(-.05, .7, white-bubbles*.7+.3*w.froth.Fractal(p, 6, 2)-.1) * paint.Smoothstep(.03, .25, white)
}
