package southsea

import (
	"image"
	"slices"
	"strconv"

	"eaglesnake/internal/tools/art/ground"
	"eaglesnake/internal/tools/art/paint"
)

// PaintTile paints tile n of the South Sea.
func PaintTile(n int) *image.NRGBA { return firstStage().chart().paintWindow(n, tileWindow()) }

// PaintHold paints hold n of the South Sea.
func PaintHold(n int) *image.NRGBA { return firstStage().paintHold(n, tileWindow()) }

// Stage is ground that is flown over once, from its first tile to its last.
// Each picture is centred on its tile, with half the overlap at either end.
type Stage struct {
	Name  string  // seeds the noise
	Wind  float64 // as in Chart
	Air   Air
	Tiles []Tile
	Holds []Hold
}

// Hold is a tile that can be laid any number of times above tile After, to keep
// the ground moving through a fight of unknown length. It borrows its ends from
// the stage, which must be featureless for holdBlend either side of that seam.
//
// Successive holds with the same After form a run, which is laid whole and in
// order. Only the run's two ends are borrowed, so land may cross its other seams.
type Hold struct {
	After  int
	Ground Tile
}

// holdBlend is how far from a seam a hold still shows some of the stage.
const holdBlend = 130

// chart closes the stage's loop with an empty tile, which keeps its ends apart.
func (st Stage) chart() Chart {
	return Chart{Name: st.Name, Wind: st.Wind, Air: st.Air, Tiles: slices.Concat(st.Tiles, []Tile{{}})}
}

// run returns the loop of ground that hold n is part of, and its place there.
func (st Stage) run(n int) (loop Chart, place int) {
	first, after := n, st.Holds[n].After
	for first > 0 && st.Holds[first-1].After == after {
		first--
	}
	loop = Chart{Name: st.Name + "/hold " + strconv.Itoa(first), Wind: st.Wind, Air: st.Air}
	for _, hold := range st.Holds[first:] {
		if hold.After != after {
			break
		}
		loop.Tiles = append(loop.Tiles, hold.Ground)
	}
	return loop, n - first
}

// paintHold paints the hold's own ground, then fades the head of its run into
// the head of the tile below and the run's foot into the foot of the tile above.
// Any order of the three then meets as those two tiles do. w is the tile's
// window, or a narrower part of it.
func (st Stage) paintHold(n int, w ground.Window) *image.NRGBA {
	hold := st.Holds[n]
	run, place := st.run(n)
	img := run.paintWindow(place, w)
	w.Corner.Y, w.Size.Y = -holdBlend, 2*holdBlend
	seam := st.chart().paintWindow(hold.After, w)
	for y := range img.Rect.Dy() {
		below := float64(y) - ground.Overlap/2*ground.PixelsPerUnit // pixels below the nearer seam
		borrowed := place == len(run.Tiles)-1
		if y > img.Rect.Dy()/2 {
			below -= ground.TileLength * ground.PixelsPerUnit
			borrowed = place == 0
		}
		share := paint.Smoothstep(holdBlend, ground.Overlap, max(below, -below)/ground.PixelsPerUnit)
		if borrowed && share > 0 {
			mixRow(row(img, y), row(seam, int(below+holdBlend*ground.PixelsPerUnit)), share)
		}
	}
	return img
}

func row(img *image.NRGBA, y int) []uint8 { return img.Pix[y*img.Stride:][:img.Stride] }

func mixRow(into, from []uint8, share float64) {
	for i := range into {
		into[i] = uint8(paint.Lerp(float64(into[i]), float64(from[i]), share) + .5)
	}
}
