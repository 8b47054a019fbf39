package terraces

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A place is a point of the layout, whose y runs up.
type place struct{ x, y float64 }

func (p place) vec() paint.Vec { return ground.FromLayout(p.x, p.y) }

// A plot is a rectangle of the layout: its centre, its size, and its turn in
// degrees clockwise.
type plot struct{ x, y, length, width, angle float64 }

func (p plot) box() paint.Box {
	return paint.NewBox(ground.FromLayout(p.x, p.y), paint.Heading(p.angle), paint.V(p.length/2, p.width/2))
}

// dice returns rolls that belong to this plot alone.
func (p plot) dice() paint.Noise { return noise("plot").Variant(int(p.x)).Variant(int(p.y)) }
