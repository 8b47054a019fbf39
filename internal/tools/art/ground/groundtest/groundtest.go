// Package groundtest checks that a painter's pictures join.
package groundtest

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
)

// SeamWindow is the overlap of the two pictures that meet at a layout's y.
func SeamWindow(y float64) ground.Window {
	w := ground.TileWindow(y - ground.TileLength)
	w.Size.Y = ground.Overlap
	return w
}

// Narrowed returns the part of w that starts at X = left and is so wide, which
// is quicker to paint.
func Narrowed(w ground.Window, left, width float64) ground.Window {
	w.Corner.X, w.Size.X = left, width
	return w
}

// SeamMismatch is the most that a channel differs, in levels of 255, between the
// head of one picture and the foot of the picture above it. Each may be a whole
// tile or only its seam; both have the same width and so many pixels a unit.
func SeamMismatch(below, above *image.NRGBA, scale float64) int {
	foot := above.Pix[len(above.Pix)-int(ground.Overlap*scale)*above.Stride:]
	worst := 0
	for i, a := range foot {
		b := below.Pix[i]
		worst = max(worst, int(max(a, b)-min(a, b)))
	}
	return worst
}
