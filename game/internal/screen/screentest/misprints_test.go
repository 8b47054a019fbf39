package screentest

import (
	"io/fs"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"eaglesnake/assets"
	"eaglesnake/game/internal/gfx"
	"eaglesnake/game/internal/lang"
	"eaglesnake/game/internal/ui"
	"eaglesnake/internal/text/language"
)

func TestProofreadingFindsEachKindOfMisprint(t *testing.T) {
	const words = lang.Plain("The quick brown fox jumps over the lazy dog")
	card, font := gfx.R(100, 100, 300, 60), ui.Body(20)
	painter, screen := NewPainter(t), ebiten.NewImage(800, 600)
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

func TestEveryLetterHasAGlyph(t *testing.T) {
	painter := NewPainter(t)
	for _, spoken := range language.Spoken() {
		file, err := fs.ReadFile(assets.Files(), "lang/"+string(spoken)+".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range slices.Compact(slices.Sorted(slices.Values([]rune(string(file))))) {
			if !painter.HasGlyph(r) || !painter.HasGlyph(unicode.ToUpper(r)) {
				t.Errorf("%s: there is no glyph for %q", spoken, r)
			}
		}
	}
	if painter.HasGlyph('🐍') {
		t.Error("a letter that no font has passes for present")
	}
}

func TestALayerIsPaintedAgainInAnotherLanguage(t *testing.T) {
	painter, screen := NewPainter(t), ebiten.NewImage(8, 8)
	var layer gfx.Layer[int]
	var painted []string
	for _, words := range []*lang.Words{lang.Load(language.English), lang.Load(language.Chinese)} {
		painter.Speak(words)
		for range 2 {
			c := painter.Canvas(screen, 1)
			layer.Draw(c, c.Bounds(), 0, func(c gfx.Canvas) { painted = append(painted, c.Say(lang.Back)) })
		}
	}
	if !slices.Equal(painted, []string{"Back", "返回"}) {
		t.Errorf("painted %q", painted)
	}
}
