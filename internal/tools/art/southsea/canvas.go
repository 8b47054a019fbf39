package southsea

import (
	"iter"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// margin holds whatever can shade or overhang a window.
const margin = 80

// A canvas is the work in progress on one window of the world: layers with a
// cell for each pixel, which the passes fill in turn.
type canvas struct {
	ground.Raster
	chart Chart
	tile  int // whose coordinates the raster uses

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

func newCanvas(c Chart, tile int, w ground.Window) *canvas {
	r := ground.NewRaster(w, ground.Sampling{Margin: ground.EvenMargin(margin)})
	cv := &canvas{Raster: r, chart: c, tile: tile, albedo: r.NewColours(), foliage: make([]Foliage, r.W*r.H)}
	for _, layer := range []*paint.Grid{
		&cv.shore, &cv.cliff, &cv.height, &cv.bedrock, &cv.depth, &cv.reef, &cv.surf,
		&cv.treeDensity, &cv.road, &cv.opacity, &cv.prelit,
	} {
		*layer = r.NewGrid()
	}
	return cv
}

// noise returns a noise that loops with the world.
func (cv *canvas) noise(name string) paint.Noise {
	return paint.NewNoise(cv.chart.Name + "/" + name).Looping(float64(len(cv.chart.Tiles) * ground.TileLength))
}

// inTile returns the same layers, addressed in the coordinates of tile n.
func (cv *canvas) inTile(n int) *canvas {
	view := *cv
	view.Raster, view.tile = cv.Shifted(float64((n-cv.tile)*ground.TileLength)), n
	return &view
}

// world addresses the canvas in the coordinates of the first tile, which the
// patterns that run across all tiles share.
func (cv *canvas) world() *canvas { return cv.inTile(0) }

// nearbyTiles yields the canvas's own tile and its two neighbours, bottom first.
func (cv *canvas) nearbyTiles() iter.Seq2[Tile, *canvas] {
	return func(yield func(Tile, *canvas) bool) {
		count := len(cv.chart.Tiles)
		for n := cv.tile - 1; n <= cv.tile+1; n++ {
			if !yield(cv.chart.Tiles[(n+count)%count], cv.inTile(n)) {
				return
			}
		}
	}
}

// scatter yields one point from each square of a grid laid over the world,
// with dice of its own. spacing must divide the length of a tile.
func (cv *canvas) scatter(name string, spacing float64) iter.Seq2[paint.Vec, paint.Noise] {
	noise, rows := cv.noise(name), len(cv.chart.Tiles)*int(ground.TileLength/spacing)
	return func(yield func(paint.Vec, paint.Noise) bool) {
		for col, row := range cv.world().Squares(spacing) {
			dice := noise.Variant(paint.Wrap(row, rows)).Variant(col)
			p := paint.V(float64(col)+dice.Roll(0, -2), float64(row)+dice.Roll(1, -2))
			if !yield(p.Mul(spacing), dice) {
				return
			}
		}
	}
}
