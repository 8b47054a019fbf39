package scene

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/text/language"
)

const (
	leastEm       = 8.5 // pixels
	leastSquareEm = 10
	leastShrunk   = .74
	slack         = 1 // pixel, for rounding
)

func inside(inner, outer gfx.Rect) bool {
	outer = outer.Inset(-slack)
	return outer.Contains(inner.At(0, 0)) && outer.Contains(inner.At(1, 1))
}

func overlap(a, b gfx.Rect) bool {
	return min(a.Right(), b.Right())-max(a.X, b.X) > slack && min(a.Bottom(), b.Bottom())-max(a.Y, b.Y) > slack
}

// misprints returns what is wrong with the text of a picture.
func misprints(marks []gfx.Mark, screen gfx.Rect) (found []string) {
	var lines, plates []gfx.Mark
	var holder gfx.Rect // the card or button of the last line
	for _, m := range marks {
		switch {
		case m.Opacity < .45:
		case m.Text == "" && inside(screen, m.Box): // a veil, with a dialog to come
			lines, plates = nil, nil
		case m.Text == "":
			lines = slices.DeleteFunc(lines, func(line gfx.Mark) bool {
				return inside(line.Box, m.Box) && m.Box.W > screen.W/4 && m.Box.H > screen.H/4
			})
			plates = append(plates, m)
			for _, line := range lines {
				if m.Opacity > .9 && m.Box.H > line.Box.H && m.Box.W > 2*line.Box.H && overlap(line.Box, m.Box) {
					found = append(found, fmt.Sprintf("%q runs under something", line.Text))
				}
			}
		default:
			if !m.Wrapped {
				holder = holderOf(m, plates)
			}
			found = append(found, misprintsOf(m, holder, lines)...)
			lines = append(lines, m)
		}
	}
	return found
}

// holderOf returns the topmost plate that a line stands on, or else its canvas.
func holderOf(line gfx.Mark, plates []gfx.Mark) gfx.Rect {
	for _, plate := range slices.Backward(plates) {
		for _, across := range []float64{.05, .5, .95} {
			if plate.Box.H > line.Box.H && plate.Box.W >= plate.Box.H && plate.Box.Contains(line.Box.At(across, .5)) {
				return plate.Box
			}
		}
	}
	return line.Clip
}

func misprintsOf(line gfx.Mark, holder gfx.Rect, earlier []gfx.Mark) (found []string) {
	report := func(format string, args ...any) {
		found = append(found, fmt.Sprintf("%q ", line.Text)+fmt.Sprintf(format, args...))
	}
	switch {
	case !inside(line.Box, line.Clip):
		report("leaves its canvas")
	case !inside(line.Box, holder):
		report("leaves its box")
	}
	switch worded := strings.ContainsFunc(line.Text, unicode.IsLetter); {
	case line.Em < leastEm && len(line.Text) > 1:
		report("is only %.1f pixels", line.Em)
	case line.SquareEm > 0 && line.SquareEm < leastSquareEm:
		report("is only %.1f pixels", line.SquareEm)
	case line.Shrunk < leastShrunk && worded: // a large figure may shrink as it gains digits
		report("has shrunk to %.0f%%", 100*line.Shrunk)
	}
	for _, other := range earlier {
		if overlap(line.Box, other.Box) {
			report("overlaps %q", other.Text)
		}
	}
	return found
}

// drawTopmost draws only the notices, if there are any, since they may cover anything.
func (b booth) drawTopmost(c gfx.Canvas) {
	if len(b.notices) == 0 {
		b.Draw(c, Timing{Rate: 60})
		return
	}
	c.Speak(b.words)
	b.notices.draw(c)
}

// illustrates reports whether a point is on one of the manual's pictures, which are games in miniature and not for reading.
func (b booth) illustrates(at gfx.Vec) bool {
	h, open := b.scene.(*howTo)
	for i := 0; open && i < len(h.lessons); i++ {
		if _, picture, _ := h.place(i); picture.Contains(b.page().Locate(at)) {
			return true
		}
	}
	return false
}

func newPainter(t *testing.T) *gfx.Painter {
	t.Helper()
	painter, err := gfx.NewPainter()
	if err != nil {
		t.Fatal(err)
	}
	return painter
}

func TestNoTextOverflowsOnAnyScreen(t *testing.T) {
	t.Parallel()
	painter, reported := newPainter(t), map[string]bool{}
	screens := []*ebiten.Image{ebiten.NewImage(1024, 600), ebiten.NewImage(1920, 1080)}
	pictures, lines := 0, 0
	tour(t, func(b booth, name string) {
		for _, spoken := range language.Spoken() {
			for _, screen := range screens {
				pixels := gfx.V(screen.Bounds().Dx(), screen.Bounds().Dy())
				b.pose(spoken, pixels)
				marks := painter.Proof(screen, ui.Scale(pixels), b.drawTopmost)
				marks = slices.DeleteFunc(marks, func(m gfx.Mark) bool { return b.illustrates(m.Clip.Centre().Mul(1 / ui.Scale(pixels))) })
				for _, misprint := range misprints(marks, gfx.Rect{W: pixels.X, H: pixels.Y}) {
					if !reported[misprint] {
						reported[misprint] = true
						t.Errorf("%s, in %s at %v: %s", name, spoken, screen.Bounds().Size(), misprint)
					}
				}
				written := slices.DeleteFunc(marks, func(m gfx.Mark) bool { return m.Text == "" })
				pictures, lines = pictures+1, lines+len(written)
				if len(written) == 0 {
					t.Errorf("%s has no text", name)
				}
			}
		}
	})
	t.Logf("read %d lines in %d pictures", lines, pictures)
}

func TestProofreadingFindsEachKindOfMisprint(t *testing.T) {
	const words = lang.Plain("The quick brown fox jumps over the lazy dog")
	card, font := gfx.R(100, 100, 300, 60), ui.Body(20)
	painter, screen := newPainter(t), ebiten.NewImage(800, 600)
	for want, draw := range map[string]func(gfx.Canvas){
		"":                     func(c gfx.Canvas) { ui.Paragraph(c, words, card, font) },
		"leaves its canvas":    func(c gfx.Canvas) { c.Text(words, gfx.V(600, 300), font) },
		`dog" leaves its box`:  func(c gfx.Canvas) { c.Text(words, card.At(0, .5), font) },
		`over" leaves its box`: func(c gfx.Canvas) { ui.Paragraph(c, words, gfx.R(card.X, card.Y, 130, 0), font) },
		"has shrunk":           func(c gfx.Canvas) { ui.Button(c, card, words, nil, false) },
		"is only":              func(c gfx.Canvas) { ui.HintRow(c, gfx.R(0, 300, 150, 40), ui.Hints(words)) },
		"overlaps":             func(c gfx.Canvas) { c.Text(words, gfx.V(0, 300), font); c.Text(words, gfx.V(300, 305), font) },
		"runs under":           func(c gfx.Canvas) { c.Text(words, gfx.V(0, 300), font); ui.Card(c, gfx.R(300, 280, 200, 50), nil) },
	} {
		found := misprints(painter.Proof(screen, 1, func(c gfx.Canvas) { ui.Card(c, card, nil); draw(c) }), gfx.R(0, 0, 800, 600))
		if !strings.Contains(strings.Join(found, "\n"), want) || want == "" && len(found) > 0 {
			t.Errorf("found %q, want %q", found, want)
		}
	}
}
