package flagship

import (
	"iter"
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

const (
	keel      = ground.FieldWidth / 2
	belowShip = -45 // the height of a cell that holds nothing solid
)

// A canvas is the ship's layers over one window, with a cell for each pixel.
type canvas struct {
	ground.Raster
	albedo  []paint.Colour
	slope   []paint.Vec // as in a picture, whose Y runs down
	height  paint.Grid
	opacity paint.Grid
	glow    paint.Grid // 0..1: how much of albedo is the cell's own light
}

func newCanvas(w ground.Window, scale float64) *canvas {
	margin := ground.Margin{Left: 160, Top: 160, Right: 16, Bottom: 16} // holds what casts a shadow into the window
	r := ground.NewRaster(w, ground.Sampling{Margin: margin, Scale: scale, YUp: true})
	return &canvas{
		Raster: r, albedo: r.NewColours(), slope: make([]paint.Vec, r.W*r.H), opacity: r.NewGrid(), glow: r.NewGrid(),
		height: paint.GridOf(r.W, r.H, func(int, int) float64 { return belowShip }),
	}
}

// cells yields the cells of a shape on both sides of the keel, each once, with
// their points in the shape's coordinates.
func (cv *canvas) cells(s shape) iter.Seq2[int, ground.Sample] {
	const fringe = 1
	return func(yield func(int, ground.Sample) bool) {
		for _, side := range [...]float64{-1, 1} {
			for i, p := range cv.InRect(paint.V(keel+side*s.centre.X, s.centre.Y), s.half.Add(paint.V(fringe, fringe))) {
				if p.X = side * (p.X - keel); p.X <= 0 {
					continue
				}
				if inside := s.inside(p); inside > -fringe && !yield(i, ground.Sample{Vec: p, Inside: inside}) {
					return
				}
			}
		}
	}
}

// tint covers a share of cell i with a colour that has a share of its own light.
func (cv *canvas) tint(i int, c paint.Colour, glow, share float64) {
	if share <= 0 {
		return
	}
	opacity := paint.Lerp(cv.opacity.Cells[i], 1, share)
	cv.albedo[i], cv.opacity.Cells[i] = cv.albedo[i].Mix(c, share/opacity), opacity
	cv.glow.Cells[i] = paint.Lerp(cv.glow.Cells[i], glow, share/opacity)
}

// A profile gives the height of a part at some distance inside its outline.
type profile func(inside float64) float64

// bevel is flat at the height top, with a sloping edge of that width.
func bevel(top, width float64) profile {
	return func(inside float64) float64 { return top - .8*max(0, width-inside) }
}

// ridge rises from its edge to a crest along its middle.
func ridge(edge, pitch float64) profile {
	return func(inside float64) float64 { return edge + pitch*inside }
}

// round is a tube, or a ball, whose axis lies at that height.
func round(axis, radius float64) profile {
	return func(inside float64) float64 {
		inside = max(.1, min(inside, radius))
		return axis + .8*math.Sqrt(inside*(2*radius-inside))
	}
}

// build draws a solid part, with the dark outline that the armada's craft have.
func (cv *canvas) build(s shape, rise profile, f finish) {
	const step = .3
	for i, at := range cv.cells(s) {
		share, height := ground.Coverage(at.Inside+.4), rise(at.Inside)
		var slope paint.Vec
		if pitch := (rise(at.Inside+step) - height) / step; pitch != 0 {
			across := math.Copysign(1, cv.PointOf(i).X-keel) * (s.inside(at.Add(paint.V(step, 0))) - at.Inside)
			slope = paint.V(across, s.inside(at.Add(paint.V(0, -step)))-at.Inside).Mul(pitch / step)
		}
		cv.tint(i, f(at).Mix(paint.Hex(soot), .75*ground.Coverage(.5-at.Inside)), 0, share)
		cv.slope[i] = cv.slope[i].Add(slope.Sub(cv.slope[i]).Mul(share))
		cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], height, share)
	}
}

// mark paints a shape on whatever is there.
func (cv *canvas) mark(s shape, f finish) {
	for i, at := range cv.cells(s) {
		cv.tint(i, f(at), 0, ground.Coverage(at.Inside))
	}
}

// light paints a shape that shines amber, palest at that depth inside it.
func (cv *canvas) light(s shape, depth float64) {
	for i, at := range cv.cells(s) {
		cv.tint(i, paint.Ramp(at.Inside/depth, 0xa85018, 0xf0a038, 0xffe8a8), 1, ground.Coverage(at.Inside))
	}
}

// steps yields count values, evenly spaced from first.
func steps(first, pitch float64, count int) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		for n := range count {
			if !yield(first + pitch*float64(n)) {
				return
			}
		}
	}
}
