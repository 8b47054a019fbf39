package terrain

import (
	"iter"
	"math"

	"eaglesnake/internal/tools/art/paint"
)

// apron is how many pixels are worked on beyond a window, so that the shadows
// and blurs that reach into it are whole.
const apron = 120

// A sheet is the work in progress on one window of the world: layers with a
// cell for each pixel, which the passes fill in turn.
type sheet struct {
	chart  Chart
	tile   int
	corner paint.Vec // of cell (0, 0), in the tile's coordinates
	w, h   int

	shore   paint.Grid // distance inland; negative at sea
	cliff   paint.Grid // 0 where the coast is beach, 1 where it is rock
	height  paint.Grid
	bedrock paint.Grid // the height before anything was built
	depth   paint.Grid // of the water, from 0 to about 1 in the open sea
	reef    paint.Grid // 0..1: dark rock and weed on the seabed
	surf    paint.Grid // 0..1: things that waves break on
	wood    paint.Grid // 0..1: the chance of a tree
	road    paint.Grid // 0..1: where no house may stand
	cover   paint.Grid // 0..1: how much of the water is hidden by colour
	shaded  paint.Grid // 0..1: how much of colour has its light already
	colour  []paint.Colour
	foliage []Foliage
}

func newSheet(c Chart, tile int, corner, size paint.Vec) *sheet {
	w, h := int(size.X*pixelsPerUnit)+2*apron, int(size.Y*pixelsPerUnit)+2*apron
	s := &sheet{chart: c, tile: tile, w: w, h: h, colour: make([]paint.Colour, w*h), foliage: make([]Foliage, w*h)}
	s.corner = corner.Sub(paint.V(apron, apron).Mul(1 / pixelsPerUnit))
	for _, layer := range []*paint.Grid{&s.shore, &s.cliff, &s.height, &s.bedrock, &s.depth, &s.reef, &s.surf, &s.wood, &s.road, &s.cover, &s.shaded} {
		*layer = paint.NewGrid(w, h)
	}
	return s
}

// noise returns a noise that loops with the world.
func (s *sheet) noise(name string) paint.Noise {
	return paint.NewNoise(s.chart.Name + "/" + name).Looping(float64(len(s.chart.Tiles) * stride))
}

// A site is a sheet addressed in the coordinates of one tile.
type site struct {
	*sheet
	origin paint.Vec // of cell (0, 0)
}

func (s *sheet) site(tile int) site {
	return site{s, s.corner.Add(paint.V(0, float64((tile-s.tile)*stride)))}
}

// world addresses the sheet in the coordinates of the first tile, which the
// patterns that run across all tiles share.
func (s *sheet) world() site { return s.site(0) }

// sites yields the sheet's own tile and its two neighbours, bottom first.
func (s *sheet) sites() iter.Seq2[Tile, site] {
	return func(yield func(Tile, site) bool) {
		count := len(s.chart.Tiles)
		for n := s.tile - 1; n <= s.tile+1; n++ {
			if !yield(s.chart.Tiles[(n+count)%count], s.site(n)) {
				return
			}
		}
	}
}

// point returns the middle of cell (x, y).
func (s site) point(x, y int) paint.Vec {
	return s.origin.Add(paint.V(float64(x)+.5, float64(y)+.5).Mul(1 / pixelsPerUnit))
}

func (s site) cell(p paint.Vec) (x, y int) {
	p = p.Sub(s.origin).Mul(pixelsPerUnit)
	const nudge = 1e-6 // settles a point on a cell's border the same way on every sheet
	return int(math.Floor(p.X + nudge)), int(math.Floor(p.Y + nudge))
}

// read returns a layer's value at p.
func (s site) read(layer paint.Grid, p paint.Vec) float64 { return layer.At(s.cell(p)) }

// all yields the index and position of every cell.
func (s site) all() iter.Seq2[int, paint.Vec] { return s.cells(0, 0, s.w, s.h) }

// around yields the cells in the square that reaches from centre.
func (s site) around(centre paint.Vec, reach float64) iter.Seq2[int, paint.Vec] {
	left, top := s.cell(centre.Sub(paint.V(reach, reach)))
	right, bottom := s.cell(centre.Add(paint.V(reach, reach)))
	return s.cells(max(0, left), max(0, top), min(s.w, right+1), min(s.h, bottom+1))
}

func (s site) cells(left, top, right, bottom int) iter.Seq2[int, paint.Vec] {
	return func(yield func(int, paint.Vec) bool) {
		for y := top; y < bottom; y++ {
			for x := left; x < right; x++ {
				if !yield(y*s.w+x, s.point(x, y)) {
					return
				}
			}
		}
	}
}

// scatter yields one point from each square of a lattice laid over the world,
// with dice of its own. spacing must divide the stride.
func (s *sheet) scatter(name string, spacing float64) iter.Seq2[paint.Vec, paint.Noise] {
	noise, world := s.noise(name), s.world()
	rows := len(s.chart.Tiles) * int(stride/spacing)
	first, last := world.point(0, 0).Mul(1/spacing), world.point(s.w, s.h).Mul(1/spacing)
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
