package southsea

import (
	"iter"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// apron is how many pixels are worked on beyond a window, so that the shadows
// and blurs that reach into it are whole.
const apron = 120

// A canvas is the work in progress on one window of the world: layers with a
// cell for each pixel, which the passes fill in turn.
type canvas struct {
	chart  Chart
	tile   int
	corner paint.Vec // of cell (0, 0), in the tile's coordinates
	w, h   int

	shore       paint.Grid // distance inland; negative at sea
	cliff       paint.Grid // 0 where the coast is beach, 1 where it is rock
	height      paint.Grid
	bedrock     paint.Grid // the height before anything was built
	depth       paint.Grid // of the water, from 0 to about 1 in the open sea
	reef        paint.Grid // 0..1: dark rock and weed on the seabed
	surf        paint.Grid // 0..1: things that waves break on
	treeDensity paint.Grid // 0..1: the chance of a tree
	road        paint.Grid // 0..1: where no house may stand
	opacity     paint.Grid // 0..1: how much of the water is hidden by albedo
	prelit      paint.Grid // 0..1: how much of albedo has its light already
	albedo      []paint.Colour
	foliage     []Foliage
}

func newCanvas(c Chart, tile int, corner, size paint.Vec) *canvas {
	w, h := int(size.X*pixelsPerUnit)+2*apron, int(size.Y*pixelsPerUnit)+2*apron
	cv := &canvas{chart: c, tile: tile, w: w, h: h, albedo: make([]paint.Colour, w*h), foliage: make([]Foliage, w*h)}
	cv.corner = corner.Sub(paint.V(apron, apron).Mul(1 / pixelsPerUnit))
	for _, layer := range []*paint.Grid{&cv.shore, &cv.cliff, &cv.height, &cv.bedrock, &cv.depth, &cv.reef, &cv.surf, &cv.treeDensity, &cv.road, &cv.opacity, &cv.prelit} {
		*layer = paint.NewGrid(w, h)
	}
	return cv
}

// noise returns a noise that loops with the world.
func (cv *canvas) noise(name string) paint.Noise {
	return paint.NewNoise(cv.chart.Name + "/" + name).Looping(float64(len(cv.chart.Tiles) * stride))
}

// A site is a canvas addressed in the coordinates of one tile.
type site struct {
	*canvas
	origin paint.Vec // of cell (0, 0)
}

func (cv *canvas) site(tile int) site {
	return site{cv, cv.corner.Add(paint.V(0, float64((tile-cv.tile)*stride)))}
}

// world addresses the canvas in the coordinates of the first tile, which the
// patterns that run across all tiles share.
func (cv *canvas) world() site { return cv.site(0) }

// nearbyTiles yields the canvas's own tile and its two neighbours, bottom first.
func (cv *canvas) nearbyTiles() iter.Seq2[Tile, site] {
	return func(yield func(Tile, site) bool) {
		count := len(cv.chart.Tiles)
		for n := cv.tile - 1; n <= cv.tile+1; n++ {
			if !yield(cv.chart.Tiles[(n+count)%count], cv.site(n)) {
				return
			}
		}
	}
}

// point returns the middle of cell (x, y).
func (cv site) point(x, y int) paint.Vec {
	return cv.origin.Add(paint.V(float64(x)+.5, float64(y)+.5).Mul(1 / pixelsPerUnit))
}

func (cv site) cell(p paint.Vec) (x, y int) {
	p = p.Sub(cv.origin).Mul(pixelsPerUnit)
	const nudge = 1e-6 // settles a point on a cell's border the same way on every canvas
	return int(math.Floor(p.X + nudge)), int(math.Floor(p.Y + nudge))
}

// read returns a layer's value at p.
func (cv site) read(layer paint.Grid, p paint.Vec) float64 { return layer.At(cv.cell(p)) }

// all yields the index and position of every cell.
func (cv site) all() iter.Seq2[int, paint.Vec] { return cv.cells(0, 0, cv.w, cv.h) }

// around yields the cells in the square that reaches from centre.
func (cv site) around(centre paint.Vec, reach float64) iter.Seq2[int, paint.Vec] {
	left, top := cv.cell(centre.Sub(paint.V(reach, reach)))
	right, bottom := cv.cell(centre.Add(paint.V(reach, reach)))
	return cv.cells(max(0, left), max(0, top), min(cv.w, right+1), min(cv.h, bottom+1))
}

func (cv site) cells(left, top, right, bottom int) iter.Seq2[int, paint.Vec] {
	return func(yield func(int, paint.Vec) bool) {
		for y := top; y < bottom; y++ {
			for x := left; x < right; x++ {
				if !yield(y*cv.w+x, cv.point(x, y)) {
					return
				}
			}
		}
	}
}

// scatter yields one point from each square of a lattice laid over the world,
// with dice of its own. spacing must divide the stride.
func (cv *canvas) scatter(name string, spacing float64) iter.Seq2[paint.Vec, paint.Noise] {
	noise, world := cv.noise(name), cv.world()
	rows := len(cv.chart.Tiles) * int(stride/spacing)
	first, last := world.point(0, 0).Mul(1/spacing), world.point(cv.w, cv.h).Mul(1/spacing)
	return func(yield func(paint.Vec, paint.Noise) bool) {
		for row := int(first.Y); row < int(last.Y); row++ {
			for col := int(first.X); col < int(last.X); col++ {
				dice := noise.Variant((row%rows + rows) % rows).Variant(col)
				p := paint.V(float64(col)+dice.Roll(0, -2), float64(row)+dice.Roll(1, -2))
				if !yield(p.Mul(spacing), dice) {
					return
				}
			}
		}
	}
}
