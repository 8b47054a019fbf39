package gfx

import (
	"slices"
	"testing"

	"eaglesnake/game/internal/lang"
	"eaglesnake/internal/text/language"
)

func TestWrap(t *testing.T) {
	setter, err := newTypesetter()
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

func TestKoreanAndChineseLettersHaveShapesOfTheirOwn(t *testing.T) {
	for _, face := range []Face{Regular, Bold, Heavy, Slanted} {
		for _, em := range []float64{9, 12, 23.5, 160} {
			shapes := map[string]rune{}
			for _, r := range "달빛정원뱀月光庭园蛇龍あ" {
				pixels, box := trace(r).ink(face, em)
				if other, same := shapes[string(pixels.Pix)]; same || slices.Max(pixels.Pix) < 128 || float64(box.Dy()) > em+6 {
					t.Errorf("%c in face %d at %v is faint, or like %q, or spreads over %v", r, face, em, other, box)
				}
				shapes[string(pixels.Pix)] = r
			}
		}
	}
}
