package volcano

import (
	"math"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// seaNoise repeats with every tile, as the lagoon does.
func seaNoise(name string) paint.Noise { return paint.NewNoise(name).Looping(ground.TileLength) }

// landNoise repeats with the two holds of the crater.
func landNoise(name string) paint.Noise { return paint.NewNoise(name).Looping(craterLoop) }

// acrossLagoon samples a field that is too broad to repeat unnoticed. It bends
// the field so that it is the same about each seam that hold 0 can meet.
func acrossLagoon(p paint.Vec, field func(paint.Vec) float64) float64 {
	for _, seam := range [...]float64{lagoonFoot + ground.TileLength, lagoonHead} {
		if share := paint.Smoothstep(300, 70, math.Abs(p.Y-seam)); share > 0 {
			return paint.Lerp(field(p), field(paint.V(p.X, p.Y-seam+lagoonFoot)), share)
		}
	}
	return field(p)
}

// A mosaic is a honeycomb of polygons, which repeats after loop. An even number
// of its rows must fit into that.
type mosaic struct {
	dice       paint.Noise
	size, loop float64
	jitter     float64 // 0 for hexagons, 1 for any shape
}

// A piece is one polygon of a mosaic, seen from a point within it.
type piece struct {
	centre paint.Vec
	dice   paint.Noise
	inside float64 // the point's distance from the polygon's edge
}

func (m mosaic) at(p paint.Vec) piece {
	var (
		sites   [9]paint.Vec
		squares [9]float64
		nearest int
	)
	p = p.Mul(1 / m.size)
	left, top, rows := paint.Floor(p.X)-1, paint.Floor(p.Y)-1, int(m.loop/m.size+.5)
	for k := range sites {
		col, row := left+k%3, top+k/3
		whole, x := paint.FloorFract(1024 * m.dice.Roll(col, paint.Wrap(row, rows)))
		stagger := .5 * (1 - m.jitter) * (float64(row&1) - .5)
		sites[k] = paint.V(float64(col)+.5+stagger+m.jitter*(x-.5), float64(row)+.5+m.jitter*(float64(whole)/1024-.5))
		off := sites[k].Sub(p)
		if squares[k] = off.Dot(off); squares[k] < squares[nearest] {
			nearest = k
		}
	}
	inside := 1.0
	for k, site := range sites {
		if k != nearest {
			inside = min(inside, (squares[k]-squares[nearest])/(2*site.Sub(sites[nearest]).Len()))
		}
	}
	dice := m.dice.Variant(paint.Wrap(top+nearest/3, rows)).Variant(left + nearest%3)
	return piece{sites[nearest].Mul(m.size), dice, inside * m.size}
}
