package ground

import (
	"image"
	"testing"

	"eaglesnake/internal/tools/art/paint"
)

func samplings() map[string]Sampling {
	m := Margin{Left: 4, Top: 8, Right: 12, Bottom: 16}
	return map[string]Sampling{
		"plain":      {Margin: m},
		"y up":       {Margin: m, YUp: true},
		"at corners": {Margin: m, AtCorners: true},
		"scaled":     {Margin: m, Scale: .5},
	}
}

func smallWindow() Window { return Window{paint.V(10, -104), paint.V(20, 8)} }

func TestTilesHaveThePictureFormatAndShareTheirSeam(t *testing.T) {
	for name, s := range samplings() {
		below, above := NewRaster(TileWindow(0), s), NewRaster(TileWindow(TileLength), s)
		if size := below.Picture.Size(); s.Scale == 0 && size != image.Pt(1248, 1512) {
			t.Errorf("%s: a picture is %v", name, size)
		}
		head, foot := below.Point(0, 0), above.Point(0, above.Pixels(TileLength))
		if head.Sub(foot).Len() > 1e-9 {
			t.Errorf("%s: the head is at %v and the next foot at %v", name, head, foot)
		}
	}
}

func TestSamplingPlacesTheWindowsFirstCell(t *testing.T) {
	for name, want := range map[string]paint.Vec{
		"plain": paint.V(10+1./3, -104+1./3), "y up": paint.V(10+1./3, 104-1./3), "at corners": paint.V(10, -104), "scaled": paint.V(11, -103),
	} {
		r := NewRaster(smallWindow(), samplings()[name])
		if got := r.Shifted(5).Point(r.Picture.Min.X, r.Picture.Min.Y); got.Sub(want.Add(paint.V(0, 5))).Len() > 1e-9 {
			t.Errorf("%s: got %v, want 5 more in Y than %v", name, got, want)
		}
	}
}

func TestIndexFindsTheCellOfTheNearestPoint(t *testing.T) {
	for name, s := range samplings() {
		r := NewRaster(smallWindow(), s)
		aside := paint.V(.45, -.45).Mul(1 / r.Scale)
		for i, p := range r.All() {
			if r.PointOf(i) != p || r.Index(p.Add(aside)) != i || r.Index(p.Sub(aside)) != i {
				t.Fatalf("%s: cell %d is not found at %v", name, i, p)
			}
		}
	}
}

func TestWithinYieldsEveryCellNearABoxAndNoOther(t *testing.T) {
	const fringe = 2
	for name, s := range samplings() {
		r := NewRaster(smallWindow(), s)
		b := paint.NewBox(r.Point(2, r.H/2), paint.Heading(30), paint.V(9, 3)) // partly off the raster
		got := map[int]float64{}
		for i, at := range r.Within(b, fringe) {
			got[i] = at.Inside
		}
		for i, p := range r.All() {
			if inside, found := got[i]; found != (b.Inside(p) > -fringe) || found && inside != b.Inside(p) {
				t.Fatalf("%s: cell %d lies %v inside, but found = %v with %v", name, i, b.Inside(p), found, inside)
			}
		}
	}
}

func TestSquaresCoverTheWindow(t *testing.T) {
	const spacing = 2
	for name, s := range samplings() {
		r, seen := NewRaster(smallWindow(), s), map[image.Point]bool{}
		for col, row := range r.Squares(spacing) {
			seen[image.Pt(col, row)] = true
		}
		for _, cell := range []image.Point{r.Picture.Min, r.Picture.Max} {
			if p := r.Point(cell.X, cell.Y); !seen[image.Pt(paint.Floor(p.X/spacing), paint.Floor(p.Y/spacing))] {
				t.Errorf("%s: no square holds %v", name, p)
			}
		}
	}
}

func TestImageCutsOffTheMargin(t *testing.T) {
	img := NewRaster(smallWindow(), samplings()["plain"]).Image(func(x, y int) paint.Colour {
		return paint.Colour{R: float64(x) / 255, G: float64(y) / 255}
	})
	if c := img.NRGBAAt(0, 0); img.Rect.Size() != image.Pt(30, 12) || c.R != 6 || c.G != 12 || !img.Opaque() {
		t.Errorf("the picture is %v and starts with %v", img.Rect, c)
	}
}

func TestCoverageRampsOverOnePixel(t *testing.T) {
	const half = .5 / PixelsPerUnit
	if out, on, in := Coverage(-half), Coverage(0), Coverage(half); out != 0 || on != .5 || in != 1 {
		t.Errorf("coverage across an edge is %v, %v, %v", out, on, in)
	}
}
