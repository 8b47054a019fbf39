package gfx

import (
	"slices"
	"testing"

	"eaglesnake/assets"
	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/text/language"
)

func TestWrap(t *testing.T) {
	setter, err := newTypesetter(assets.Files())
	if err != nil {
		t.Fatal(err)
	}
	painter := &Painter{setter: setter, words: lang.Load(language.English)}
	for text, want := range map[lang.Plain][]lang.Plain{
		"":              {""},
		"eat the fruit": {"eat the", "fruit"},
		"mmmmmmm":       {"mmmmm", "mm"},
		"달빛 정원의 뱀":      {"달빛", "정원의 뱀"},
		"吃掉所有的水果":       {"吃掉所有", "的水果"},
		"吃掉水果。然后":       {"吃掉水", "果。然后"},
		"打开门《月亮》":       {"打开门", "《月亮》"},
		"请按下Enter键":     {"请按下", "Enter键"},
	} {
		if got := painter.Wrap(text, Font{Face: Regular, Size: 20}, 90); !slices.Equal(got, want) {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}

// Straight down through these letters, so many level strokes are crossed.
func TestDenseLettersKeepTheirStrokes(t *testing.T) {
	setter, err := newTypesetter(assets.Files())
	if err != nil {
		t.Fatal(err)
	}
	for r, want := range map[rune]int{'撞': 7, '蜂': 5, '量': 9, '를': 7} {
		for _, face := range []Face{Regular, Bold, Heavy, Slanted} {
			pixels, box := setter.rasterise(glyphKey{letter: letter{face, r}, halfPixels: 2 * 36})
			most := 0
			for x := range box.Dx() {
				strokes := 0
				for y := range box.Dy() {
					if pixels.RGBAAt(x, y).A > 127 && pixels.RGBAAt(x, y-1).A <= 127 {
						strokes++
					}
				}
				most = max(most, strokes)
			}
			if most < want {
				t.Errorf("%c in face %d shows %d strokes, want %d", r, face, most, want)
			}
		}
	}
}

func TestThereAreLettersForPlayersOwnNames(t *testing.T) {
	painter, err := NewPainter()
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range "김희뿅ㅋㅠ张啊座あカー！？、。《》" {
		if !painter.HasGlyph(r) {
			t.Errorf("there is no %c", r)
		}
	}
}
