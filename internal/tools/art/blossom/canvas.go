package blossom

import (
	"iter"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// margin holds whatever can shade or overhang a window.
const margin = 120

// landLevel is the height of open ground above the water.
const landLevel = 2

// A claim says how closely trees may grow to a cell.
type claim uint8

const (
	unclaimed claim = iota
	noTrunk
	noCrown
)

// A canvas holds the layers of one window and its margin, a cell to a pixel.
type canvas struct {
	ground.Raster

	shore  paint.Grid // distance inland from the water's edge; negative in the river
	turf   paint.Grid // the same, leaving out the sandbars
	height paint.Grid
	bloom  paint.Grid     // 1 on cherry blossom
	colour []paint.Colour // in full sun
	claims []claim
}

func newCanvas(w ground.Window) *canvas {
	r := ground.NewRaster(w, ground.Sampling{Margin: ground.Margin{Left: 80, Top: margin, Right: 40, Bottom: margin}})
	return &canvas{
		Raster: r, shore: r.NewGrid(), turf: r.NewGrid(), height: r.NewGrid(), bloom: r.NewGrid(),
		colour: r.NewColours(), claims: make([]claim, r.W*r.H),
	}
}

// noise returns a noise that repeats with every tile.
func noise(name string) paint.Noise {
	return paint.NewNoise("blossom/" + name).Looping(ground.TileLength)
}

// unrepeated moves p sideways as the river winds, so that a broad pattern differs
// from tile to tile but still agrees wherever the layout does.
func unrepeated(p paint.Vec) paint.Vec { return paint.V(p.X+3*leftBank().x(-p.Y), p.Y) }

// diceAt returns dice for whatever stands at p, which are the same a tile further on.
func diceAt(p paint.Vec) paint.Noise {
	return noise("dice").Variant(paint.Floor(p.X)).Variant(paint.Wrap(paint.Floor(p.Y), ground.TileLength))
}

// stain colours a share of cell i.
func (cv *canvas) stain(i int, c paint.Colour, share float64) {
	cv.colour[i] = cv.colour[i].Mix(c, share)
}

// lay covers a share of cell i with a surface, and claims the cell if that is most of it.
func (cv *canvas) lay(i int, c paint.Colour, height, share float64, cl claim) {
	cv.stain(i, c, share)
	cv.height.Cells[i] = paint.Lerp(cv.height.Cells[i], height, share)
	if share > .5 {
		cv.claims[i] = max(cv.claims[i], cl)
	}
}

// scatter yields one point from each square of a grid, with dice of its own.
// spacing must divide the length of a tile.
func (cv *canvas) scatter(name string, spacing float64) iter.Seq2[paint.Vec, paint.Noise] {
	n, rows := noise(name), int(ground.TileLength/spacing)
	return func(yield func(paint.Vec, paint.Noise) bool) {
		for col, row := range cv.Squares(spacing) {
			dice := n.Variant(paint.Wrap(row, rows)).Variant(col)
			p := paint.V(float64(col)+.8*dice.Roll(0, -2), float64(row)+.8*dice.Roll(1, -2))
			if !yield(p.Mul(spacing), dice) {
				return
			}
		}
	}
}

// plot returns a box, given its centre in the layout, its size, and its turn in degrees clockwise.
func plot(x, y, width, length, turn float64) paint.Box {
	return paint.NewBox(ground.FromLayout(x, y), paint.Heading(turn), paint.V(width/2, length/2))
}
