package typhoon

import (
	"iter"

	"eaglesnake/internal/tools/art/paint"
)

// margin is painted around a window and cut off, so that shadows and blurs
// agree across a seam.
const margin = 64

// A sheet holds the layers of one window, from the water up.
type sheet struct {
	origin paint.Vec
	w, h   int
	noise  paint.Noise

	swell paint.Grid     // height of the water
	water []paint.Colour // before it is lit
	froth paint.Grid     // how much foam there is
	lace  paint.Grid     // how much froth it takes to show here
	calm  paint.Grid     // 1 in the eye

	cover  paint.Grid // share of the cell that is solid
	height paint.Grid // of the solid
	finish []paint.Colour
	shore  paint.Grid // 1 where the solid meets the water and raises surf

	mist    []paint.Colour // spray and cloud, multiplied by opacity
	opacity paint.Grid
}

func newSheet(corner, size paint.Vec) *sheet {
	w, h := int((size.X+2*margin)*pixelsPerUnit), int((size.Y+2*margin)*pixelsPerUnit)
	grid := func() paint.Grid { return paint.NewGrid(w, h) }
	colours := func() []paint.Colour { return make([]paint.Colour, w*h) }
	return &sheet{
		origin: corner.Sub(paint.V(margin, margin)), w: w, h: h, noise: paint.NewNoise("typhoon"),
		swell: grid(), water: colours(), froth: grid(), lace: grid(), calm: grid(),
		cover: grid(), height: grid(), finish: colours(), shore: grid(),
		mist: colours(), opacity: grid(),
	}
}

func (s *sheet) point(x, y int) paint.Vec {
	return s.origin.Add(paint.V(float64(x), float64(y)).Mul(1 / pixelsPerUnit))
}

// all yields the index and position of every cell.
func (s *sheet) all() iter.Seq2[int, paint.Vec] { return s.around(s.origin, float64(s.w+s.h)) }

// around yields the cells of the square that reaches radius from centre.
func (s *sheet) around(centre paint.Vec, radius float64) iter.Seq2[int, paint.Vec] {
	c, r := centre.Sub(s.origin).Mul(pixelsPerUnit), radius*pixelsPerUnit+1
	return func(yield func(int, paint.Vec) bool) {
		for y := max(0, int(c.Y-r)); y < min(s.h, int(c.Y+r)); y++ {
			for x := max(0, int(c.X-r)); x < min(s.w, int(c.X+r)); x++ {
				if !yield(y*s.w+x, s.point(x, y)) {
					return
				}
			}
		}
	}
}

// put lays a solid over a share of cell i.
func (s *sheet) put(i int, share, height float64, c paint.Colour) {
	if share <= 0 {
		return
	}
	s.cover.Cells[i] += (1 - s.cover.Cells[i]) * share
	s.finish[i] = s.finish[i].Mix(c, share/s.cover.Cells[i])
	s.height.Cells[i] = paint.Lerp(s.height.Cells[i], height, share)
}

// ground is put for a solid that stands in the water.
func (s *sheet) ground(i int, share, height float64, c paint.Colour) {
	s.put(i, share, height, c)
	s.shore.Cells[i] = max(s.shore.Cells[i], share)
}

// veil lays mist over cell i.
func (s *sheet) veil(i int, opacity float64, c paint.Colour) {
	s.mist[i] = s.mist[i].Mix(c, opacity)
	s.opacity.Cells[i] = paint.Lerp(s.opacity.Cells[i], 1, opacity)
}

// clear blows a share of the mist off cell i.
func (s *sheet) clear(i int, share float64) {
	s.mist[i] = s.mist[i].Mul(1 - share)
	s.opacity.Cells[i] *= 1 - share
}
