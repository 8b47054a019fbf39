// Package typhoon paints the ground of the fifth stage: a storm sea that grows
// wilder tile by tile, and then opens into the eye of the storm.
//
// The layout measures y up from the foot of the first tile. The painters work
// in picture coordinates, which measure it down; see ground.FromLayout.
package typhoon

import (
	"image"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// A stretch is a length of sea that tiles are cut from.
type stretch struct {
	foot      float64 // where its first tile begins
	loop      float64 // after this far it meets its own foot again; 0 for never
	landmarks []landmark
}

// PaintTile paints tile n, counted from the foot of the stage.
func PaintTile(n int) *image.NRGBA { return stretch{landmarks: landmarks()}.paintTile(n) }

// PaintHold paints hold n.
func PaintHold(n int) *image.NRGBA {
	if n == 0 {
		return openSea().paintTile(0)
	}
	return eye().paintTile(n - 1)
}

func (st stretch) paintTile(n int) *image.NRGBA {
	return st.paintWindow(ground.TileWindow(st.foot + float64(n)*ground.TileLength))
}

func (st stretch) paintWindow(w ground.Window) *image.NRGBA {
	cv := newCanvas(w)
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
