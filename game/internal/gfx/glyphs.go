package gfx

import (
	"fmt"
	"image"
	"io/fs"
	"math"
	"slices"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Face is one of the Go fonts, and the weight of Noto Sans CJK that goes with it.
type Face uint8

// The faces.
const (
	Bold Face = iota
	Regular
	Heavy   // Bold, thickened for large figures
	Slanted // Heavy's italic, for headings
)

// spread is how far a face's strokes are thickened on every side, as a share of the em.
func (f Face) spread() float64 { return [...]float64{Heavy: .012, Slanted: .026}[f] }

// lean is how far a face slopes to the right for each unit of height.
func (f Face) lean() float64 { return [...]float64{Slanted: .2}[f] }

const (
	capHeight = .72  // as a share of the em
	outlineEm = 2048 // outlines are read at this size and scaled here
	subpixels = 3    // horizontal positions within a pixel
	maxGlyphs = 4000 // resizing the window makes new sizes without end
)

// typesetter rasterises each letter at the size it has on screen, so text is sharp at any scale.
type typesetter struct {
	faces    [Slanted + 1]typeface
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

// typeface is a Face's two fonts. The square one is read only once a letter needs it.
type typeface struct {
	latin  *sfnt.Font
	square func() *sfnt.Font
}

func newTypesetter(files fs.FS) (*typesetter, error) {
	lazily := func(name string) func() *sfnt.Font {
		return sync.OnceValue(func() *sfnt.Font {
			square, err := readFont(files, name)
			if err != nil {
				panic(fmt.Sprintf("font %q: %v", name, err))
			}
			return square
		})
	}
	bold, regular := lazily("fonts/cjk-bold.otf"), lazily("fonts/cjk-regular.otf")
	t := &typesetter{advances: map[letter]float64{}, glyphs: map[glyphKey]glyph{}}
	for face, data := range [...][]byte{Bold: gobold.TTF, Regular: goregular.TTF, Heavy: gobold.TTF, Slanted: gobolditalic.TTF} {
		latin, err := sfnt.Parse(data)
		if err != nil {
			return nil, err
		}
		t.faces[face] = typeface{latin, bold}
	}
	t.faces[Regular].square = regular
	return t, nil
}

// cut is where a letter's outline is, and what is done to it.
type cut struct {
	font         *sfnt.Font
	index        sfnt.GlyphIndex // 0 is the box that stands for a missing letter
	spread, lean float64
}

func (t *typesetter) find(l letter) cut {
	fonts := t.faces[l.face]
	latin, _ := fonts.latin.GlyphIndex(&t.buffer, l.rune)
	if latin == 0 {
		if square, _ := fonts.square().GlyphIndex(&t.buffer, l.rune); square != 0 {
			return cut{font: fonts.square(), index: square, lean: l.face.lean() * .75} // thickened, dense letters would clog
		}
	}
	return cut{font: fonts.latin, index: latin, spread: l.face.spread()}
}

// advance returns a letter's width as a share of the em.
func (t *typesetter) advance(face Face, r rune) float64 {
	l := letter{face, r}
	share, known := t.advances[l]
	if !known {
		cut := t.find(l)
		width, _ := cut.font.GlyphAdvance(&t.buffer, cut.index, fixed.I(outlineEm), font.HintingNone)
		share = float64(width)/64/outlineEm + cut.spread
		t.advances[l] = share
	}
	return share
}

func (t *typesetter) glyph(face Face, r rune, em, fraction float64) glyph {
	if square(r) { // it is sharpest on whole pixels, and too large for a shift to show
		fraction = 0
	}
	key := glyphKey{letter{face, r}, int(math.Round(em * 2)), int(fraction * subpixels)}
	g, known := t.glyphs[key]
	if !known {
		if len(t.glyphs) >= maxGlyphs {
			clear(t.glyphs)
		}
		if pixels, box := t.rasterise(key); pixels != nil {
			g = glyph{ebiten.NewImageFromImage(pixels), box}
		}
		t.glyphs[key] = g
	}
	return g
}

// rasterise returns a letter in white, and where it lies from the pen.
func (t *typesetter) rasterise(key glyphKey) (*image.RGBA, image.Rectangle) {
	em, cut := float64(key.halfPixels)/2, t.find(key.letter)
	outline, err := cut.font.LoadGlyph(&t.buffer, cut.index, fixed.I(outlineEm), nil)
	if err != nil || len(outline) == 0 {
		return nil, image.Rectangle{}
	}
	if key.rune == '0' {
		outline = plainZero(outline, key.face)
	}
	spread, shift := cut.spread*em, float64(key.subpixel)/subpixels
	place := func(p fixed.Point26_6) Vec {
		v := V(int(p.X), int(p.Y)).Mul(em / outlineEm / 64)
		return v.Plus(shift-(v.Y+em*capHeight/2)*cut.lean, 0)
	}
	reach := spread + em*cut.lean
	low, high := place(outline.Bounds().Min).Plus(-reach, -spread), place(outline.Bounds().Max).Plus(reach, spread)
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
			cover = max(cover, pixels.Pix[4*j])
			copy(pixels.Pix[4*j:], []uint8{cover, cover, cover, cover})
		}
	}
	return pixels, box
}

// fill returns how much of each pixel an outline covers.
func fill(outline sfnt.Segments, area image.Rectangle, place func(fixed.Point26_6) Vec) *image.Alpha {
	pen := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range outline {
		p, q, r := place(segment.Args[0]), place(segment.Args[1]), place(segment.Args[2])
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(float32(p.X), float32(p.Y))
		case sfnt.SegmentOpLineTo:
			pen.LineTo(float32(p.X), float32(p.Y))
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(float32(p.X), float32(p.Y), float32(q.X), float32(q.Y), float32(r.X), float32(r.Y))
		case sfnt.SegmentOpQuadTo:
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
