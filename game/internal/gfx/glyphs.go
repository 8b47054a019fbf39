package gfx

import (
	"image"
	"math"
	"slices"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Face is one of the Go fonts.
type Face uint8

// The faces.
const (
	Bold Face = iota
	Regular
	Heavy   // Bold, thickened for large figures
	Slanted // Heavy's italic, for headings
)

// spread is how far a face's strokes are thickened on every side, as a share of the em.
func (f Face) spread() float64 {
	return [...]float64{Heavy: .012, Slanted: .026}[f]
}

const (
	capHeight = .72  // as a share of the em
	outlineEm = 2048 // outlines are read at this size and scaled here
	subpixels = 3    // horizontal positions within a pixel
	maxGlyphs = 4000 // resizing the window makes new sizes without end
)

// typesetter rasterises each letter at the size it has on screen, so text is sharp at any scale.
type typesetter struct {
	faces    []*sfnt.Font
	buffer   sfnt.Buffer
	advances map[letter]float64
	glyphs   map[glyphKey]glyph
}

type letter struct {
	face Face
	rune rune
}

type glyphKey struct {
	letter
	halfPixels, subpixel int
}

type glyph struct {
	image *ebiten.Image   // nil for a space
	box   image.Rectangle // from the pen, on the baseline
}

func newTypesetter() (*typesetter, error) {
	t := &typesetter{advances: map[letter]float64{}, glyphs: map[glyphKey]glyph{}}
	for _, data := range [][]byte{Bold: gobold.TTF, Regular: goregular.TTF, Heavy: gobold.TTF, Slanted: gobolditalic.TTF} {
		face, err := sfnt.Parse(data)
		if err != nil {
			return nil, err
		}
		t.faces = append(t.faces, face)
	}
	return t, nil
}

// index returns the font's box for a letter that it lacks.
func (t *typesetter) index(l letter) sfnt.GlyphIndex {
	index, _ := t.faces[l.face].GlyphIndex(&t.buffer, l.rune)
	return index
}

// fallback returns the skeleton of a letter that only the bitmap font has.
func (t *typesetter) fallback(l letter) (skeleton, bool) {
	if t.index(l) != 0 {
		return skeleton{}, false
	}
	traced := trace(l.rune)
	return traced, len(traced.points) > 0 || unicode.IsSpace(l.rune)
}

// advance returns a letter's width as a share of the em.
func (t *typesetter) advance(face Face, r rune) float64 {
	l := letter{face, r}
	share, known := t.advances[l]
	if !known {
		width, _ := t.faces[face].GlyphAdvance(&t.buffer, t.index(l), fixed.I(outlineEm), font.HintingNone)
		share = float64(width) / 64 / outlineEm
		if traced, ok := t.fallback(l); ok {
			share = traced.advance + (face.pen().X-1)/dotsPerEm
			if traced.hangul { // room for what stress adds
				share += .5 / dotsPerEm
			}
		}
		share += face.spread()
		t.advances[l] = share
	}
	return share
}

func (t *typesetter) glyph(face Face, r rune, em, fraction float64) glyph {
	if square(r) { // it is fitted to whole pixels
		fraction = 0
	}
	key := glyphKey{letter{face, r}, int(math.Round(em * 2)), int(fraction * subpixels)}
	g, known := t.glyphs[key]
	if !known {
		if len(t.glyphs) >= maxGlyphs {
			clear(t.glyphs)
		}
		g = t.rasterise(key)
		t.glyphs[key] = g
	}
	return g
}

func (t *typesetter) rasterise(key glyphKey) glyph {
	em := float64(key.halfPixels) / 2
	if traced, ok := t.fallback(key.letter); ok {
		pixels, box := traced.ink(key.face, em)
		if box.Empty() {
			return glyph{}
		}
		return glyph{ebiten.NewImageFromImage(pixels), box}
	}
	outline, err := t.faces[key.face].LoadGlyph(&t.buffer, t.index(key.letter), fixed.I(outlineEm), nil)
	if err != nil || len(outline) == 0 {
		return glyph{}
	}
	if key.rune == '0' {
		outline = plainZero(outline, key.face)
	}
	spread, shift := key.face.spread()*em, float64(key.subpixel)/subpixels
	place := func(p fixed.Point26_6) Vec { return V(int(p.X), int(p.Y)).Mul(em/outlineEm/64).Plus(shift, 0) }
	low, high := place(outline.Bounds().Min).Plus(-spread, -spread), place(outline.Bounds().Max).Plus(spread, spread)
	box := image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(math.Floor(high.X))+1, int(math.Floor(high.Y))+1)

	// A thickened letter is the union of copies set round a small circle.
	copies := 1
	if spread > 0 {
		copies = 8
	}
	pixels := image.NewRGBA(image.Rectangle{Max: box.Size()})
	for i := range copies {
		offset := Polar(spread, (float64(i)+.5)*math.Pi/4).Sub(V(box.Min.X, box.Min.Y))
		for j, cover := range fill(outline, pixels.Rect, func(p fixed.Point26_6) Vec { return place(p).Add(offset) }).Pix {
			whiten(pixels.Pix[4*j:], cover)
		}
	}
	return glyph{ebiten.NewImageFromImage(pixels), box}
}

// fill returns how much of each pixel an outline covers.
func fill(outline sfnt.Segments, area image.Rectangle, place func(fixed.Point26_6) Vec) *image.Alpha {
	pen := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range outline {
		p, q := place(segment.Args[0]), place(segment.Args[1])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(float32(p.X), float32(p.Y))
		case sfnt.SegmentOpLineTo:
			pen.LineTo(float32(p.X), float32(p.Y))
		default: // TrueType's only curve is the quadratic
			pen.QuadTo(float32(p.X), float32(p.Y), float32(q.X), float32(q.Y))
		}
	}
	cover := image.NewAlpha(area)
	pen.Draw(cover, area, image.Opaque, image.Point{})
	return cover
}

// plainZero takes the slash, which suits code but not a score, out of the Go
// fonts' zero. It keeps the outer contour and cuts a smaller copy out of it.
func plainZero(zero sfnt.Segments, face Face) sfnt.Segments {
	var outer sfnt.Segments
	start := 0
	for end := 1; end <= len(zero); end++ {
		if end < len(zero) && zero[end].Op != sfnt.SegmentOpMoveTo {
			continue
		}
		if zero[start:end].Bounds() == zero.Bounds() {
			outer = zero[start:end]
		}
		start = end
	}
	hole, lean := Vec{.44, .73}, face.lean()
	if face == Regular {
		hole = Vec{.6, .81}
	}
	bounds := zero.Bounds()
	centre := bounds.Min.Add(bounds.Max).Div(fixed.I(2))
	inner := slices.Clone(outer)
	for i := range inner {
		for j, p := range inner[i].Args {
			// Mirroring reverses the contour's direction, which makes it a hole.
			x, y := float64(p.X-centre.X), float64(p.Y-centre.Y)
			x, y = -(x+lean*y)*hole.X, y*hole.Y
			inner[i].Args[j] = centre.Add(fixed.Point26_6{X: fixed.Int26_6(x - lean*y), Y: fixed.Int26_6(y)})
		}
	}
	return slices.Concat(outer, inner)
}
