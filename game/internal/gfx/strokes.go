package gfx

import (
	"image"
	"math"
	"slices"
	"unicode"

	"github.com/hajimehoshi/bitmapfont/v4"
	"golang.org/x/image/math/fixed"
)

// Letters that the Go fonts lack, Korean and Chinese among them, come from a
// bitmap font whose strokes are one dot thick. Its dots are joined up and gone
// over with a round pen, which gives a smooth letter at any size and weight.
const (
	dotsPerEm    = 12
	baselineDots = .2 // how far the bitmap's baseline is below the Go fonts'
)

// pen is how thick a face's strokes are, in dots. Level strokes crowd more than upright ones, so they are thinner.
func (f Face) pen() Vec {
	return [...]Vec{Regular: {1, .9}, Bold: {1.36, 1.14}, Heavy: {1.5, 1.24}, Slanted: {1.62, 1.34}}[f]
}

// lean is how far a face slopes to the right for each unit of height.
func (f Face) lean() float64 { return [...]float64{Slanted: .2}[f] }

// skeleton is the middle lines of a letter's strokes, in dots from the pen.
type skeleton struct {
	points  []Vec
	links   [][]int // by point, the others that it is joined to
	advance float64 // as a share of the em
	hangul  bool
}

// trace returns a letter's skeleton, which has no points if the bitmap font lacks it too. The first call unpacks the font.
func trace(r rune) (s skeleton) {
	box, mask, corner, advance, ok := bitmapfont.FaceSC.Glyph(fixed.Point26_6{}, r)
	if !ok {
		return s
	}
	s.hangul = unicode.Is(unicode.Hangul, r)
	var dots []image.Point
	for i := range box.Dx() * box.Dy() {
		offset := image.Pt(i%box.Dx(), i/box.Dx())
		if _, _, _, alpha := mask.At(corner.X+offset.X, corner.Y+offset.Y).RGBA(); alpha > 0 {
			dots = append(dots, box.Min.Add(offset))
		}
	}
	s.advance, s.links = float64(advance)/64/dotsPerEm, make([][]int, len(dots))
	for i, p := range dots {
		s.points = append(s.points, V(p.X, p.Y))
		for j, q := range dots {
			// A diagonal is drawn only where no corner leads the same way.
			step := V(q.X-p.X, q.Y-p.Y).Len()
			if step == 1 || step == math.Sqrt2 && !slices.Contains(dots, image.Pt(p.X, q.Y)) && !slices.Contains(dots, image.Pt(q.X, p.Y)) {
				s.links[i] = append(s.links[i], j)
			}
		}
	}
	return s
}

// fit moves the points to pixels. Where dots are large enough, their rows and columns go where a stroke is sharpest.
func (s skeleton) fit(dot float64, pen Vec) []Vec {
	place := func(v, thickness float64) float64 {
		if dot < 1 {
			return v * dot
		}
		half := max(math.Round(thickness), 1) / 2
		return math.Round(v*dot-half) + half
	}
	points := make([]Vec, len(s.points))
	for i, p := range s.points {
		points[i] = Vec{place(p.X+1, pen.X), place(p.Y+.5+baselineDots, pen.Y)}
	}
	return points
}

// ease turns the stairs of slopes and rings into curves. Corners, crossings and ends stay where they are.
func (s skeleton) ease(points []Vec) []Vec {
	eased := slices.Clone(points)
	for i, links := range s.links {
		if len(links) != 2 {
			continue
		}
		if in, out := s.points[i].Sub(s.points[links[0]]), s.points[links[1]].Sub(s.points[i]); in.Dot(out) > 0 {
			eased[i] = points[i].Lerp(points[links[0]].Lerp(points[links[1]], .5), .4)
		}
	}
	return eased
}

// stress lengthens the one dot to the right of a stem that tells 아 from 이.
func (s skeleton) stress(points []Vec, dot float64) {
	for i, links := range s.links {
		if s.hangul && len(links) == 1 && s.points[links[0]] == s.points[i].Plus(-1, 0) && len(s.links[links[0]]) >= 3 {
			points[i].X = points[links[0]].X + 1.75*dot
		}
	}
}

// ink returns the letter in white, and where it lies from the pen.
func (s skeleton) ink(face Face, em float64) (*image.RGBA, image.Rectangle) {
	dot := em / dotsPerEm
	// Neighbouring strokes are two dots apart, and a small letter must not lose the gap between them.
	pen, thickest := face.pen().Mul(dot), max(math.Floor(2*dot)-.8, 1)
	pen = Vec{min(pen.X, thickest), min(pen.Y, thickest)}
	points := s.ease(s.fit(dot, pen))
	s.stress(points, dot)
	reach := func(p Vec) image.Rectangle {
		return image.Rect(int(math.Floor(p.X-pen.X/2))-1, int(math.Floor(p.Y-pen.Y/2))-1, int(math.Ceil(p.X+pen.X/2))+1, int(math.Ceil(p.Y+pen.Y/2))+1)
	}
	var box image.Rectangle
	for i := range points {
		points[i].X -= (points[i].Y + em*capHeight/2) * face.lean()
		box = box.Union(reach(points[i]))
	}
	pixels := image.NewRGBA(image.Rectangle{Max: box.Size()})
	for i, from := range points {
		for _, j := range append([]int{i}, s.links[i]...) {
			area := reach(from).Union(reach(points[j]))
			for n := 0; j >= i && n < area.Dx()*area.Dy(); n++ {
				at := area.Min.Add(image.Pt(n%area.Dx(), n/area.Dx()))
				whiten(pixels.Pix[pixels.PixOffset(at.X-box.Min.X, at.Y-box.Min.Y):], strokeCover(V(at.X, at.Y).Plus(.5, .5), from, points[j], pen))
			}
		}
	}
	return pixels, box
}

// strokeCover returns how much of the pixel at p an oval pen covers on its way between two points.
func strokeCover(p, from, to, pen Vec) uint8 {
	along := to.Sub(from)
	away := p.Sub(from.Lerp(to, Clamp(p.Sub(from).Dot(along)/max(along.Dot(along), 1e-9), 0, 1)))
	way := away.Unit()
	radius := max(Vec{way.X * pen.X, way.Y * pen.Y}.Len(), pen.Y) / 2
	return uint8(255 * Clamp(radius+.5-away.Len(), 0, 1))
}

// whiten raises the first of some pixels to a cover, unless it has more.
func whiten(pixels []uint8, cover uint8) {
	if cover > pixels[0] {
		pixels[0], pixels[1], pixels[2], pixels[3] = cover, cover, cover, cover
	}
}
