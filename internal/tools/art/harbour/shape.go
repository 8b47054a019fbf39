package harbour

import (
	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// undivided is longer than any lot: as a size or a period, it gives just one.
const undivided = 1000

func rect(west, south, east, north float64) paint.Box {
	return paint.NewBox(paint.V(west+east, south+north).Mul(.5), paint.V(1, 0), paint.V(east-west, north-south).Mul(.5))
}

// stripe is 1 on lines of the given width that repeat every period, and 0 between them.
func stripe(x, period, width float64) float64 {
	return ground.Coverage(width/2 - paint.DistanceToMultiple(x, period))
}
