// Package typhoon paints the ground of the fifth stage: a storm sea that grows
// wilder tile by tile, and then opens into the eye of the storm.
//
// The layout measures y up from the foot of the first tile. The painters work
// in picture coordinates, which measure it down; see spot.
package typhoon

import (
	"image"

	"eaglesnake/internal/tools/art/paint"
)

// How many pictures there are.
const (
	Tiles = 9
	Holds = 3
)

const (
	fieldWidth    = 800
	spareSide     = 16
	stride        = 1000
	overlap       = 8
	pixelsPerUnit = 1.5
)

// A stretch is a length of sea that tiles are cut from.
type stretch struct {
	foot      float64 // where its first tile begins
	loop      float64 // after this far it meets its own foot again; 0 for never
	landmarks []landmark
}

// PaintTile paints tile n: 1248 by 1512 pixels.
func PaintTile(n int) *image.NRGBA { return stretch{landmarks: landmarks()}.paintTile(n) }

// PaintHold paints hold n. Hold 0 repeats between tiles 4 and 5; holds 1 and 2
// alternate above the last tile.
func PaintHold(n int) *image.NRGBA {
	if n == 0 {
		return openSea().paintTile(0)
	}
	return eye().paintTile(n - 1)
}

func (st stretch) paintTile(n int) *image.NRGBA {
	corner := spot(-spareSide, st.foot+float64(n+1)*stride+overlap/2)
	return st.paintWindow(corner, paint.V(fieldWidth+2*spareSide, stride+overlap))
}

// paintWindow paints the rectangle of the given upper left corner and size.
func (st stretch) paintWindow(corner, size paint.Vec) *image.NRGBA {
	cv := newCanvas(corner, size)
	cv.fillSea(st)
	for _, l := range st.landmarks {
		l.build(cv)
	}
	cv.raiseEyewall()
	return cv.render()
}

// loopBlend is how far the sea at p has turned into the sea one loop below it. The
// change takes the given span, and is over before a seam can feel it.
func (st stretch) loopBlend(p paint.Vec, span float64) float64 {
	if st.loop == 0 {
		return 0
	}
	end := st.foot + st.loop - margin
	return paint.Smoothstep(end-span, end, -p.Y)
}

// spot turns a place in the layout into picture coordinates.
func spot(x, y float64) paint.Vec { return paint.V(x, -y) }
