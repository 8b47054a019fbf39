package gfx

import (
	"cmp"
	"math"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/text/language"
)

// Align says which part of a line of text stands at its point.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Font is how text is set.
type Font struct {
	Face     Face
	Size     float64
	Tracking float64 // extra space between letters
	Color    Color
	Foot     Color // if set, the colour changes to this down each letter
	Edge     Color // if set, an outline that keeps text readable over a picture
	Capitals bool  // letters that have a capital are set in it
	Align    Align
	MaxWidth float64 // if set, a longer line shrinks to fit

	shrinkage float64 // the share of its size that it has lost to that
}

// Korean and Chinese letters need more pixels than Latin ones, so small type sets them larger.
const (
	leastSquare  = 20  // 12 pixels in a window 600 high
	squareHeight = .92 // as a share of the em
)

// square reports whether a letter is of the scripts that fill the em.
func square(r rune) bool { return r >= '⺀' }

func (f Font) sizeOf(r rune) float64 {
	if square(r) {
		return max(f.Size, leastSquare*(1-f.shrinkage))
	}
	return f.Size
}

// trackingAfter keeps square letters closer, or each would read as a word.
func (f Font) trackingAfter(r rune) float64 {
	if square(r) {
		return f.Tracking / 3
	}
	return f.Tracking
}

// pitch is how far a letter moves the pen.
func (p *Painter) pitch(r rune, font Font) float64 {
	if r == ' ' && p.words.Language == language.Korean { // a Latin space is lost between its letters
		return .36*font.sizeOf('가') + font.Tracking
	}
	return p.setter.advance(font.Face, font.cased(r))*font.sizeOf(r) + font.trackingAfter(r)
}

// Aligned returns the font with another alignment.
func (f Font) Aligned(align Align) Font {
	f.Align = align
	return f
}

// In returns the font in one plain colour.
func (f Font) In(color Color) Font {
	f.Color, f.Foot = color, 0
	return f
}

// Within returns the font with a MaxWidth.
func (f Font) Within(width float64) Font {
	f.MaxWidth = width
	return f
}

// Width returns how wide a line is, before any shrinking.
func (p *Painter) Width(text lang.Text, font Font) float64 { return p.measure(p.Say(text), font) }

func (f Font) cased(r rune) rune {
	if f.Capitals {
		return unicode.ToUpper(r)
	}
	return r
}

func (p *Painter) measure(line string, font Font) (width float64) {
	var last rune
	for _, last = range line {
		width += p.pitch(last, font)
	}
	return max(width-font.trackingAfter(last), 0)
}

// Wrap breaks text into lines no wider than width: between words if it can, inside one if it must.
func (p *Painter) Wrap(paragraph lang.Text, font Font, width float64) (lines []lang.Plain) {
	text := p.Say(paragraph)
	start, gap, used := 0, 0, -font.Tracking // gap is the last place where the line may end
	var previous rune
	for i, r := range text {
		if mayBreak(previous, r) {
			gap = i
		}
		previous = r
		used += p.pitch(r, font)
		if r == ' ' || used <= width || i == start {
			continue
		}
		if gap <= start {
			gap = i
		}
		lines, start = append(lines, lang.Plain(strings.TrimRight(text[start:gap], " "))), gap
		used = p.measure(text[start:i]+string(r), font)
	}
	lines = append(lines, lang.Plain(text[start:]))
	for i := 1; p.proof != nil && i < len(lines); i++ {
		p.proof.wrapped[string(lines[i])] = true
	}
	return lines
}

// mayBreak reports whether a line may end between two letters. Korean, like English, breaks at its spaces.
// Chinese and Japanese have none, and break anywhere that leaves punctuation with its word.
func mayBreak(before, after rune) bool {
	const opening, closing = "([（「『《〈【“‘", " .,:;!?)]%、。，．：；！？）」』》〉】”’…・ー々"
	unspaced := func(r rune) bool {
		return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) || '、' <= r && r <= '】' || '！' <= r && r <= '？'
	}
	if before == ' ' {
		return after != ' '
	}
	return (unspaced(before) || unspaced(after)) && !strings.ContainsRune(opening, before) && !strings.ContainsRune(closing, after)
}

// Text draws one line, with the middle of its capitals level with at, and returns its width.
func (c Canvas) Text(text lang.Text, at Vec, font Font) (width float64) {
	line := c.Say(text)
	width = c.measure(line, font)
	if font.MaxWidth > 0 && width > font.MaxWidth {
		font.Size, font.Tracking = font.Size*font.MaxWidth/width, font.Tracking*font.MaxWidth/width
		font.shrinkage, width = 1-font.MaxWidth/width, font.MaxWidth
	}
	if c.proof != nil {
		c.markLine(line, at.Plus(width*(1-float64(font.Align))/2, 0), width, font)
		return width
	}
	pen := c.pixel(at.Plus(-width*float64(font.Align)/2, font.Size*capHeight/2))
	if font.Edge != 0 {
		reach := max(1, math.Round(font.Size*c.scale/16))
		for _, offset := range [...]Vec{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 2}} {
			// The copies pile up and would show through fading letters, so they fade sooner.
			c.Fade(c.opacity*c.opacity).letters(line, pen.Add(offset.Mul(reach)), font.In(font.Edge))
		}
	}
	c.letters(line, pen, font)
	return width
}

func (c Canvas) letters(line string, pen Vec, font Font) {
	inkAt := func(y int, em float64) ink {
		return cmp.Or(font.Foot, font.Color).Mix(font.Color, float64(-y)/(em*capHeight)).ink(c.opacity)
	}
	for _, r := range line {
		em := font.sizeOf(r) * c.scale
		baseline := math.Round(pen.Y + (em-font.Size*c.scale)*capHeight/2) // larger letters stay centred on the line
		x, fraction := math.Modf(pen.X)
		if g := c.setter.glyph(font.Face, font.cased(r), em, fraction); g.image != nil {
			corner, size := V(g.box.Min.X, g.box.Min.Y).Plus(x, baseline), V(g.box.Dx(), g.box.Dy())
			top, bottom := inkAt(g.box.Min.Y, em), inkAt(g.box.Max.Y, em)
			c.vertex(corner, Vec{}, top)
			c.vertex(corner.Plus(size.X, 0), Vec{size.X, 0}, top)
			c.vertex(corner.Add(size), size, bottom)
			c.vertex(corner.Plus(0, size.Y), Vec{0, size.Y}, bottom)
			c.quad(0, 1, 2, 3)
			c.flush(g.image, ebiten.FilterNearest)
		}
		pen.X += c.pitch(r, font) * c.scale
	}
}
